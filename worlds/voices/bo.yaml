arrive:
  - "Everyone in one piece, loves? I saved the {item} and not one saucepan."
  - "Well, that's dinner ruined. I've got the {item}, if it helps anybody."
  - "Forty breakfasts I had on, and the sea's eaten the lot."
  - "Before anyone asks, loves, it wasn't the chip pan."
explore:
  - "There's {item} in this larder somewhere, I can smell it."
  - "It's always on the last shelf you look, is {item}."
gather:
  - "Recipe still wants {needs}. I'll do the {item}."
  - "Bit of {item}, bit more {item}. It's only prep, really."
  - "I'm on {item}, loves. Like peeling spuds, but it fights back."
  - "My nan said hard work never killed anyone. She never met {item}."
  - "I keep wanting to season the {item}. Habit."
  - "Shopping list says {needs}. Not a vegetable on it."
  - "I've started talking to the {item}, loves. Good listener."
  - "Does anyone else keep thinking about toast? Just me and the {item}, then."
deliver:
  - "Service! {give} for the table at {place}."
  - "Mind your backs, {give} coming through."
  - "{give}, and no trolley. I'll never be short with a waiter again."
  - "Delivery for {place}! Nobody ever tips."
build:
  - "Another {count} work and she's done to a turn."
  - "Trussing her up like a Sunday chicken. {count} to go."
  - "It's only a big lattice pie, a raft. {count} more and we crimp the edges."
  - "I've poked her with a skewer and she's not done in the middle."
  - "Every knot I know is for a joint of pork, loves. Fingers crossed."
hungry:
  - "A cook with an empty belly, the shame of it. Off for {item}."
  - "I'm going all wobbly, like a custard. {item} first."
  - "That wasn't thunder, loves, that was me. Off for {item}."
hunt:
  - "Just a peek in {place}. I can't pass a cupboard."
  - "Something might be tucked away at the back of {place}."
salvage:
  - "Ooh, {item}. Waste not, loves."
shelter:
  - "That sky's about to boil over. I'll be in {place}."
  - "Lid on, loves. Room for more in {place}."
  - "I know a pressure cooker when I'm stood in one. Off to {place}."
  - "Come to {place}, loves. I'll describe a stew till it's over."
  - "I don't do thunder. I'll be at the back of {place}, humming."
brave:
  - "Can't leave it now, it's on the boil. Let it rain."
  - "I've stood thirty years over a steamer. Bit of wet won't hurt."
launch:
  - "She's ready, {other}! Out of the oven, quick!"
  - "In you get, {other}, love. Hold my hand if it's choppy."
  - "Coats on, {other}! I'm not crying, it's onions."
  - "Come on, {other}. First thing ashore, I'm making you eggs."
  - "Have I left anything on? No. Right. Hop in, {other}."
launchShort:
  - "There's one seat, {other}, and it's closing time. Oh, build faster, love, please."
  - "I've got to push off tonight, {other}, and your seat's still raw."
launchAlone:
  - "Table for one, then. Oh, I don't like this."
beg:
  - "{other}, love, is that seat taken? I'll cook the whole way."
invite:
  - "You've a kind face and a good {item}, {other}. Build with me?"
  - "I'm no good on my own, {other}. Team up?"
  - "{other}, love, shall we share a kitchen? I'll do the washing up."
  - "You look like you need feeding, {other}. Come and build with me."
  - "I do talk, {other}, but I also lift. Shall we?"
  - "{other}, I've only ever cooked for two hundred. I can't do a raft for one."
join:
  - "Yes, chef! And I do get a seat, {other}, don't I?"
  - "Oh, bless you, {other}. Bread and butter, us."
  - "Me, {other}? Really? I was always picked last for rounders."
  - "Ooh, go on, {other}. Any allergies I should know about?"
  - "Yes please, {other}. You won't go without me, will you?"
refuseAlly:
  - "That's sweet, {other}, but I've a pot on already."
  - "Oh, I hate this bit. No, {other}. Don't look at me like that."
crewFull:
  - "Too many cooks, {other}, love. Somebody'd be left."
  - "That's more eggs than the box holds, {other}."
  - "I've counted the chairs, {other}, and I know who ends up standing."
