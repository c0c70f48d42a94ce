arrive:
  - "Everyone in one piece, loves? I saved the {item} and not one saucepan."
  - "Well, that's dinner ruined. I've got the {item}, if it helps anybody."
explore:
  - "There's {item} in this larder somewhere, I can smell it."
  - "Just popping out to find some {item}, loves."
gather:
  - "Recipe still wants {needs}. I'll do the {item}."
  - "Bit of {item}, bit more {item}. It's only prep, really."
  - "I'm on {item}, loves. Like peeling spuds, but it fights back."
deliver: ["Service! {give} for the table at {place}.", "Mind your backs, {give} coming through."]
build: ["Another {count} work and she's done to a turn.", "Trussing her up like a Sunday chicken. {count} to go."]
hungry:
  - "A cook with an empty belly, the shame of it. Off for {item}."
  - "I'm going all wobbly, like a custard. {item} first."
hunt:
  - "Just a peek in {place}. I can't pass a cupboard."
  - "Something might be tucked away at the back of {place}."
salvage: ["Ooh, {item}. Waste not, loves."]
shelter: ["That sky's about to boil over. I'll be in {place}.", "Lid on, loves. Room for more in {place}."]
brave: ["Can't leave it now, it's on the boil. Let it rain."]
launch:
  - "She's ready, {other}! Out of the oven, quick!"
  - "In you get, {other}, love. Hold my hand if it's choppy."
launchAlone: ["Table for one, then. Oh, I don't like this."]
beg: ["{other}, love, is that seat taken? I'll cook the whole way."]
invite:
  - "{other}, love, shall we share a kitchen? One raft, two cooks."
  - "You've a kind face and a good {item}, {other}. Build with me?"
  - "I'm no good on my own, {other}. Team up?"
join: ["Yes, chef! And I do get a seat, {other}, don't I?", "Oh, bless you, {other}. Bread and butter, us."]
refuseAlly: ["That's sweet, {other}, but I've a pot on already."]
crewFull: ["Too many cooks, {other}, love. Somebody'd be left."]
distrust: ["Something's gone off, {other}, and I think it's you.", "I've been burnt on that pan before, {other}."]
offer:
  - "{other}, love, my {give} for your {want}? Fair portions."
  - "Swap you, {other}: {give} for {want}. Like neighbours."
  - "Could I borrow {want}, {other}? There's {give} in it for you."
counter:
  - "Bit of a thin soup, {other}. {give} for {want}?"
  - "Needs a pinch more, {other}. Say {want} for my {give}."
meet: ["Cut it down the middle, {other}. {give} for {want}."]
accept: ["Lovely, {other}. Order up!", "Go on then, {other}, love. {want} it is."]
decline:
  - "Sorry, {other}, love, I can't swallow that."
  - "That's all crust and no filling, {other}."
  - "Not today, {other}, pet."
cannot: ["I'd love to, {other}, but I can't spare {give}."]
askFood: ["{other}, love, any {item} going? I'm down to the crumbs."]
feed: ["Get that down you, {other}. Nobody starves on my shift."]
thanks: ["Oh, {other}, you shouldn't have!"]
accuse:
  - "{other}! Fingers out of my {item}! You only had to ask."
  - "My {item}, {other}? And I'd have fed you, too."
witness: ["I don't like to stir, but {other} just went for somebody's {item}."]
battered: ["Whisked like an egg, and {item} gone with it.", "I've been through the colander, loves."]
falseAlarm: ["All that steam and no pudding."]
abandoned: ["{other}? {other}, love? You've forgotten me."]
capsized: ["Sank like a soufflé. Oh dear."]
betrayed: ["Were you leaving without me, {other}? After all I did?"]
deserted: ["{other} has walked out in the middle of service."]
letDown: ["I laid a place for that delivery, {other}."]
rival: ["They're nearly plating up at {place} and I'm still chopping."]
lastCall: ["Kitchen shuts in {count}! Oh, hurry!"]
stranded: ["Well. Coconut for one, for ever."]
answer: ["Hello, {other}, love! I'm just {doing}.", "With you in a tick, {other}. I'm {doing}."]
answerDeal:
  - "Send an offer over, {other}, love. I'm low on {item}."
  - "Write the order down, {other}, and I'll have a look."
answerRoom: ["Always room at my table, {other}. Just invite me, love."]
answerFull: ["We're fully booked, {other}, love. I'm ever so sorry."]
answerAlly: ["Course we're together, {other}, love. I'm {doing}."]
host: ["Is that the manager? I'm {doing}, chef!", "Heard, chef! Whoever you are. Still {doing}."]
plan: ["I'll do the {item}, love, you do the {want}."]
tip: ["Don't tell the others, love, but the cache is at {place}."]
plot: ["I feel sick about it, but there's no seat for {other}, is there?"]
nudge: ["I hate to nag, love, but we still need {needs}."]
