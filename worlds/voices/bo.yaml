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
