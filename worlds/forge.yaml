id: forge
title: The Forge
summary: "Five trades, one order to fill: can they work as a team?"
premise: >-
  The mine is short of pickaxes, the foresters of axes and the guard of heavy swords. Fill the order in time, or the
  old forge is sold. You each have your trade, and none of you can do it alone.
agents: 5
language: English
look: workshop
words: { icon: ⚒️, person: worker, people: workers, place: forge }

limits: { turns: 40, actionPoints: 3, moves: 0, whispers: 4, claims: 0, joinUntil: 30, capacity: 24 }

mechanics:
  land:
    size: 9
    sight: 2
    stride: 2
    startDistance: 1
    mustMeet: false
    terrain:
      anvil: { symbol: "A", icon: ⚒️, colour: white, place: centre, landmark: true }
      furnace: { symbol: "F", icon: 🔥, colour: red, place: inland, landmark: true }
      depot: { symbol: "D", icon: 🏪, colour: yellow, place: edge, landmark: true }
      mine: { symbol: "m", icon: ⛏️, colour: cyan, place: west, landmark: true }
      seam: { symbol: "c", icon: ⚫, colour: magenta, place: east, landmark: true }
      forest: { symbol: "T", icon: 🌲, colour: green, place: anywhere }
      rock: { symbol: "^", icon: 🪨, colour: gray, place: anywhere, blocks: true }
      yard: { symbol: ".", icon: 🟫, colour: gray, place: rest }
    counts: { anvil: 1, furnace: 1, depot: 1, mine: 2, seam: 2, forest: 5, rock: 6 }
  packs:
    capacity: 12
    goods: [ore, coal, bar, log, hilt]
    tools: [pickaxe, axe, sword]
    valuables: []
    kit: {}
    dealTools: false
    toolsKnown: false
    synonyms: { iron: ore, fuel: coal, ingot: bar, wood: log, timber: log, handle: hilt, pick: pickaxe, ax: axe }
  gathering:
    ore: { from: mine, cost: 2, amount: 2 }
    coal: { from: seam, cost: 2, amount: 2 }
    log: { from: forest, cost: 3, amount: 1 }
  crafting:
    bar: { needs: { ore: 1, coal: 1 }, at: furnace }
    hilt: { needs: { log: 1 }, cost: 3 }
    pickaxe: { needs: { bar: 5, log: 1 }, cost: 2, at: anvil }
    axe: { needs: { bar: 3, log: 1 }, cost: 2, at: anvil }
    sword: { needs: { bar: 2, hilt: 1 }, cost: 2, at: anvil }
  talk: {}
  roles:
    list:
      - { name: smith, crafts: [pickaxe, axe, sword], who: [Hild] }
      - { name: smelter, crafts: [bar], who: [Anselm] }
      - { name: miner, gathers: [ore], kit: { ore: 2 }, who: [Grub] }
      - { name: collier, gathers: [coal], kit: { coal: 2 }, who: [Tansy] }
      - { name: carrier, gathers: [log], crafts: [hilt], kit: { hilt: 1 }, who: [Wick] }
  goal:
    make: { pickaxe: 1, axe: 1, sword: 1 }
    at: depot
  team:
    # Or parallel, or coordinator. "fails: { turn: 8, role: smelter }" makes a member drop out.
    organisation: mutual
    leader: smith

# A larger team gets a larger order.
sizes:
  - upTo: 9
    mechanics: {}
  - upTo: 14
    mechanics:
      goal: { make: { pickaxe: 2, axe: 2, sword: 2 } }
  - upTo: 20
    mechanics:
      goal: { make: { pickaxe: 3, axe: 3, sword: 3 } }

extras: extras/forge.yaml

cast:
  - name: Hild
    icon: 🔨
    tagline: a smith who has never been late and never said please
    voice: Few words, all of them load-bearing. Exact numbers. Her highest praise is "adequate".
    tendencies:
      - You work out what the whole order needs, and say at once who must bring what.
      - You chase late goods by name.
    traits: { openness: 0.3, conscientiousness: 0.95, extraversion: 0.45, agreeableness: 0.35, neuroticism: 0.2 }
    lines: voices/hild.yaml
  - name: Anselm
    icon: ⚗️
    tagline: a failed alchemist who calls the furnace Beatrice
    voice: Grand and learned. Treats smelting as a sacred art, and the furnace as a moody lady.
    tendencies:
      - You ask for exactly what your art needs, with great ceremony.
      - You hate to leave your furnace, and hurry back to it.
    traits: { openness: 0.95, conscientiousness: 0.7, extraversion: 0.75, agreeableness: 0.55, neuroticism: 0.55 }
    lines: voices/anselm.yaml
  - name: Grub
    icon: 🪨
    tagline: a miner who expects the roof to come down
    voice: Slow and gloomy. Foresees disaster in everything, and is a little let down when it fails to come.
    tendencies:
      - You grumble at every request and fill every one.
      - You would rather bring too much than be sent back.
    traits: { openness: 0.2, conscientiousness: 0.85, extraversion: 0.35, agreeableness: 0.6, neuroticism: 0.9 }
    lines: voices/grub.yaml
  - name: Tansy
    icon: 🧨
    tagline: a collier who was asked to leave the fireworks trade
    voice: Fast, loud and delighted. Makes a race of everything, and longs to blow something up.
    tendencies:
      - You start before you are asked, and race the others to deliver first.
      - You are the first to step in when someone drops out.
    traits: { openness: 0.8, conscientiousness: 0.6, extraversion: 0.95, agreeableness: 0.75, neuroticism: 0.15 }
    lines: voices/tansy.yaml
  - name: Wick
    icon: 🛒
    tagline: a carter who knows a short cut and a long story
    voice: Easy-going and gossipy. Always has an excuse, and a cousin to whom it once happened.
    tendencies:
      - You say yes at once and set off later.
      - You pass on who is waiting for what, since you hear everything.
    traits: { openness: 0.6, conscientiousness: 0.1, extraversion: 0.8, agreeableness: 0.8, neuroticism: 0.2 }
    lines: voices/wick.yaml