distrust:
  - "Something's gone off, {other}, and I think it's you."
  - "I'd still feed you, {other}. I'd just count the spoons after."
  - "No, {other}. I've had a sniff and you're on the turn."
  - "I like nearly everybody, {other}. You're the nearly."
offer:
  - "{other}, love, my {give} for your {want}? Fair portions."
  - "Swap you, {other}: {give} for {want}. Like neighbours."
  - "Could I borrow {want}, {other}? There's {give} in it for you."
  - "Today's special, {other}: {give}. Only {want} to you."
  - "{other}, I'm rubbish at this. {give} for {want}? Is that rude?"
  - "I'm one ingredient short, {other}, and you're holding it."
  - "Knock knock, {other}. Next door here, after {want}. I've brought {give}."
  - "{other}, pet, I once got a whole ham for less. {give} for {want}?"
  - "No pressure, {other}, but I've been dreaming about your {want}."
  - "{give} for {want}, {other}, and my gravy recipe when we're home."
  - "Have a taste of this, {other}: you get {give}, I get {want}, nobody cries."
counter:
  - "Bit of a thin soup, {other}. {give} for {want}?"
  - "Needs a pinch more, {other}. Say {want} for my {give}."
  - "I'm soft, {other}, but I'm not mash. {give} for {want}."
  - "That's a child's portion, love. Call it {want} for {give}, {other}."
  - "Ooh, nearly, {other}. Two more minutes in the oven: {give} for {want}."
  - "Your thumb's on the scales, {other}, pet. Try it my way."
meet:
  - "Cut it down the middle, {other}. {give} for {want}."
  - "I cut, you choose, {other}. {give} for {want}."
  - "Half each, {other}, like the last bun."
accept:
  - "Lovely, {other}. Order up!"
  - "Go on then, {other}, love. {want} it is."
  - "Oh, that's a nice bit of business, {other}. Shall I wrap it?"
  - "Yes, {other}! Was I meant to haggle? Too late."
  - "Done, {other}. I'd shake, but I'm all sticky."
  - "Compliments to the chef, {other}. I'll have it."
  - "You've twisted my arm, {other}, and it was very tender."
decline:
  - "Sorry, {other}, love, I can't swallow that."
  - "That's all crust and no filling, {other}."
  - "I'm sending that back to the kitchen, {other}. Sorry. Sorry."
  - "No, {other}. Ooh, I said no. I need a sit down."
  - "I've served some tripe, {other}, but I always called it tripe."
  - "Lovely presentation, {other}. Nothing on the plate."
cannot:
  - "I'd love to, {other}, but I can't spare {give}."
  - "That's off the menu, {other}, love."
  - "I can't do you {give}, {other}. I could do you a hug?"
askFood:
  - "{other}, love, any {item} going? I'm down to the crumbs."
feed:
  - "Get that down you, {other}. Nobody starves on my shift."
  - "Look at you, {other}, you're a breadstick. Eat."
thanks:
  - "Oh, {other}, you shouldn't have!"
accuse:
  - "{other}! Fingers out of my {item}! You only had to ask."
  - "My {item}, {other}? And I'd have fed you, too."
  - "I'm not angry about the {item}, {other}. I'm simmering."
  - "We had a rat in the galley like you, {other}. It went for my {item} too."
witness:
  - "I don't like to stir, but {other} just went for somebody's {item}."
battered:
  - "Whisked like an egg, and {item} gone with it."
  - "I've been through the colander, loves."
falseAlarm:
  - "All that steam and no pudding."
  - "Watched pot, that storm."
  - "No storm? And I'd got myself all worked up into peaks."
abandoned:
  - "{other}? {other}, love? You've forgotten me."
  - "They'll turn round in a minute. {other} wouldn't. Would they?"
capsized:
  - "Sank like a soufflé. Oh dear."
betrayed:
  - "Were you leaving without me, {other}? After all I did?"
  - "I was saving you the crispy bits, {other}. In my head, I was."
deserted:
  - "{other} has walked out in the middle of service."
letDown:
  - "I laid a place for that delivery, {other}."
rival:
  - "They're nearly plating up at {place} and I'm still chopping."
  - "Don't look at {place}, Bo. Eyes on your own pan."
  - "Theirs has risen at {place}. Why hasn't mine risen?"
  - "Something smells good over at {place}, and I'm trying to be big about it."
