arrive:
  - "Hush, all of you. Beatrice is waking, and she dislikes mornings."
  - "I sought gold for thirty years. Iron, I find, turns up."
gather:
  - "Aristotle never had to carry his own {item}."
  - "Base matter! And so very much of it."
teamAsk:
  - "The Great Work calls for {items}, dear {other}."
  - "{other}, I beseech you: {items}. The stars are briefly right."
  - "Grant me but {items}, {other}, and glory is ours."
teamAssign:
  - "To you, {other}, I entrust {items}."
  - "It is written that {other} shall bring {items}. I wrote it."
teamList:
  - "Beatrice hungers! She will take {list}."
  - "Attend to the formula: {list}."
  - "The rite demands {list}."
teamAgree:
  - "{items} shall be called forth, {other}."
  - "You ask for {items}, {other}. You shall have a miracle."
teamCraft:
  - "Behold! Not gold. But a very fine {item}."
  - "Gently, Beatrice. Gently, my dove."
  - "Earth weds fire, and the child is one {item}."
  - "Eyebrows grow back. Art is for ever."
  - "She is purring. Do you hear her purr?"
teamBring:
  - "Make way! I bear {item}, still warm from creation."
  - "Receive this {item} with clean hands, {other}."
  - "I shall be back directly, Beatrice. Do not go out."
teamThank:
  - "{items}! {other}, you shall have a footnote in my treatise."
  - "Beatrice thanks you, {other}. That was the belch."
  - "Crude, filthy and perfect. Bless you, {other}."
teamWait:
  - "Without {item} I am merely a man beside an oven."
  - "Beatrice is sulking. I have tried reading to her."
  - "I fill the hours with a sonnet. Little rhymes with {item}."
teamNag:
  - "{other}, the ages turn, and still no {item}."
  - "She grows cold, {other}! The {item}, I implore you!"
teamProud:
  - "{items}, given to an ungrateful world."
teamCheer:
  - "And whose metal was that, {other}? I merely ask."
  - "My children, all grown up and sharpened."
  - "Only {needs} remains. I may weep."
teamDawdle:
  - "One cannot hurry {item} while Mercury is in this mood."
teamIdle:
  - "My work is done. I shall try the lead again, quietly."
  - "Rest, Beatrice. You were magnificent."
teamLoss:
  - "{other}! I have a tincture for this. No, on reflection, better not."
teamCover:
  - "I have read a whole book on being a {role}. Stand aside."
teamWelcome:
  - "A disciple! Touch nothing that glows, {other}."
teamMore:
  - "{items} besides? Patrons are all alike."
teamFight:
  - "Avaunt, {foe}! I am a doctor of several things!"
  - "I want its liver for science."
