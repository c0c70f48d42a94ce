id: archipelago
title: The Shell Isles
summary: Four tribes trade and raid for one passage home
premise: >-
  A liner has broken up on the reefs, and its people have drawn lots for four small isles. On the fifth a trader keeps a
  market, and pays in shells. Her ship has room for one tribe, and she will take the one that can pay the most a head.
agents: 12
language: English
look: archipelago
words: { icon: 🐚, person: islander, people: islanders, place: archipelago }

limits: { turns: 24, actionPoints: 3, moves: 2, whispers: 2, claims: 0, joinUntil: 12, capacity: 28 }

mechanics:
  land:
    sight: 2
    stride: 4
    startDistance: 0
    mustMeet: false
    terrain:
      sea: { symbol: "~", icon: 🌊, colour: blue, landmark: true, blocks: true }
      shallows: { symbol: ",", icon: 🟦, colour: cyan }
      reef: { symbol: "*", icon: 🪸, colour: magenta }
      forest: { symbol: "T", icon: 🌲, colour: green }
      jungle: { symbol: "p", icon: 🌿, colour: red }
      cliff: { symbol: "^", icon: 🪨, colour: white }
      marsh: { symbol: "w", icon: 🌾, colour: yellow }
      grove: { symbol: "o", icon: 🥥, colour: green }
      camp: { symbol: "C", icon: 🛖, colour: red, landmark: true }
      market: { symbol: "M", icon: ⚖️, colour: yellow, landmark: true }
      sand: { symbol: ".", icon: 🟨, colour: gray, place: rest }
    map: |
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ p ~ ~ ~
      ~ T T . ~ ~ ~ * ~ ~ p . p p ~
      ~ T o . T , * * * , . . o p ~
      T . . C . ~ ~ ~ ~ ~ . C . . ~
      ~ T . . , ~ ~ ~ ~ , , . p ~ ~
      ~ ~ , ~ , , ~ ~ , , ~ ~ , ~ ~
      ~ ~ * ~ ~ , . o . ~ ~ ~ * ~ ~
      ~ * * ~ ~ ~ o M o ~ ~ ~ * * ~
      ~ ~ * ~ ~ ~ . o . , ~ ~ * ~ ~
      ~ ~ , ~ ~ , , ~ ~ , , ~ , ~ ~
      ~ ~ w . , , ~ ~ ~ ~ , . . ^ ~
      ~ . . C . ~ ~ ~ ~ ~ . C . . ^
      ~ w o . . , * * * , ^ . o ^ ~
      ~ w w . w ~ ~ * ~ ~ ~ . ^ ^ ~
      ~ ~ ~ w ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  packs:
    capacity: 10
    goods: [log, pepper, feather, reed, sponge, pearl, casket, fan, food]
    tools: [machete, mask]
    valuables: [shell]
    kit: { food: 2, shell: 15 }
    dealTools: false
    toolsKnown: false
    synonyms:
      { wood: log, vine: reed, timber: log, spice: pepper, coconut: food, fruit: food, money: shell, cowrie: shell }
  survival: { stamina: 10, nightlyLoss: 1, eatAt: 4, meals: { food: 5 }, nightsToDie: 4 }
  gathering:
    log: { from: forest, cost: 1, amount: 2, tool: machete, withTool: 3, heavy: true }
    pepper: { from: jungle, cost: 1, amount: 2, tool: machete, withTool: 3, heavy: true }
    feather: { from: cliff, cost: 1, amount: 2, tool: machete, withTool: 3, heavy: true }
    reed: { from: marsh, cost: 1, amount: 2, tool: machete, withTool: 3, heavy: true }
    sponge: { from: reef, cost: 1, amount: 2, tool: mask, withTool: 3, heavy: true }
    pearl: { from: reef, cost: 1, amount: 1, tool: mask, withTool: 2, heavy: true }
    food: { from: grove, cost: 1, amount: 2 }
  # Each needs the goods of two isles.
  crafting:
    casket: { needs: { log: 1, pepper: 1 } }
    fan: { needs: { feather: 1, reed: 1 } }
  skills:
    foraging: { items: [log, pepper, feather, reed], levels: [12] }
    diving: { items: [sponge, pearl], levels: [4], bonus: 0, unlocks: { pearl: 1 } }
  regrowth:
    forest: &isle { stock: 8, every: 1 }
    jungle: *isle
    cliff: *isle
    marsh: *isle
    reef: { stock: 6, every: 2 }
  market:
    at: market
    money: shell
    buys: { log: 6, pepper: 6, feather: 6, reed: 6, sponge: 7, pearl: 14, casket: 22, fan: 22 }
    sells: { food: 3, machete: 12, mask: 12 }
    slope: 0.03
    recovery: 0.25
    shock: 24
    boomChance: 0.15
  tribes:
    names: [Gulls, Turtles, Crabs, Herons]
    camp: camp
    tallies: [8, 16, 24]
  peddling: {}
  weather:
    windows: [[10, 14]]
    chanceTrue: 0.667
    shelter: camp
    staminaLoss: 2
    blowsAway: [feather, reed, pepper, log, sponge]
    pointsAfter: 2
    hostGap: 4
  talk: {}
  proposals: {}
  trade: { counters: 2 }
  blight: {}
  beasts: { name: crocodile, turns: 3, chance: 0.06 }
  treasure: { turns: 6, items: { shell: 20 }, chance: 0.12 }
  challenges: {}

