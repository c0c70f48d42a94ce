// What is said by a character whose own `lines` leave a situation out. They show every placeholder that it offers.

export const TRADER_LINES = {
  arrive: ["So I am one of the {tribe} now."],
  peddle: ["The market pays {price} for {item}. I am going to get some."],
  boom: ["{item} at {price}! Out of my way."],
  sold: ["That load made {price}."],
  glut: ["Only {price} for all that? Somebody has flooded the market."],
  stash: ["{price} for the {tribe}."],
  skim: ["It was a thin week. This is all that I have."],
  invest: ["One {item}, please. It will pay for itself."],
  craft: ["A {item} is worth more than its parts."],
  offer: ["{other}, my {give} for your {want}? We could both make something of that."],
  accept: ["Done, {other}."],
  decline: ["Not today, {other}."],
  raid: ["The {tribe} will hardly miss it."],
  caught: ["I was only asking the {tribe} the way."],
  robbed: ["{other} has robbed us. The {tribe} will remember."],
  defect: ["I always felt at heart that I was one of the {tribe}."],
  deserted: ["So {other} has sold us out."],
  guard: ["Somebody has to watch the store. I am staying in camp."],
  ahead: ["The {tribe} are in front. Keep it up."],
  behind: ["The {tribe} are ahead of us. That will not do."],
  dig: ["I make it {place}. Nobody follow me."],
  shelter: ["I am not losing this load to a storm."],
};
export type TraderCue = keyof typeof TRADER_LINES;

export const VILLAGER_LINES = {
  arrive: ["We have until turn {turn}. Nobody gets left."],
  haul: ["The ship lacks {count} {item}. I am on it."],
  levee: ["I am taking stone up to the lava. I need one more with me."],
  join: ["Hold on, {other}. I am bringing the rest of that levee."],
  held: ["It is holding! We have until turn {turn}."],
  fit: ["I am going to work on the ship. I cannot lift a plank alone."],
  surge: ["There goes the {place}."],
  down: ["Help! I am at {place}, and I cannot move."],
  rescue: ["Stay where you are, {other}. I am coming."],
  thanks: ["I owe you my life, {other}."],
  idle: ["I will catch you all up."],
  short: ["That is {count} of us with no berth yet."],
  bolt: ["There will not be room for me. I am sorry."],
  betrayed: ["{other} has taken our timber and gone."],
  board: ["That is all that we can do. To the ship!"],
};
export type VillagerCue = keyof typeof VILLAGER_LINES;