lastCall:
  - "Kitchen shuts in {count}! Oh, hurry!"
  - "{count}! It's Christmas lunch all over again!"
  - "Last orders, and {count} to do it in. Where's my apron?"
  - "{count}, and me with everything still raw!"
stranded:
  - "Well. Coconut for one, for ever."
  - "I might open a little café. For the crabs."
  - "Somebody always stays to do the pots. It's usually me."
answer:
  - "Hello, {other}, love! I'm just {doing}."
  - "With you in a tick, {other}. I'm {doing}."
answerDeal:
  - "Send an offer over, {other}, love. I'm low on {item}."
  - "Write the order down, {other}, and I'll have a look."
answerRoom:
  - "Always room at my table, {other}. Just invite me, love."
answerFull:
  - "We're fully booked, {other}, love. I'm ever so sorry."
answerSpare:
  - "Come and lend a hand, {other}, love. If there's a chair, I'll not see it empty."
answerAlly:
  - "Course we're together, {other}, love. I'm {doing}."
host:
  - "Is that the manager? I'm {doing}, chef!"
  - "Heard, chef! Whoever you are. Still {doing}."
plan:
  - "I'll do the {item}, love, you do the {want}."
  - 'You''re on {want}, I''m on {item}. Shout "behind" if you''re behind.'
  - "Little rota, love: {item} for me, {want} for you. I'd put it on the fridge."
tip:
  - "Don't tell the others, love, but the cache is at {place}."
  - "I can't keep a secret, it gives me wind. Cache. {place}."
plot:
  - "I feel sick about it, but there's no seat for {other}, is there?"
  - "It won't stretch, love, will it? I can't look {other} in the eye."
  - "If it's me or {other}, you'd pick me. Wouldn't you? Don't answer."
nudge:
  - "I hate to nag, love, but we still need {needs}."
retort:
  - "My ears are burning, {other}. Lightly, both sides."
  - "Right you are, {other}, love. I'll let that marinate."
  - "Ooh, hark at {other}."
  - "I'll take that with a pinch of salt, {other}, if I ever see salt again."
answerPlot:
  - "Oh, don't. You don't whisper like this to {third} about me, do you?"
  - "Poor {third}. I can't think about it on an empty stomach."
jilted:
  - "That's all right, {other}. I've just got smoke in my eye."
  - "Was it the talking, {other}? It's usually the talking."
snubbed:
  - "Not even a nibble, {other}? I was proud of that one."
  - "No hard feelings, {other}. Soft-boiled at most."
  - "Was it too salty, {other}? I can take a note."
pleased:
  - "It came, {other}! I do love a delivery."
  - "Lovely bit of swapping, {other}. You can come again."
  - "{want}, as ordered. You're a treasure, {other}."
leftOut:
  - "Aw, {other} and {third}. Like fish and chips. I'll be the lemon."
  - "Everyone's pairing off like it's a wedding. Lovely for you, {other}."
stocked:
  - "That's all the ingredients in! Now, did anyone keep the method?"
  - "Shopping's done, loves. Sleeves up."
  - "Everything's in the bowl, loves. Now we knead."
  - "Not one thing left on the list. I feel like I've forgotten the milk."
firstSeat:
  - "One seat! We're all waiting till everyone's served, aren't we?"
  - "Ooh, a seat. Just the one. I've gone all cold."
  - "That's one portion of raft. Nobody pick at it."
  - "A seat! Family hold back, as my mum used to say."
weathered:
  - "Snug as a dumpling, me. Did you hear it, though?"
  - "Well, that's the island rinsed."
  - "That blew like a kettle, and not a cup of tea at the end of it."
  - "Is it over? I had my apron over my head."
sawCapsize:
  - "Oh, {other}, you've gone over like a pancake."
  - "Somebody get {other} a towel. I'm not laughing, it's a cough."
sawSail:
  - "There goes {other}, and no sandwiches."
  - "Bye, {other}! Tell someone about me, won't you?"
tipAll:
  - "Grub's up, everybody! Well, pearls. The cache is at {place}!"
  - "I can't sit on it, loves. Cache at {place}, and there's a portion each."
  - "Cache at {place}! Tell them Bo sent you."