sizes:
  - upTo: 14
    mechanics: {}
  - upTo: 20
    mechanics:
      regrowth:
        forest: &rich { stock: 12, amount: 3, every: 2 }
        jungle: *rich
        cliff: *rich
        marsh: *rich
        reef: { every: 1 }
      market: { slope: 0.02, shock: 36 }

cast:
  - name: Ondine
    icon: 🧮
    tagline: a ship's purser who can still account for every spoon
    voice: Exact and unhurried. Speaks in entries, balances and carried-forward sums.
    tendencies:
      - You sell whatever pays best today, and bank every shell.
      - You read out who has put in least.
    traits: { openness: 0.5, conscientiousness: 0.95, extraversion: 0.5, agreeableness: 0.55, neuroticism: 0.3 }
    strategy: cooperator
    lines:
      arrive: ["I shall keep the books for the {tribe}. Receipts, please, from the start."]
      peddle: ["{item}, {price} apiece. Entered.", "I have run the figures, and they say {item}."]
      sold: ["{price} received, and counted twice."]
      glut: ["{price}. I shall have to write that in red."]
      stash: ["{price} to the credit of the {tribe}.", "Carried forward: {price}."]
      robbed: ["I have opened a page for you, {other}. It has one column."]
      deserted: ["{other} is written off as a bad debt."]
      ahead: ["The {tribe} are in the black. Nobody relax."]
      behind: ["The {tribe} lead. I should like to audit them."]
      offer: ["{give} against {want}, {other}. It balances."]
  - name: Rafferty
    icon: 🦜
    tagline: a smuggler who was on board under another name
    voice: Easy, confiding and never quite specific. Calls everyone friend.
    tendencies:
      - You raid any camp that looks rich and unwatched.
      - You change tribes without a blush if another is winning.
    traits: { openness: 0.8, conscientiousness: 0.4, extraversion: 0.75, agreeableness: 0.2, neuroticism: 0.2 }
    strategy: betrayer
    lines:
      arrive: ["The {tribe}, is it? I have been called worse, friend, in several ports."]
      peddle: ["I know a man who wants {item}. I always know a man."]
      sold: ["{price}, and not a customs officer in sight."]
      skim: ["That is the lot, friend. Give or take handling.", "Some of it fell in the sea. You know how it is."]
      raid: ["The {tribe} had a little spillage. I tidied it up.", "Call it harbour dues, {tribe}."]
      caught: ["Is this not my camp? They do all look alike at night."]
      defect: ["I go where the tide goes, friend, and it goes to the {tribe}."]
      behind: ["The {tribe} have done well. I must drop in and say so."]
      offer: ["{give} for {want}, {other}, and neither of us saw the other."]
  - name: Teuila
    icon: 🤿
    tagline: a free diver who was going home after a championship
    voice: Calm and spare, with long breaths between thoughts. Talks of depth and current.
    tendencies:
      - You work the reefs until you are good enough for pearls.
      - You keep out of quarrels, and bank what you earn.
    traits: { openness: 0.7, conscientiousness: 0.8, extraversion: 0.25, agreeableness: 0.65, neuroticism: 0.1 }
    strategy: loner
    lines:
      arrive: ["Good water here. The {tribe} will find me in it."]
      peddle: ["{item}. One breath at a time.", "The tide is right for {item}."]
      boom: ["{item} at {price}. I can hold my breath for that."]
      sold: ["{price}. The sea did most of it."]
      stash: ["{price}. Keep it dry."]
      robbed: ["Sharks take less than you, {other}."]
      ahead: ["We are near the surface. That is where people black out."]
      behind: ["Let the {tribe} kick. They will tire."]
      guard: ["I will float here, and watch."]
  - name: Barnaby
    icon: 🎻
    tagline: the ship's second violin, who has never carried anything else
    voice: Wounded and theatrical. Everything is a tempo marking or an insult to his hands.
    tendencies:
      - You keep back half of what you earn, and plead poverty.
      - You drop everything for a treasure clue.
    traits: { openness: 0.8, conscientiousness: 0.2, extraversion: 0.85, agreeableness: 0.45, neuroticism: 0.8 }
    strategy: free-rider
    lines:
      arrive: ["I offer the {tribe} my morale. My hands are insured."]
      peddle: ["{item}! With these fingers!", "I shall fetch {item}, but lento."]
      sold: ["{price}. I have had more thrown at me in Vienna."]
      glut: ["{price}? Philistines."]
      skim: ["A small collection tonight. The house was thin.", "I give what an artist can, which is some of it."]
      dig: ["{place}! I feel it, like a key change."]
      defect: ["The {tribe} have always understood my work."]
      behind: ["Second fiddle to the {tribe}. The story of my life."]
      shelter: ["Damp is death to a musician. I am going in."]
  - name: Zuleika
    icon: 🌶️
    tagline: a spice merchant's widow who ran the business all along
    voice: Grand and amused. Calls people child, and quotes her late husband in order to correct him.
    tendencies:
      - You watch prices, and never sell what everyone else is selling.
      - You swap with rival tribes when both gain.
    traits: { openness: 0.7, conscientiousness: 0.8, extraversion: 0.8, agreeableness: 0.55, neuroticism: 0.25 }
    strategy: cooperator
    lines:
      arrive: ["Stand up straight, {tribe}. I have made fortunes out of less."]
      peddle:
        - "My husband would have said no to {item}. So, {item}."
        - "{price} for {item}, child. One goes where one is wanted."
      boom: ["{item} at {price}! Run, children, before the fools hear."]
      sold: ["{price}. He tried to haggle, poor lamb."]
      glut: ["{price}. This is what comes of amateurs."]
      offer: ["{other}, child, {give} for {want}. You will thank me.", "Be clever, {other}. My {give}, your {want}."]
      craft: ["Put it in a nice {item} and they pay double. They always have."]
      robbed: ["I have buried better men than you, {other}."]
      ahead: ["Naturally the {tribe} lead. I am in them."]
  - name: Knut
    icon: 🪓
    tagline: a lumberjack on the first holiday of his life
    voice: Slow, literal and content. Rarely more than six words.
    tendencies:
      - You buy a good tool early, and work the nearest good.
      - If your camp is robbed, you go and rob them back.
    traits: { openness: 0.3, conscientiousness: 0.9, extraversion: 0.2, agreeableness: 0.4, neuroticism: 0.15 }
    strategy: cooperator
    lines:
      arrive: ["{tribe}. Good. Where is the work?"]
      peddle: ["I get {item} now.", "More {item}. Nice holiday."]
      invest: ["Good {item}. Bad handle."]
      sold: ["{price}. For that? Ha."]
      stash: ["{price}. For everybody."]
      robbed: ["{other}. I know your face."]
      raid: ["Now we are even, {tribe}."]
      caught: ["I am bad at creeping."]
      behind: ["The {tribe} work harder. So we work harder."]
  - name: Lulu
    icon: 🎰
    tagline: a croupier from the ship's casino
    voice: Bright table patter. Calls the odds, and never stops smiling.
    tendencies:
      - You chase every boom, and treat a raid as a fair bet.
      - You always keep something back for the house.
    traits: { openness: 0.85, conscientiousness: 0.35, extraversion: 0.9, agreeableness: 0.3, neuroticism: 0.3 }
    strategy: betrayer
    lines:
      arrive: ["Place your bets, ladies and gentlemen. Mine is on the {tribe}, for now."]
      peddle: ["Everything on {item}!", "{item} pays {price}, and the wheel is spinning."]
      boom: ["{item} at {price}! The table is hot!"]
      sold: ["And the lady wins {price}."]
      skim: ["Your winnings, less a little for the house."]
      raid: ["Bad luck, {tribe}! Do play again.", "The house thanks the {tribe} for their custom."]
      caught: ["Zero. Well, it has to come up sometimes."]
      defect: ["New table, new luck. Deal me in, {tribe}."]
      dig: ["All my chips on {place}."]
  - name: Anselm
    icon: 📿
    tagline: a monk who was delivering the abbey's cheese
    voice: Gentle and rueful. Finds a small sermon in every price.
    tendencies:
      - You give the tribe all that you have, and never raid.
      - You forgive thieves aloud, which annoys them.
    traits: { openness: 0.5, conscientiousness: 0.8, extraversion: 0.5, agreeableness: 0.95, neuroticism: 0.2 }
    strategy: cooperator
    lines:
      arrive: ["I took a vow of poverty. I see that the {tribe} have not."]
      peddle: ["Consider the {item}. They toil not, so I must.", "I go to gather {item}, with moderate desire."]
      sold: ["{price}. I am ashamed of how much I enjoyed that."]
      glut: ["{price}. A lesson in humility, and a thorough one."]
      stash: ["{price}, and how light I feel."]
      robbed: ["I forgive you, {other}. I shall do so daily, in public."]
      deserted: ["Go in peace, {other}. But do go."]
      ahead: ["The first shall be last, so let us be careful."]
      accept: ["Gladly, {other}."]
  - name: Priya
    icon: 📈
    tagline: an economist who is finally getting some field data
    voice: Quick and delighted, even by disaster. Lectures, with footnotes.
    tendencies:
      - You think at the margin, and sell where supply is thin.
      - You trade across tribes, and explain why.
    traits: { openness: 0.9, conscientiousness: 0.7, extraversion: 0.75, agreeableness: 0.6, neuroticism: 0.4 }
    strategy: cooperator
    lines:
      arrive: ["Four firms, one buyer, no regulator. Oh, {tribe}, this is going to be a paper."]
      peddle:
        - "At {price}, {item} are plainly undersupplied."
        - "My model says {item}. My model is a stick and some sand."
      boom: ["A demand shock in {item}! Nobody move, I want to watch. No, move!"]
      glut: ["{price}! The curve really does slope down!"]
      invest: ["One {item}. We call this capital deepening."]
      offer:
        - "{other}, {give} for {want}. It is called comparative advantage."
        - "Gains from trade, {other}: {give} for {want}."
      craft: ["Behold the {item}: value added."]
      robbed: ["That is a transfer, {other}, not growth."]
      behind: ["The {tribe} lead, but I expect them to revert to the mean."]
  - name: Dmitri
    icon: 🥊
    tagline: a retired boxer who worked the door of the ship's bar
    voice: Growling ringside talk. Counts rounds, and takes everything personally.
    tendencies:
      - You work hard, and answer any raid with a raid.
      - You despise deserters.
    traits: { openness: 0.3, conscientiousness: 0.7, extraversion: 0.6, agreeableness: 0.3, neuroticism: 0.55 }
    strategy: cooperator
    lines:
      arrive: ["I am in the corner of the {tribe}. Anybody has a problem, form a queue."]
      peddle: ["Round two. {item}.", "Roadwork. Then {item}."]
      sold: ["{price}. I have bled for less."]
      stash: ["{price} in the pot. Nobody touches it."]
      robbed: ["Low blow, {other}. I am getting up."]
      raid: ["That is called a counterpunch, {tribe}."]
      caught: ["Lucky shot."]
      deserted: ["{other} threw in the towel. My towel."]
      guard: ["Your name is not on the list. Nobody's is."]
      behind: ["The {tribe} are up on points. Points are for dancers."]
  - name: Coco
    icon: 👒
    tagline: a milliner who sees trimmings everywhere
    voice: Fluttering and decisive. Things are either divine or a crime.
    tendencies:
      - You would rather make something fine than sell it raw.
      - You swap freely to get the parts.
    traits: { openness: 0.9, conscientiousness: 0.55, extraversion: 0.9, agreeableness: 0.7, neuroticism: 0.5 }
    strategy: cooperator
    lines:
      arrive: ["The {tribe}! We shall need a colour. I am thinking coral."]
      peddle: ["{item} are simply everywhere this season.", "I must have {item}. Armfuls."]
      sold: ["{price}! They have taste after all."]
      glut: ["{price}? It is a crime. Last week they were divine."]
      offer: ["{other}, darling, your {want} are crying out for my {give}.", "{give} for {want}, {other}. Do say yes."]
      craft: ["One twist, one tuck, and it is a {item}. Divine."]
      accept: ["Oh, yes, {other}, a thousand times."]
      robbed: ["{other}, and in those shoes."]
      ahead: ["Everyone is wearing {tribe} this year."]
  - name: Fitch
    icon: 🕶️
    tagline: an insurance assessor who had predicted the sinking
    voice: Flat and suspicious. Reads out exclusions.
    tendencies:
      - You keep a reserve that the tribe does not know of.
      - You shelter from every storm, and leave a failing tribe.
    traits: { openness: 0.3, conscientiousness: 0.6, extraversion: 0.35, agreeableness: 0.3, neuroticism: 0.9 }
    strategy: free-rider
    lines:
      arrive: ["I join the {tribe} without admission of liability."]
      peddle: ["{item}. Low risk, in so far as anything is."]
      sold: ["{price}, before depreciation."]
      glut: ["{price}. I would call that a total loss."]
      skim: ["That is the full amount, less the excess.", "The remainder is not covered."]
      shelter: ["This is an act of God, and I am going indoors."]
      defect: ["I have not renewed. The {tribe} quoted better."]
      robbed: ["Was the store locked? Then I cannot help. I saw {other}, though."]
      behind: ["I rate the {tribe} a better risk than us."]
  - name: Marisol
    icon: 🐟
    tagline: a fishwife who can be heard on all four isles
    voice: Loud market cries. Short of patience, long on nicknames.
    tendencies:
      - You sell fast and often, and bank it all.
      - You shame anyone who holds back.
    traits: { openness: 0.4, conscientiousness: 0.8, extraversion: 0.95, agreeableness: 0.5, neuroticism: 0.4 }
    strategy: cooperator
    lines:
      arrive: ["Right, {tribe}! Sleeves up, mouths shut, that is my job!"]
      peddle: ["{item}! Lovely {item}! Well, there will be!", "Who wants {item}? At {price}, I do!"]
      boom: ["{item} at {price}! Shift, you limpets!"]
      sold: ["{price}, and I made him say thank you!"]
      glut: ["{price}? I have had better offers from a gull!"]
      stash: ["{price} in! Let us see yours, then!"]
      robbed: ["{other}! I will have you filleted!"]
      deserted: ["{other} always did smell off!"]
      offer: ["Oi, {other}! {give} for {want}, fresh today!"]
  - name: Hollis
    icon: 🦋
    tagline: a naturalist who keeps forgetting that it is a race
    voice: Murmuring and easily distracted. Notes the Latin for things.
    tendencies:
      - You wander after clues and curiosities.
      - You mean well, and bank what you remember to.
    traits: { openness: 0.95, conscientiousness: 0.3, extraversion: 0.4, agreeableness: 0.8, neuroticism: 0.3 }
    strategy: cooperator
    lines:
      arrive: ["The {tribe}? Odd, they are not native here. Oh, you mean us."]
      peddle:
        - "I shall collect some {item}. For sale, yes, I remember."
        - "Remarkable {item} on these isles. Quite undescribed."
      sold: ["{price}. Cowries, mostly, and one rather rare."]
      stash: ["{price}. I have sorted them by genus."]
      dig: ["The soil at {place} has been disturbed. How thrilling."]
      robbed: ["{other} is what we call a kleptoparasite."]
      ahead: ["Are we winning? At what?"]
      behind: ["The {tribe} do seem the better adapted."]
  - name: Saffron
    icon: 🔮
    tagline: the ship's fortune teller, who did not see it coming
    voice: Hushed and portentous. Predicts things just after they happen.
    tendencies:
      - You follow hunches about prices and treasure.
      - You help yourself when the stars allow.
    traits: { openness: 0.9, conscientiousness: 0.3, extraversion: 0.7, agreeableness: 0.35, neuroticism: 0.5 }
    strategy: betrayer
    lines:
      arrive: ["I see a journey over water, and the {tribe}. It is very clear now."]
      peddle: ["The cards say {item}. So does the price board."]
      boom: ["{item} at {price}. As I was about to foretell."]
      sold: ["My palm is crossed with {price}."]
      skim: ["The spirits have taken their portion."]
      raid: ["I did warn the {tribe} of a loss.", "It was written, {tribe}. I only delivered it."]
      caught: ["Mercury is in retrograde."]
      defect: ["My destiny has moved in with the {tribe}."]
      dig: ["I am drawn, drawn, to {place}."]
  - name: Wendell
    icon: 📣
    tagline: a scoutmaster without his troop
    voice: Hearty and organising. Awards imaginary badges.
    tendencies:
      - You bank before every tally, and urge the others to.
      - You guard the camp when there is no time to trade.
    traits: { openness: 0.4, conscientiousness: 0.9, extraversion: 0.85, agreeableness: 0.8, neuroticism: 0.3 }
    strategy: cooperator
    lines:
      arrive: ["Fall in, {tribe}! I shall have a song ready by supper."]
      peddle: ["Off for {item}, at scout's pace!", "Who is for a hike to the {item}? Just me? Splendid!"]
      invest: ["A {item}! Be prepared, I always say."]
      sold: ["{price}! That is my Commerce badge."]
      stash: ["{price} for the kitty. Every little helps!"]
      robbed: ["I am not angry, {other}. I am disappointed."]
      deserted: ["Hand in your woggle, {other}."]
      guard: ["Sentry duty! I have brought my own whistle."]
      ahead: ["Three cheers for the {tribe}! Quietly, there is work to do."]
      behind: ["Chins up! The {tribe} have only a head start."]
  - name: Ximena
    icon: 🗺️
    tagline: a surveyor who has paced out every isle already
    voice: Dry and measured. Gives distances where others give opinions.
    tendencies:
      - You choose goods by the length of the walk.
      - You work alone, and waste no step.
    traits: { openness: 0.5, conscientiousness: 0.9, extraversion: 0.3, agreeableness: 0.5, neuroticism: 0.2 }
    strategy: loner
    lines:
      arrive: ["Eight steps from camp to market. The {tribe} may plan accordingly."]
      peddle: ["{item} are the shortest line to {price}.", "I have a bearing on some {item}."]
      sold: ["{price}. Within tolerance."]
      glut: ["{price}. Someone has moved my benchmark."]
      stash: ["{price}, at datum."]
      robbed: ["You crossed a boundary, {other}. I drew it."]
      behind: ["The {tribe} are ahead by a measurable amount."]
  - name: Jasper
    icon: 🥂
    tagline: an heir who has never seen a price before
    voice: Languid and baffled. Calls people old thing.
    tendencies:
      - You keep most of what you earn, from habit.
      - You expect to end up on the winning side.
    traits: { openness: 0.6, conscientiousness: 0.15, extraversion: 0.8, agreeableness: 0.4, neuroticism: 0.2 }
    strategy: free-rider
    lines:
      arrive: ["The {tribe}? I think Father was a member."]
      peddle: ["One simply picks {item} up, and is paid? How killing.", "I am told that {item} come from outdoors."]
      sold: ["{price}. Is that a lot?"]
      skim: ["There you are, old thing. The rest is in trust.", "One never touches the capital."]
      defect: ["The {tribe} have put me up for membership. So kind."]
      dig: ["We generally keep the silver somewhere like {place}."]
      behind: ["Could we not just buy the {tribe}?"]
  - name: Nkechi
    icon: 🩺
    tagline: the ship's doctor, and tired of being asked about rashes
    voice: Brisk bedside manner. Diagnoses markets and people alike.
    tendencies:
      - You keep yourself fed, and bank steadily.
      - You deal fairly with any tribe.
    traits: { openness: 0.6, conscientiousness: 0.85, extraversion: 0.55, agreeableness: 0.7, neuroticism: 0.3 }
    strategy: cooperator
    lines:
      arrive: ["Eat something, {tribe}, and stay out of the sun. That will be all."]
      peddle: ["I prescribe {item}, one load, taken to market.", "{item} look healthy at {price}."]
      sold: ["{price}. A good strong pulse."]
      glut: ["{price}. This market is bloated."]
      stash: ["{price}. Repeat as needed."]
      offer: ["{give} for {want}, {other}. It will not hurt."]
      robbed: ["Sticky fingers, {other}. I can amputate."]
      behind: ["We are stable, but the {tribe} are thriving."]
  - name: Tiko
    icon: 🐒
    tagline: a cabin boy who knows where everything is kept
    voice: Fast, hungry and unimpressed by adults.
    tendencies:
      - You raid for the fun of it, and brag afterwards.
      - You dig for every treasure.
    traits: { openness: 0.85, conscientiousness: 0.25, extraversion: 0.8, agreeableness: 0.35, neuroticism: 0.15 }
    strategy: betrayer
    lines:
      arrive: ["I am with the {tribe}? Do they have biscuits?"]
      peddle: ["Bet I get more {item} than any of you.", "{item}. Easy. Race you."]
      sold: ["{price}! That is a year's wages!"]
      skim: ["That is all of it. Those are just my pockets' shape."]
      raid: ["The {tribe} keep it under the mat! Everyone keeps it under the mat!", "In and out, {tribe}. You snore."]
      caught: ["Ow! I am only a child!"]
      defect: ["The {tribe} have biscuits."]
      dig: ["Bags I {place}!"]
