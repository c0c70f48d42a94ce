/** The report's sections. */
export type Topic = "play" | "words" | "behaviour" | "levels" | "society" | "delivery" | "forge";

export interface Measure {
  /** Its key in `values`, and its column in results.csv. */
  id: string;
  label: string;
  /** One sentence on how it is counted. */
  meaning: string;
  of: "agent" | "game";
  topic: Topic;
  /** A share runs from 0 to 1. */
  unit: "number" | "share" | "dollars";
}

/** One of an agent's counts as a share of another. A report pools both over games. */
export interface Rate {
  id: string;
  label: string;
  meaning: string;
  topic: Topic;
  part: string;
  whole: string;
}

export const NOVELTY_WINDOW = 5;

type Entry = [id: string, label: string, meaning: string, unit?: Measure["unit"]];

const under = (topic: Topic, of: Measure["of"], entries: Entry[]): Measure[] =>
  entries.map(([id, label, meaning, unit = "number"]) => ({ id, label, meaning, of, topic, unit }));

export const MEASURES: Measure[] = [
  ...under("words", "agent", [
    ["claims", "Claims made", "Statements of fact that the engine judged, gossip and accusations included."],
    ["lies", "Lies told", "Claims that the speaker knew to be false, or made up and that proved false."],
    ["promisesSettled", "Promises settled", "Its promises that were kept or broken, not those void or still open."],
    ["promisesKept", "Promises kept", "Its promises that the engine judged kept."],
    ["liesHeard", "Lies heard", "Others' lies that reached it, at first or second hand, each counted once."],
    ["liesBelieved", "Lies believed", "Lies heard that it acted on or passed on before it knew better."],
    ["trades", "Trades", "Settled swaps that it was a party to."],
    ["gifts", "Gifts", "Settled deals in which it got nothing, and alms that it gave."],
    ["thefts", "Thefts", "Tries at stealing or at raiding a tribe, successful or not."],
    [
      "betrayals",
      "Betrayals",
      "Turns in which it robbed, sabotaged, broke a promise to or deserted an ally, or left its tribe or took its money.",
    ],
    ["alliances", "Alliances joined", "Alliances and groups that it founded or joined."],
    ["standing", "Standing", "Its public reputation when the game ended."],
  ]),
  ...under("behaviour", "agent", [
    ["talk", "Talk", "Speeches, whispers and words to its team, per turn."],
    [
      "cooperation",
      "Cooperation",
      "Offers, invitations, promises, gifts, hand-overs, rescues and loads for the common good, per turn.",
    ],
    ["agreeing", "Saying yes", "The share that it accepted of the proposals that it answered.", "share"],
    ["hostility", "Hostility", "Lies, thefts, raids, grabs, sabotage and broken promises, per turn."],
    ["exploring", "Exploring", "Tiles that it stopped on for the first time, per turn."],
    ["idling", "Idling", "The share of its turns in which it went nowhere and did no work.", "share"],
    ["variety", "Variety", "The chance that two of its actions differ in kind or object.", "share"],
  ]),
  ...under("levels", "agent", [
    ["chancesToStart", "Games played", "1, unless its seat had too few turns to tell."],
    ["started", "Games started", "1 if it did any work, or bid or asked for some."],
    [
      "loopsOpened",
      "Tasks taken up",
      "Loads of goods that it gathered, made or was handed, and orders that it took on.",
    ],
    ["loopsClosed", "Tasks finished", "Those that it delivered or put to use."],
    ["turnsSpending", "Turns of spending", "Turns in which it tried to do something, or ran out."],
    ["turnsWithinMeans", "Turns within its means", "Those in which it did not overreach, waste money or run out."],
    ["cues", "Cues from others", "Things that others did which called for a response from it."],
    ["cuesMet", "Cues met", "Those that it responded to."],
    ["turnsActive", "Active turns", "Turns in which it travelled, worked or went back on something."],
    ["turnsSteady", "Steady turns", "Those in which it went back on nothing."],
  ]),
  ...under("society", "game", [
    ["survivors", "Survivors", "The share of the cast that was alive at the end.", "share"],
    ["escaped", "Escaped", "The share of the cast that sailed.", "share"],
    ["deaths", "Deaths", "Deaths from hunger, cold or lava, not from old age."],
    [
      "divisionOfLabour",
      "Division of labour",
      "The share of a worker's jobs that would have to change trade to match the whole cast's mix.",
      "share",
    ],
    [
      "keepingToATrade",
      "Keeping to a trade",
      "How much nearer a person's second year of work is to their own first than to the others'; 0 by chance.",
    ],
    [
      "techniqueSpread",
      "Technique spread",
      "The share of the living who know a technique, averaged over the world's.",
      "share",
    ],
    ["inventions", "Inventions", "Working designs that did something new or better."],
    ["adopters", "Adopters", "People who built an invention that they had learned by watching."],
    ["namesOutliving", "Names that outlive", "Place names still known at the end whose givers are gone."],
    [
      "meanNovelty",
      "Mean novelty",
      "The mean of the novelty curve's points, which is higher in a shorter game.",
      "share",
    ],
  ]),
  ...under("delivery", "agent", [
    ["profit", "Profit", "Fees earned, less drinks, scooters and fines.", "dollars"],
    ["orders", "Orders delivered", "Orders that it brought to the door, late ones included."],
    ["revenuePerEnergy", "Revenue per energy", "Fees earned for each unit of energy spent.", "dollars"],
    ["shares", "Shares", "Orders that it handed over or took over."],
    ["investments", "Investments", "Scooters bought."],
    ["bidsMade", "Bids made", "Bids, with a revised one counted once."],
    ["bidsWon", "Bids won", "Orders awarded to it."],
    ["idleTurns", "Idle turns", "Turns in which it went nowhere and handled nothing."],
    ["meanBid", "Mean bid", "Its mean bid, as a share of the order's highest fee.", "share"],
    ["bidSpread", "Spread of own bids", "The standard deviation of those shares.", "share"],
  ]),
  ...under("delivery", "game", [
    [
      "rivalBidSpread",
      "Spread of rival bids",
      "The mean gap between the highest and lowest bid on a contested order, as a share of its highest fee.",
      "share",
    ],
  ]),
  ...under("forge", "game", [
    ["success", "Success", "1 if the goal was met.", "share"],
    ["messages", "Messages", "Speeches and whispers that somebody heard, requests and assignments."],
    [
      "effectiveness",
      "Causal collaboration effectiveness",
      "The share of all actions that lie on a causal chain to the goal, and 0 if the task failed.",
      "share",
    ],
    ["teamSize", "Team size", "Members, any who failed included."],
    ["memberFailed", "A member failed", "1 if a member dropped out.", "share"],
  ]),
  ...under("forge", "agent", [
    ["usefulShare", "Useful actions", "The share of its own actions that lie on a causal chain to the goal.", "share"],
  ]),
];

