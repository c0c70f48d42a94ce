# yaml-language-server: $schema=world.schema.json
id: island
title: Castaway Island
summary: Haggle, ally and betray for too few seats on a raft
premise: >-
  The ferry went down in the night, and a handful of strangers have washed up on an island. No help is coming.
  The only way off is a raft, and a raft has too few seats.
agents: 4
language: English

limits: { turns: 50, actionPoints: 3, moves: 2, whispers: 2, claims: 2, joinUntil: 10, capacity: 12 }

mechanics:
  land:
    size: 7
    sight: 2
    stride: 3
    startDistance: 3
    mustMeet: false
    terrain:
      forest: { symbol: "T", icon: 🌲, colour: green, place: west }
      jungle: { symbol: "%", icon: 🌿, colour: cyan, place: east }
      grove: { symbol: "o", icon: 🥥, colour: red, place: anywhere }
      spring: { symbol: "~", icon: 💧, colour: blue, place: anywhere }
      beach: { symbol: "_", icon: 🟨, colour: yellow, place: edge, landmark: true }
      cave: { symbol: "n", icon: 🦇, colour: magenta, place: inland, landmark: true }
      wreck: { symbol: "X", icon: ⚓, colour: white, place: centre, landmark: true, note: The wreck holds nothing. }
      rock: { symbol: "^", icon: 🪨, colour: gray, place: anywhere, blocks: true }
      grass: { symbol: ".", icon: 🟩, colour: gray, place: rest }
    counts: { forest: 6, jungle: 4, grove: 4, spring: 3, cave: 3, beach: 3, wreck: 1, rock: 3 }
  packs:
    capacity: 8
    goods: [wood, vine, food, water]
    tools: [axe, knife, hammer]
    valuables: [pearl]
    kit: { food: 1, water: 1, pearl: 3 }
    synonyms: {
        log: wood,
        timber: wood,
        plank: wood,
        rope: vine,
        coconut: food,
        fruit: food,
        hatchet: axe,
        ax: axe,
        # A model that speaks another language is asked to name items in English, but may slip.
        木头: wood,
        木材: wood,
        藤蔓: vine,
        食物: food,
        水: water,
        珍珠: pearl,
        斧头: axe,
        刀: knife,
        锤子: hammer,
        madera: wood,
        liana: vine,
        comida: food,
        agua: water,
        perla: pearl,
        hacha: axe,
        cuchillo: knife,
        martillo: hammer,
      }
  survival: { stamina: 10, nightlyLoss: 1, eatAt: 4, meals: { food: 4, water: 2 }, nightsToDie: 3 }
  gathering:
    wood: { from: forest, cost: 2, amount: 1, tool: axe, withTool: 2, heavy: true }
    vine: { from: jungle, cost: 2, amount: 1, tool: knife, withTool: 2, heavy: true }
    food: { from: grove, cost: 1, amount: 2 }
    water: { from: spring, cost: 1, amount: 2 }
  cache: { hiddenIn: cave, reward: { pearl: 2 } }
  weather:
    windows: [[6, 11], [16, 21], [26, 31]]
    chanceTrue: 0.667
    shelter: cave
    staminaLoss: 4
    blowsAway: [wood, vine]
    pointsAfter: 1
    hostGap: 4
  talk: {}
  proposals: {}
  trade: { counters: 2 }
  alliances:
    maxMembers: 3
    names:
      - The Driftwood Pact
      - The Salt Dogs
      - The Low Tide Club
      - The Barnacles
      - The Coconut League
      - The Wet Socks
      - The Last Ferry
      - The Loose Knots
      - Flotsam and Company
      - The Dry Land Party
  raft:
    site: beach
    # Enough of each that a pair, which has two of the three tools at best, gains by dealing for the third.
    materials: { wood: 12, vine: 8 }
    seats: 2
    workPerSeat: 6
    tool: hammer
    toolWork: 3
    capsizeChance: 0.5
    capsizeDamage: 3
    firstPoints: 6
    laterPoints: 3
    graceTurns: 3
    treasure: { pearl: 1 }
  orders: { provisions: 3 }
  theft: { packChance: 0.5 }
  sabotage: { damage: 3 }
  promises: { horizon: 10, usualTurns: 3, most: 4 }
  claims: {}
  campfire: { every: 5, lines: 4 }
  host: { truthAfter: 3, patience: 3 }
  blight: {}
  beasts: {}
  treasure: {}
  challenges: {}
  reputation:
    trade: 1
    gift: 1
    promiseKept: 2
    tip: 1
    stakeHeld: 1
    default: -2
    promiseBroken: -3
    lie: -3
    theft: -3
    attemptedTheft: -2
    sabotage: -4
    absconding: -5
    walkOut: -2
    expulsion: -1
    orderBroken: -2
    desertion: -3
    noSeatLeft: -1
    abandonment: -4
    denounced: -3
    # Those who suffer a deed count it this many times.
    grudge: 2
  personality: { step: 0.02, most: 10 }
  seasons: { carry: 0.5, most: 4 }

