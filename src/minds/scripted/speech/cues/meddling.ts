/** Said about blights, beasts, treasure and challenges. */
export const MEDDLING = {
  blighted: [
    "Do not bother with {place}. It is rotten through.",
    "Something has got into {place}. It stinks.",
    "So much for {place}. Who did we offend?",
  ],
  beastHide: [
    "I am not sleeping outside with that {beast} about. I will be in {place}.",
    "Did anyone else hear that? I am off to {place}.",
    "The {beast} can have somebody else. I am in {place} tonight.",
  ],
  beastScorn: [
    "I have a raft to build. The {beast} can wait its turn.",
    "One {beast}, on a whole island? I like my odds.",
    "I am not losing a day to a {beast}.",
  ],
  mauled: [
    "That {beast} went straight through me. Not one word, any of you.",
    "I have met the {beast}. I do not recommend it.",
    "Everything hurts, and the {beast} had my {item}.",
  ],
  dig: [
    "I make it {place}. Nobody follow me.",
    "The raft can wait. There is a chest with {item} out there.",
    "I am only stretching my legs. Towards {place}, as it happens.",
    "If anyone asks, I am not at {place}.",
    "Something tells me {place}. Who has a spade?",
    "I have read that clue three times, and it says {place}.",
    "One hole, at {place}, and then back to work. Honestly.",
  ],
  dugUp: ["Finders keepers. That is {item} to me.", "I told you I could read a map.", "Sore hands, heavy pockets."],
  compete: [
    "The host is paying {item}? Out of my way.",
    "That prize has my name on it.",
    "Carry on without me. I have a challenge to win.",
    "For {item}, I will jump through the host's hoop.",
    "It is undignified, and I am doing it anyway.",
    "The rest of you need not trouble yourselves. This one is mine.",
    "A race, is it? Try to keep up.",
  ],
  wonPrize: [
    "I will take my {item} now, thank you.",
    "Was that meant to be hard?",
    "Set another, host. I am warm now.",
    "No need to clap.",
    "That is {item} for a day out. I have had worse jobs.",
  ],
};