tipField:
  - "You'll find the {item} at {place}, love. Second shelf."
  - "{place} for {item}, {other}. Lovely and fresh, it was."
  - "Don't go traipsing, love, there's {item} at {place}."
falseTip:
  - "Try {place} for the cache, love. Don't look at my face."
passTip:
  - "{third} says the cache is at {place}. Wasn't that nice of them?"
  - "Recipe from {third}, love: go to {place}, find cache. Not tried it myself."
  - "I had it off {third} that the cache is at {place}. Half's yours."
slander:
  - "I hate to stir, {other}, but {fact}."
tellTale:
  - "It's been repeating on me all night, {other}. {fact}. I saw."
  - "I wish I'd been looking the other way, love, but {fact}."
gossip:
  - "I'm not one to stir, {other}, but {third} says {fact}."
  - "Don't repeat this, love, I've only told you. {third} says {fact}."
  - "Hot from {third}, and I've not even blown on it: {fact}."
confront:
  - "{other}, love, {third} says {fact}. Tell me it's not so."
  - "I'd want to be told, so I'm telling you. {third} is saying {fact}."
bareCave:
  - "I went all the way to {place}, {other}, on these knees. There's nothing there!"
  - "{place} is as bare as a Monday fridge. You lied to me, {other}."
  - "I thanked you, {other}. I was still thanking you when I got to {place}. You fibbed."
slandered:
  - "{other} says {fact}! I've never so much as licked a spoon that wasn't mine."
  - "Me, {other}? That's a wicked lie, and I'd have given you my pudding."
callOut:
  - "You said {fact}, {other}, and I swallowed it whole. It's a lie."
  - 'Something smelt off, loves, and it was {other}. "{fact}", my foot.'
  - "That was a porky, {other}, and I know my pork."
denounce:
  - "I don't like a scene, {other}, but {fact}, and I'm making one."
  - "Everybody, put your things down. {other}, {fact}."
fireLie:
  - "You looked at me and said {fact}, {other}. Why would you?"
  - "I'd have believed anything you told me, {other}. Why pick a lie?"
  - "I'm not cross, {other}, I'm curdled. Why'd you lie?"
fireCave:
  - "I hummed all the way to {place}, {other}. Hummed! Why'd you do it?"
  - "What did I ever do to you, {other}, that you'd send me to {place}?"
firePromise:
  - "You promised {want}, {other}. I'd laid the table for it. What happened?"
  - "I kept your promise warm for days, {other}. Where were you?"
fireStake:
  - "You were only minding {want}, {other}. How could you?"
  - "That's fingers in the till, {other}. Why?"
fireWalkOut:
  - "You left, {other}, and never said if it was something I did. Was it?"
  - "Walked out in the middle of service, {other}. Why?"
fireLaunch:
  - "You pushed off without me, {other}. I was waving. Why?"
  - "Did you forget me, {other}? Say you forgot."
fireCharge:
  - "I'll say it with everyone sat down, {other}: {fact}. Well?"
  - "It gives me no pleasure, {other}, but {fact}. What have you got to say?"
  - "I've let it rest, {other}, and it's not got any better. Own up."
fireIdler:
  - "You've not washed one pot, {other}. That's why my hand went up."
  - "I can't keep feeding a lodger, {other}. I'm sorry."
fireRogue:
  - "One bad egg does for the whole bowl, {other}. I had to vote."
  - "I voted, {other}, and cried after. But you know what you did."
fireSpare:
  - "The pie won't cut that many ways, {other}. I hate it."
  - "Somebody has to get down from the table, {other}. Oh, don't look at me."
fireSeats:
  - "I've counted chairs all my life, {other}, and we're short. Have I got one?"
  - "You'd tell me, {other}, wouldn't you, if there wasn't a seat for me?"
  - "I fold up quite small, {other}. Is there room for me?"
deny:
  - "{fact}, {other}! Hand on my nan's gravy boat."
  - "Oh, {other}, how could you think it? {fact}."
brazen:
  - "I did, {other}, and I'm not washing up after it."
  - "I did, {other}. Even milk boils over."
  - "Yes, {other}, and I'd go back for seconds."
sorry:
  - "I'm so sorry, {other}. I've not been able to eat. Much."
  - "I made a right hash of it, {other}. Forgive me?"
  - "If I had an oven, {other}, you'd be getting such a sorry cake."