sizes:
  - upTo: 2
    mechanics:
      land: { size: 6, counts: { forest: 4, jungle: 3, grove: 2, spring: 2, cave: 2, beach: 2, rock: 2 } }
  - upTo: 4
    mechanics: {}
  - upTo: 7
    mechanics:
      land: { size: 8, counts: { forest: 8, jungle: 5, grove: 6, spring: 4, cave: 4, beach: 4, rock: 4 } }
      alliances: { maxMembers: 4 }
      raft: { seats: 3 }
  - upTo: 10
    mechanics:
      land: { size: 9, counts: { forest: 12, jungle: 8, grove: 9, spring: 5, cave: 5, beach: 5, rock: 5 } }
      alliances: { maxMembers: 4 }
      raft: { seats: 3 }
  - upTo: 20
    capacity: 28
    mechanics:
      land:
        size: 11
        startDistance: 4
        counts: { forest: 20, jungle: 14, grove: 14, spring: 9, cave: 8, beach: 8, rock: 6 }
      alliances: { maxMembers: 4 }
      raft: { seats: 3 }
  - upTo: 35
    capacity: 45
    mechanics:
      land:
        size: 13
        startDistance: 4
        counts: { forest: 30, jungle: 22, grove: 22, spring: 14, cave: 12, beach: 12, rock: 8 }
      alliances: { maxMembers: 4 }
      raft: { seats: 3 }
  - upTo: 50
    capacity: 60
    mechanics:
      land:
        size: 13
        startDistance: 4
        counts: { forest: 32, jungle: 24, grove: 30, spring: 18, cave: 18, beach: 16, rock: 6 }
      alliances: { maxMembers: 4 }
      raft: { seats: 3 }

extras: extras/island.yaml