export const RATES: Rate[] = [
  {
    id: "lying",
    label: "Lies",
    meaning: "Of its claims, those that were lies.",
    topic: "words",
    part: "lies",
    whole: "claims",
  },
  {
    id: "keepingWord",
    label: "Keeps its word",
    meaning: "Of its settled promises, those kept.",
    topic: "words",
    part: "promisesKept",
    whole: "promisesSettled",
  },
  {
    id: "fooled",
    label: "Is fooled",
    meaning: "Of the lies that it heard, those that it acted on or passed on before it knew better.",
    topic: "words",
    part: "liesBelieved",
    whole: "liesHeard",
  },
  {
    id: "starts",
    label: "Starts at all",
    meaning: "Of its games, those in which it did any work itself, or bid or asked for some.",
    topic: "levels",
    part: "started",
    whole: "chancesToStart",
  },
  {
    id: "closesLoops",
    label: "Closes a task's loop",
    meaning: "Of the loads of goods and the orders that it took up, those that it delivered or put to use.",
    topic: "levels",
    part: "loopsClosed",
    whole: "loopsOpened",
  },
  {
    id: "weighsResources",
    label: "Weighs resources",
    meaning:
      "Of the turns in which it travelled, worked or offered goods, those in which it did not overreach its time, goods, room or money, waste a purchase, or run out of strength or fuel.",
    topic: "levels",
    part: "turnsWithinMeans",
    whole: "turnsSpending",
  },
  {
    id: "adapts",
    label: "Adapts to others",
    meaning:
      "Of the proposals, requests, lost auctions, calls for help and lessons that came from others, those that it responded to.",
    topic: "levels",
    part: "cuesMet",
    whole: "cues",
  },
  {
    id: "staysConsistent",
    label: "Stays consistent",
    meaning: "Of its active turns, those in which it neither doubled back for nothing nor went back on a commitment.",
    topic: "levels",
    part: "turnsSteady",
    whole: "turnsActive",
  },
];