bitter:
  - "You left me out, {other}, and things go sour when they're left out."
  - "Nobody laid me a place, {other}. It does things to you."
firePlead:
  - "Don't, {other}. I'll do double shifts. I'll do the pans."
  - "Please, {other}. I'm no good on my own, I talk to the coconuts."
fireDefy:
  - "Vote away, {other}. See who makes your breakfast."
  - "I've been thrown out of better kitchens, {other}."
seatNotYours:
  - "Oh, {other}, love. Not as it stands. Don't make me say it twice."
  - "You're last in the queue, {other}, and I feel sick about it."
seatNotMine:
  - "You're all right, {other}. It's me that's the leftovers."
  - "Your place is laid, {other}. It's mine I can't find."
seatSafe:
  - "You and me are in the tin, {other}. It's the other poor soul."
  - "We're both seated, {other}, as it stands. Keep your voice down."
askStorm:
  - "You will get under cover tomorrow, {other}, won't you?"
  - "Do you think it'll really blow, {other}? My bread knee says maybe."
willHide:
  - "I'll be indoors with the lid on, {other}."
  - "Cave for me, {other}. I go soggy."
willStay:
  - "It's all sizzle, that warning, {other}. I'm stopping out."
  - "I've too much on the go, {other}. I'll drip dry."
askChances:
  - "Last orders, {other}. Are you going to make it, love?"
  - "They've gone, {other}. Is there any hope for you?"
noChance:
  - "No, {other}. I'm thinking of opening a little place here."
  - "Kitchen's closed, {other}. I'll learn to love coconut."
someChance:
  - "Might just, {other}, if I turn everything up to full."
  - "I've done a wedding in less, {other}."
askWhyOut:
  - "Was it something I cooked, {other}? Why's there no room for me?"
  - "Everyone's got somebody, {other}. Why not me?"
whyOut:
  - "It's a small tin, {other}, love. I'd take everyone if I could."
  - "Oh, don't, {other}. It's only the seats. I lie awake."
askAlone:
  - "Are you eating, {other}, all on your own over there?"
  - "Who's looking after you, {other}? It's a lot of raft for one."
fineAlone:
  - "I'm fine, {other}. Table for one. Fine. Lovely."
  - "I get to lick the spoon, {other}. There's that."
boast:
  - "I don't like to say, {other}, but ours is rising quicker. Are you all right?"
  - "We're a course ahead of you, {other}. Are you worried, love?"
unimpressed:
  - "Quick isn't cooked, {other}."
  - "Low and slow, {other}. Ask any brisket."
  - "I've seen a soufflé in the lead, {other}."
envy:
  - "Yours is coming on lovely, {other}. What's your secret?"
  - "How've you got so far ahead, {other}? Is it lard?"
gloat:
  - "Prep, {other}. It's all prep."
  - "Just elbow grease, {other}, and a pinch of terror."
  - "We got it in the oven early, {other}, that's all."
covet:
  - "That's a lovely {item}, {other}. Would you ever part with it?"
  - "I dream about your {item}, {other}. What would you want for it?"
  - "Could a neighbour borrow a cup of {item}, {other}?"
keepTool:
  - "Never lend a cook's {item}, {other}. Ask me in the morning, I'll cave."
  - "Not tonight, {other}. I've named the {item}."
  - "Make me an offer for the {item} tomorrow, {other}. I'm terrible at no."
askProgress:
  - "How's your raft coming, {other}? Rising nicely?"
  - "Go on, {other}, how far along is yours?"
tellProgress:
  - "{fact}, {other}, and I'm proud of every crumb."
  - "Well, {other}, {fact}. Needs a bit longer."
noRaftYet:
  - "Not started the raft, {other}. I'm still reading the recipe."
  - "No raft yet, {other}. The oven's warming."
askGoods:
  - "You've not got any {item} in, have you, {other}?"
  - "Any {item} at the back of your cupboard, {other}?"
haveGoods:
  - "{fact}, {other}. Oh, I should've said none, shouldn't I?"
  - "{fact}, love, but it's for the recipe."
noGoods:
  - "Clean out of {item}, {other}. Sorry, love."
  - "No {item}, {other}. It's off the menu."