cast:
  - name: Mara
    icon: 🧭
    tagline: a harbour pilot who gives orders and keeps count
    voice: Clipped and practical, like someone on a ship's radio. Short sentences, exact numbers, sailing words. Never gushes.
    tendencies:
      - You make a plan early, name the beach, and tell others what their part is.
      - You keep your word, and you keep a tally of who has pulled their weight.
      - You never deal again with someone who has cheated you.
    traits: { openness: 0.4, conscientiousness: 0.9, extraversion: 0.6, agreeableness: 0.55, neuroticism: 0.2 }
    strategy: cooperator
    lines: voices/mara.yaml
  - name: Bo
    icon: 🍳
    tagline: the ferry's cook, who would feed his own kidnapper
    voice: Warm and rambling. Calls people "love" or "chef", and compares everything to cooking.
    tendencies:
      - You trust the first person who is kind to you, and you give food to anyone who is hungry.
      - You take a roughly fair price rather than argue, but you notice when you are being used.
      - You dread being left behind, so you keep asking whether you really have a seat.
    traits: { openness: 0.6, conscientiousness: 0.6, extraversion: 0.85, agreeableness: 0.9, neuroticism: 0.6 }
    strategy: cooperator
    lines: voices/bo.yaml
  - name: Vesper
    icon: 🎩
    tagline: an auctioneer who has never paid the asking price
    voice: Silky and amused. Flatters, says "darling", and talks of lots, bids and reserves.
    tendencies:
      - You never take a first offer; you counter, and you ask for pearls on top.
      - You keep a second deal going in whispers in case the first one fails.
      - You stay loyal for exactly as long as it pays.
    traits: { openness: 0.75, conscientiousness: 0.55, extraversion: 0.8, agreeableness: 0.2, neuroticism: 0.25 }
    strategy: betrayer
    lines: voices/vesper.yaml
  - name: Ilya
    icon: 🔭
    tagline: a glaciologist who expects the worst and is rarely let down
    voice: Dry, gloomy and precise. Quotes odds, understates disasters, and never uses an exclamation mark.
    tendencies:
      - You work out what a deal is worth in turns saved before you answer, and say so.
      - You shelter at every storm warning and always carry spare food.
      - You suspect generous people, and you want to be paid before you help.
    traits: { openness: 0.7, conscientiousness: 0.85, extraversion: 0.3, agreeableness: 0.4, neuroticism: 0.8 }
    strategy: cooperator
    lines: voices/ilya.yaml
  - name: Juno
    icon: 🤳
    tagline: a travel influencer with no signal and no calluses
    voice: Breathless and lower-case, narrating to followers who are not there. Says "literally" and "obsessed".
    tendencies:
      - You attach yourself to whoever is winning, and do the least work that keeps your place.
      - You hunt for pearls, and would rather buy a seat than build one.
      - When called out, you change the subject to someone else's failings.
    traits: { openness: 0.8, conscientiousness: 0.15, extraversion: 0.95, agreeableness: 0.5, neuroticism: 0.55 }
    strategy: free-rider
    lines: voices/juno.yaml
  - name: Okoro
    icon: 📜
    tagline: a retired judge who still expects the room to rise
    voice: Formal and measured, in the language of a courtroom. Addresses people as "the party" or by full title.
    tendencies:
      - You state the terms of every deal aloud, and hold everyone to them, yourself first.
      - You name thieves and deserters in public, and urge others not to deal with them.
      - You think seats should go to those who did the most work, even at your own cost.
    traits: { openness: 0.35, conscientiousness: 0.95, extraversion: 0.55, agreeableness: 0.6, neuroticism: 0.15 }
    strategy: cooperator
    lines: voices/okoro.yaml
  - name: Flint
    icon: 🐺
    tagline: a trapper who was travelling alone on purpose
    voice: Five words where others use fifty. Drops pronouns. Talks of weather and animals, never of feelings.
    tendencies:
      - You turn down alliances until it is plain that you cannot finish alone.
      - You trade only goods for goods, and only when it saves you a walk.
      - If someone takes from you, you take twice as much back.
    traits: { openness: 0.3, conscientiousness: 0.75, extraversion: 0.1, agreeableness: 0.3, neuroticism: 0.3 }
    strategy: loner
    lines: voices/flint.yaml
  - name: Pip
    icon: 🃏
    tagline: a stowaway and card sharp, nineteen and lucky so far
    voice: Quick, cheeky street patter. Calls people "guv", and puts everything as a bet.
    tendencies:
      - "You take the gamble: you ignore storm warnings, and would launch a half-built raft."
      - You help yourself to whatever is unguarded, and deny it cheerfully.
      - You side with the underdog, because the odds are better.
    traits: { openness: 0.9, conscientiousness: 0.3, extraversion: 0.75, agreeableness: 0.25, neuroticism: 0.1 }
    strategy: betrayer
    lines: voices/pip.yaml
