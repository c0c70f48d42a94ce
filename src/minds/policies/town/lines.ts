/** What those say whose voice files have no line for the moment. No cue shares its name with one of the island's. */
export const LINES = {
  settle: [
    "So this is the valley. It looked flatter on the map.",
    "One granary and no plan. I have seen worse starts.",
    "Who is in charge? Nobody? Oh.",
  ],
  chore: [
    "I will see about some {item}.",
    "It is {item} for me today.",
    "More {item} never hurt a town.",
    "If anyone wants me, I am after {item}.",
  ],
  shortage: [
    "I can see the floor where the {item} should be.",
    "We are low on {item}, and nobody else is moving.",
    "Who had the last of the {item}? Never mind. I am going.",
    "A town this size, and that little {item}.",
  ],
  pride: [
    "Leave the {item} to me. You would only be in the way.",
    "I dream about {item} now. I do not even mind.",
    "I get twice the {item} I used to, for half the swearing.",
    "Nobody told me to do {item}. It just kept happening.",
    "Show me {item} and I will tell you where it came from.",
  ],
  puzzle: [
    "How hard can {technique} be?",
    "Nobody has shown me {technique}, so I shall have to be stubborn.",
    "Give me a few days with this {technique} business.",
  ],
  discovery: [
    "I have it! That is all there is to {technique}!",
    "Come and look, before I forget how {technique} goes.",
  ],
  copied: [
    "So that is how {other} does {thing}.",
    "Do that again, {other}, slower. Yes. I have it.",
    "I was not staring, {other}. I was learning.",
    "If {other} can manage {thing}, so can I.",
  ],
  idea: [
    "What if I took {items}, and just tied it all together?",
    "Do not laugh: {items}, for {use}.",
    "There must be a lazier way of {use}.",
  ],
  eureka: ["It works! I call it the {thing}.", "Behold the {thing}. Mind your fingers."],
  flop: [
    "Not {lacks} enough. Nobody saw that.",
    "The {thing} is firewood. Next time, more {lacks}.",
    "Well, now we know one way that does not work.",
  ],
  marvel: [
    "{other}, what is that, and why does it work?",
    "I laughed at the {thing} this morning. I take it back.",
    "I want one of those, {other}.",
  ],
  adopt: [
    "I am making one of {other}'s contraptions. Do not tell them.",
    "Everyone who is anyone has the {thing}.",
    "Time I had my own {thing}.",
  ],
  broke: [
    "There goes my {item}. Is anyone at the smithy?",
    "I am holding half of my {item}.",
    "That {item} and I went through a lot.",
  ],
  autumn: [
    "The mornings bite already. How is the woodpile?",
    "Four days to the snow, by my knee.",
    "Count the wood again. Then cut more.",
  ],
  frost: [
    "Here it comes. Shut every door we have.",
    "The water froze in the bucket.",
    "Now we find out who counted right.",
  ],
  freezing: [
    "I cannot feel my feet. Has anyone a log?",
    "No fire last night. I do not recommend it.",
    "My breath froze to the blanket.",
  ],
  spring: [
    "Mud! I never thought I would be glad of mud.",
    "I heard a bird. We made it.",
    "Next year, twice the firewood.",
  ],
  starving: [
    "Has anyone a crust? I am not proud.",
    "I have started looking at the bark.",
    "My belt has run out of holes.",
  ],
  alms: [
    "Eat that, {other}, and no arguing.",
    "{other}, you look like a rake. Here.",
    "I had one too many anyway, {other}.",
  ],
  thanks: ["I will not forget this, {other}.", "Bless you, {other}. Is there more?"],
  loaf: ["Somebody has to keep an eye on the granary.", "I am between trades.", "I would help, but it is my back."],
  scold: [
    "The chalk says {other} is {count} down. Chalk does not lie.",
    "Comfortable, {other}? We grew that.",
    "{other}, the fields are that way.",
  ],
  excuse: ["That chalk has been tampered with, {other}.", "I was just about to start, {other}."],
  hoard: ["I am only moving it somewhere drier.", "This is for safe keeping. Mine."],
  outrage: [
    "{other}! That was for all of us!",
    "Did everyone see what {other} just carried out?",
    "We will remember that in the snow, {other}.",
  ],
  rats: ["Rats! Half of it, gone in a night.", "What this town needs is a cat.", "All that work, to fatten rats."],
  found: ["I am done feeding idlers. {group} keeps its own store.", "This is the home of {group}. Workers welcome."],
  enlist: [
    "Room for one more in {group}, {other}?",
    "I like your store better than the granary, {other}.",
    "Count me in, {other}. I am tired of carrying for everyone.",
  ],
  secede: ["Keep your store. I am going back to the granary.", "Some company that turned out to be."],
  dub: [
    "This is {place}. It just is.",
    "From today, this is {place}.",
    "I am calling this {place}, and I will not be talked out of it.",
  ],
  directions: [
    "If you pass {at}, that is {place}.",
    "{other} calls {at} {place}, and it has stuck.",
    "You know {place}? Over at {at}?",
    "I came by way of {place}.",
    "Nobody says {at} any more. It is {place}.",
    "Meet me at {place} some time.",
  ],
  oldName: [
    "It was {other} who named {place}. I think of that whenever I pass.",
    "{other} is gone, but it will always be {place}.",
    "Why {place}? You would have had to know {other}.",
  ],
  retell: [
    "I had this from {other}. {story}",
    "You know what they say. {story}",
    "Stop me if you have heard it. {story}",
  ],
  welcome: ["A new face! The granary is in the middle, {other}.", "Welcome, {other}. Can you hold an axe?"],
  mourn: [
    "I keep expecting {other} to come round the corner.",
    "Somebody should put up a stone for {other}.",
    "It is quieter without {other}. I hate it.",
    "{other} deserved another spring.",
  ],
  lastDays: ["I am tired, in a way that sleep does not mend.", "Remember what I called things."],
  farewell: ["One winter here was plenty. Keep my things.", "The road is open, and so am I. Goodbye."],
  tale: [
    "There is a pike in the river older than the hills, and it knows your name.",
    "The granary was here before anyone came. Nobody asks who built it.",
    "Whoever whistles in the forest gets an answer.",
  ],
  taleOfLoss: [
    "On still nights you can hear {other} going home through the fields.",
    "{other} once carried a whole harvest home in one trip.",
    "{other} buried something in the hills, and never said where.",
  ],
  taleOfFind: [
    "{other} got the {thing} from a heron, in a dream.",
    "{other} won {technique} off a stranger at dice.",
    "{other} did not sleep for nine nights, and on the tenth there was the {thing}.",
  ],
  taleOfGreed: [
    "{other} sleeps on a mattress stuffed with our grain.",
    "Even the rats count their sacks when {other} goes by.",
  ],
  taleOfFolly: [
    "{other} built the {thing}, and the crows are still laughing.",
    "They are still finding pieces of {other}'s {thing} in the next valley.",
  ],
  taleOfRats: ["The rats have a king, and he keeps a tally too."],
  taleOfWinter: [
    "That winter was so cold that our words froze, and we heard them all in spring.",
    "That winter the smoke froze solid, and we burned it twice.",
  ],
};
export type Cue = keyof typeof LINES;
