/** What a scripted team has words for, with the lines of a persona who has none of their own. */
export const PLAIN_LINES = {
  arrive: ["Right. Where do you want me?", "Morning, all. Let us see what we can do.", "Sleeves up, then."],
  gather: [
    "More {item}. Always more {item}.",
    "Good {item} here, if you dig for it.",
    "I shall dream of {item} tonight.",
  ],
  teamAsk: [
    "{other}, I need {items} when you can.",
    "Could you bring me {items}, {other}?",
    "I am stuck without {items}, {other}.",
    "{other}, put me down for {items}.",
    "Next thing I am short of is {items}, {other}.",
  ],
  teamAssign: [
    "{other}, you are on {items}.",
    "Next job for you, {other}: {items}.",
    "{items}, please, {other}. Somebody is waiting on it.",
    "See to {items}, would you, {other}?",
  ],
  teamList: [
    "Here is what is wanted: {list}.",
    "Listen for your name: {list}.",
    "All at once, if you please: {list}.",
    "The list, as it stands: {list}.",
  ],
  teamAgree: [
    "{items}, {other}. On my way.",
    "Heard you, {other}. Leave it with me.",
    "You shall have your {items}, {other}.",
    "Give me a few turns, {other}.",
    "That I can do, {other}.",
  ],
  teamCannot: [
    "Not my trade, {other}. For {item} you want {maker}.",
    "Wrong door, {other}. {maker} does the {item}.",
    "I would if I could, {other}. Try {maker}.",
  ],
  teamCraft: [
    "One {item}, coming along nicely.",
    "Stand back. This {item} is at the tricky part.",
    "That is starting to look like a real {item}.",
  ],
  teamBring: [
    "Stay where you are, {other}. I have your {item}.",
    "Coming through with {item} for {other}.",
    "Make some room, {other}. This is heavy.",
  ],
  teamThank: [
    "{items}. Thank you, {other}.",
    "Just what I was short of, {other}.",
    "Good timing, {other}.",
    "That will keep me busy, {other}.",
  ],
  teamWait: ["Everything is ready here but the {item}.", "No {item}, no work.", "I have swept this floor twice now."],
  teamNag: [
    "Any sign of that {item}, {other}?",
    "Still waiting on {item}, {other}.",
    "{other}, have you forgotten me?",
  ],
  teamProud: ["That is {items} in. It leaves {needs}.", "Cross off {items}.", "Mine is in. Who has the rest?"],
  teamCheer: ["Well done, {other}. Only {needs} to go.", "Nice work, {other}.", "That is the way, {other}!"],
  teamDawdle: [
    "The {item} is not going anywhere. Five minutes.",
    "I will start just after this sandwich.",
    "Has anyone seen my other glove?",
  ],
  teamIdle: [
    "My hands are free, if anyone wants them.",
    "Nothing on my list. Shout if that changes.",
    "I could get used to watching other people work.",
  ],
  teamLoss: [
    "{other} is down! Who takes that on?",
    "Poor {other}. And just when it was going well.",
    "We finish this for {other}.",
  ],
  teamCover: [
    "Somebody has to be the {role}. Show me which end to hold.",
    "I will be the {role} as well. Give me a turn to learn it.",
  ],
  teamWelcome: ["Welcome, {other}. There is plenty to do.", "Another pair of hands! Come in, {other}."],
  teamMore: ["And {items} on top? Who agreed to that?", "Now they want {items} as well."],
  teamFight: [
    "To the {foe}, all of us at once!",
    "Nobody takes on that {foe} alone.",
    "It is bigger than it looked from the yard.",
    "Keep at it before it heals!",
  ],
} satisfies Record<string, string[]>;

export type Cue = keyof typeof PLAIN_LINES;
