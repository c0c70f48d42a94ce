/** How things are named by those whose voice files do not say. `{kind}` comes from the tables below. */
export const COINAGES = {
  placeName: [
    "{me}'s {kind}",
    "Heron {kind}",
    "Crow {kind}",
    "Foxglove {kind}",
    "Lost Boot {kind}",
    "Whistling {kind}",
    "Nettle {kind}",
    "Badger {kind}",
    "Blister {kind}",
    "Sunday {kind}",
    "Old Hat {kind}",
    "Midge {kind}",
  ],
  deviceName: ["{item} {kind}", "{me} {kind}", "Lazy {kind}", "Valley {kind}", "Crooked {kind}"],
  groupName: ["The {item} Guild", "{me}'s Lot", "The {terrain} Company", "The {item} Ring", "{me} and Friends"],
};
export type Coinage = keyof typeof COINAGES;

/** By terrain. Other terrain goes unnamed. */
export const FEATURES: Record<string, string[]> = {
  river: ["Ford", "Bend", "Pool", "Reach"],
  forest: ["Wood", "Copse", "Thicket", "Holt"],
  field: ["Acre", "Furlong", "Strip", "Patch"],
  quarry: ["Crag", "Delve", "Tor", "Scar"],
  meadow: ["Green", "Lea", "Hollow"],
};

/** By use. */
export const DEVICES: Record<string, string[]> = {
  fishing: ["Trap", "Creel", "Net", "Weir"],
  reaping: ["Scythe", "Rake", "Cradle"],
  felling: ["Wedge", "Maul", "Saw"],
  mining: ["Lever", "Ram", "Sledge"],
  heating: ["Stove", "Firepot", "Brazier"],
};