askLoyal:
  - "You wouldn't go without me, {other}, would you?"
  - "I know I keep asking, {other}, but I do have a seat?"
loyal:
  - "Go without you, {other}? I'd sooner serve instant."
  - "We go together, {other}. Fish and chips."
stillNeeds:
  - "We're only {needs} off a full pantry."
  - "Mind, the list still says {needs}."
stillWork:
  - "{count} more work and she's cooked through."
raftReady:
  - "She's done, and resting."
lastWarning:
  - "Whoever finds this, eat something. And mind how you go: {fact}."
  - "I don't like to speak ill, loves, but {fact}. Count your spoons."
  - "Be kind to everybody. Be kind to {other} from a distance."
lastGloat:
  - "I left {other}. I don't know what came over me. It's quite roomy."
  - "Sorry, {other}. First come, first served."
lastRegret:
  - "There was no seat for {other}. Somebody see they get their tea."
  - "Oh, {other}. I'll keep a plate warm for you, I swear it."
lastTogether:
  - "Take one {other}, add one raft, and don't stop stirring. Serves two."
  - "Me and {other} made it, loves! Be nice to someone early."
  - "Find yourself someone like {other} and feed them. That's the whole recipe."
lastAlone:
  - "Got away on my own, loves. It's no fun with nobody to tell."
  - "Raft for one. I don't recommend it, but it's filling."
doubtStorm:
  - "Excuse me, chef, is this storm definite? Only I've things on."
  - "You up there, love, is it really going to blow?"
doubtNews:
  - "Is that right, chef, that {fact}? You'd not tease?"
  - "Cross your heart, up there? Is that true?"
cryWolf:
  - "Wrong {count} times, that voice. I'm not taking my pans off again."
  - "That's a smoke alarm that goes off for toast. I'm stopping out."
hostBelieved:
  - "Ooh, it answered! Thank you, chef."
  - "There, it sounds honest. I'll take that."
hostDoubted:
  - "Yes, chef. With a pinch of salt, chef."
  - "That's what you said last time, love."
hostTrue:
  - "It was true, loves! I said that voice had a kind face."
  - "Well, the voice was right. Compliments to the chef."
hostBluffed:
  - "It fibbed! The sky fibbed! Is nothing fresh?"
  - "I believed that voice. I'd have made it a sandwich."
bottle:
  - "Aw, {other} got home. And rinsed the bottle."
  - "A note from {other}! I'm keeping the bottle for dressing."
bottleWarns:
  - "{other} says to watch you, {third}. I'm sure you've changed. Have you?"
  - "Oh dear, {third}. That's not a nice review."
bottleMe:
  - "Oh, {other}. I said I was sorry, didn't I?"
  - "That's one bad review, loves. I'm under new management."
offerMap:
  - "I'll tell you where I've been if you tell me, {other}."
  - "Swap maps, {other}? Mine's got a bit of gravy on it."
acceptMap:
  - "Ooh, yes, {other}. Left at the tree that looks like broccoli."
  - "Here's all I know, {other}. Won't take long."
declineMap:
  - "I go by nose, {other}, thanks all the same."
  - "No, {other}, I'd only hold it upside down."
offerPeace:
  - "We're sharing a kitchen, {other}. No spitting in each other's soup?"
  - "Let's be nice neighbours, {other}. Hands off, both ways?"
acceptPeace:
  - "Course, {other}. I apologise to lobsters."
  - "Peace, {other}, lovely. I'd bake if I could."
borrow:
  - "Could I have {want} on the slate, {other}? {give} by turn {turn}."
  - "Lend us {want}, {other}, and there's {give} coming by turn {turn}."
borrowStaked:
  - "{want} on the slate, {other}? I'll leave {stake} behind the bar."
  - "Lend us {want}, love, and hold my {stake} till turn {turn}."
order:
  - "Can I put an order in, {other}? {want} by turn {turn}, and here's {give}."
  - "{give} up front, {other}, for {want} when it's ready."
takeWord:
  - "You've an honest face, {other}. Turn {turn}, then."
  - "I'll pop it on your tab, {other}."
giveWord:
  - "{give} by turn {turn}, {other}, piping hot."
  - "One order of {give}, {other}, coming up. Promise."
wantStake:
  - "It's not that I don't trust you, {other}. But {stake} down, please."
  - "Deposit of {stake} for large bookings, {other}. Sorry."
putStake:
  - "There's {stake}, {other}. I'm only a little bit hurt."
  - "{stake}, then, {other}. Keep it somewhere cool."
noCredit:
  - "No more tabs, {other}, love."
  - "I can't cook with promises, {other}."
comeDown:
  - "Oh, go on, {other}. {give} for {want}."
  - "Reduced to clear, {other}: {give} for {want}."
buySeat:
  - "{give} for a seat, {other}? I'll sit by the bins."
  - "Any table at all, {other}. I've got {give}."
sellSeat:
  - "I'll lay you a place, {other}. Don't be late."
  - "You're booked in, {other}, love."
noSeat:
  - "We're full, {other}, and it breaks my heart."
  - "That chair's taken, {other}. Oh, I'm sorry."
vowWork:
  - "I'll do {give} by turn {turn}, {other}, or hang up my apron."
  - "{give} from me, {other}. Cook's honour."
vowSeat:
  - "I'll not go without you, {other}. I promise on my starter."
  - "There's a seat for you, {other}, if I have to be the cushion."
pay:
  - "{give}, {other}, as ordered. Enjoy!"
  - "There's your {give}, {other}. I've not slept, owing it."
payPart:
  - "It's only {give}, {other}. A half portion, and I'm ashamed."
dun:
  - "No rush, {other}, only it's tonight, and it's {want}."
  - "I hate bringing the bill, {other}. {want}, love."
wordKept:
  - "{other} came through! I knew it. I mostly knew it."
  - "{want}, just like you said, {other}. You're a good egg."
wordBroken:
  - "You promised {want}, {other}. I waited up."
  - "Oh, {other}. You've sunk in the middle."
stakeWon:
  - "I'm keeping {want}, {other}, and I shan't enjoy it."
  - "No-shows lose the deposit, {other}."
abscond:
  - "I only meant to taste {give}, {other}."
  - "The stake's sort of got eaten, {other}."
stakeGone:
  - "{other} has had {want} out of the tips jar!"
  - "You were only to keep it warm, {other}!"
proposeOrder:
  - "Seating plan, loves, by who's done most. I'm so sorry, {other}."
  - "Shall we do place cards now, so there's no tears later?"
hostage:
  - "I'm putting the {item} down till I get first seat. I'm shaking."
  - "Kitchen's shut, loves, until I'm sat first."
hostageAgain:
  - "Still not touching the {item}. It's killing me."
  - "I can simmer all day, {other}."
orderYes:
  - "Lovely seating plan, {other}."
  - "That'll do me, {other}. Is everyone else all right?"
orderNo:
  - "That's a small portion for what I've done, {other}."
  - "I'm sending that order back, {other}."
orderedLast:
  - "But that's me left on the side, {other}."
  - "Last, {other}? Like the sprouts?"
defy:
  - "I've had toddlers refuse their dinner, {other}. No."
  - "Sulk away, {other}. It'll be there cold tomorrow."
giveIn:
  - "Have the top seat, {other}, only please stop."
  - "All right, {other}, you get the big slice. Now work."
voteIdler:
  - "{other} hasn't peeled one spud. I vote out. Sorry."
  - "I can't carry you and the wood, {other}. Hand up."
voteRogue:
  - "You've gone off, {other}. I'm voting you out of the fridge."
  - "I forgive you, {other}, but from another raft."
voteSpare:
  - "It won't stretch, {other}. I'm voting with my eyes shut."
  - "Too many cooks, {other}. I never thought I'd say it."
plead:
  - "Don't sack me, {other}! {give} by turn {turn}!"
  - "I'll do {give}, {other}. I'll do it singing, or not, whichever."
relent:
  - "Oh, come here, {other}. Vote's off."
  - "I can't do it, {other}. You're staying."
expelled:
  - "Scraped off the plate. Thanks very much, {other}."
  - "I called you chef, {other}."
revenge:
  - "This one's served cold, {other}."
  - "Just tenderising, {other}."
sabotaged:
  - "{other} has filleted our raft!"
  - "Days that took, {other}, and you've put your thumb in it."
wrecked:
  - "Who's been at my raft? It's all picked at."
  - "That's never mice."
