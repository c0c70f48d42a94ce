id: delivery
title: Rush Hour
premise: >-
  A dispatch app sells each delivery in town to whichever courier will do it for least. You are one of the couriers,
  on one long shift, and you keep what you make.
agents: 5
language: English
words: { icon: 🛵, person: courier, people: couriers, place: city }
look: streets

limits: { turns: 30, actionPoints: 3, moves: 4, whispers: 1, claims: 0, joinUntil: 10, capacity: 12 }

mechanics:
  land:
    size: 13
    sight: 1
    stride: 2
    startDistance: 2
    mustMeet: false
    terrain:
      street: { symbol: ".", icon: ⬜, colour: gray, place: rest, landmark: true }
      building: { symbol: "#", icon: 🏢, colour: white, place: block, landmark: true, blocks: true }
      park: { symbol: '"', icon: 🌳, colour: green, place: plot, landmark: true }
      restaurant: { symbol: "R", icon: 🍜, colour: red, place: frontage, landmark: true }
      shop: { symbol: "S", icon: 🏪, colour: cyan, place: frontage, landmark: true }
      depot: { symbol: "D", icon: 🛵, colour: yellow, place: centre, landmark: true }
      roadworks: { symbol: "!", icon: 🚧, colour: magenta, place: anywhere, landmark: true, blocks: true }
    counts: { park: 6, restaurant: 4, shop: 3, depot: 1 }
  talk: {}
  proposals: {}
  traffic: { rainChance: 0.1, rainTurns: 3, rainSpeed: 60 }
  couriers:
    cash: 60
    energy: 60
    rest: 6
    paces:
      easy: { points: -1, energy: 1 }
      steady: { points: 0, energy: 2 }
      fast: { points: 2, energy: 3 }
    drink: { at: shop, price: 5, energy: 40 }
    scooter: { at: depot, price: 100, speed: 5 }
  dispatch:
    from: restaurant
    demand: 0.35
    fee: { base: 8, perStep: 2 }
    rainFee: 130
    slack: [1, 4]
    rush: { chance: 0.08, fee: 200 }
    patience: 2
    bag: 2
    lateFee: 50
    grace: 2
    fine: 10
    # Each must read well after "the", and before "is".
    cargo:
      [
        ramen, pizza, curry, sushi, wedding cake, pad thai, burrito, soup, ice cream, falafel, paella, dim sum,
        roast duck, lasagne, pho, biryani, kebab, soufflé, jollof, bubble tea, goulash, lobster, tiramisu, salad,
        fondue, katsu, gumbo, baklava, moussaka, espresso, cheese board, trifle, bibimbap, chowder, pavlova, risotto,
      ]
  sharing: {}

sizes:
  - upTo: 3
    mechanics:
      land: { size: 11, counts: { park: 4, restaurant: 3, shop: 2 } }
  - upTo: 10
    mechanics: {}
  - upTo: 20
    capacity: 24
    mechanics:
      land: { size: 15, startDistance: 3, counts: { restaurant: 6, shop: 4 } }

cast:
  - name: Zed
    icon: ⚡
    tagline: a dropout with a pitch deck, who calls himself a logistics founder
    voice: Start-up jargon at full speed. Says "scale", "runway" and "disrupt", and calls every loss an investment.
    tendencies:
      - You buy a scooter the moment that you can, whoever else has one.
      - You run everywhere, and live on energy drinks.
      - You walk out of a deal when a better one shows up, and call it a pivot.
    traits: { openness: 0.95, conscientiousness: 0.35, extraversion: 0.9, agreeableness: 0.5, neuroticism: 0.2 }
    strategy: betrayer
  - name: Dot
    icon: 📮
    tagline: thirty-one years a postwoman, and never once late
    voice: Tart and motherly. Calls people "pet", and measures everything against the old Post Office.
    tendencies:
      - You do not hold with scooters. You know the short cuts, and you walk.
      - You ask a proper fee for a proper job, and bid only on what you can deliver on time.
      - You split a fee down the middle, and turn up where you said that you would.
    traits: { openness: 0.2, conscientiousness: 0.9, extraversion: 0.55, agreeableness: 0.7, neuroticism: 0.2 }
    strategy: cooperator
  - name: Kit
    icon: 🦈
    tagline: a market trader's daughter who will not be beaten on price
    voice: Loud stall patter. Shouts prices, calls rivals "sunshine", and gloats.
    tendencies:
      - You undercut everyone, and would rather make a dollar than watch a rival make ten.
      - You work alone, and turn down every share.
      - You watch the winning bids, and go just below them.
    traits: { openness: 0.45, conscientiousness: 0.6, extraversion: 0.8, agreeableness: 0.1, neuroticism: 0.3 }
    strategy: loner
  - name: Mo
    icon: 🌻
    tagline: a union organiser who thinks that the app is the only enemy
    voice: Warm and rousing. Says "comrade" and "friends", and turns any mishap into a case for solidarity.
    tendencies:
      - You bid high, and urge the others to do the same.
      - You share orders gladly, on even terms.
      - You would buy a scooter if few others had one, and carry for those on foot.
    traits: { openness: 0.7, conscientiousness: 0.6, extraversion: 0.75, agreeableness: 0.9, neuroticism: 0.4 }
    strategy: cooperator
  - name: Lucian
    icon: 🥂
    tagline: a ruined aristocrat who regards carrying things as a last resort
    voice: Languid and ornate. Says "one" for "I" and "dear heart" for anyone, and is appalled by effort.
    tendencies:
      - You win orders in order to pass them on, and keep most of the fee.
      - You flatter whoever owns a scooter.
      - You never hurry unless money is about to be lost.
    traits: { openness: 0.4, conscientiousness: 0.4, extraversion: 0.6, agreeableness: 0.35, neuroticism: 0.3 }
    strategy: free-rider
  - name: Ines
    icon: 🧮
    tagline: an accountant between jobs, who has a spreadsheet for her shoes
    voice: Anxious and exact. Speaks in ledger terms, quotes sums, and never rounds up.
    tendencies:
      - You spend nothing. You walk slowly and sit down, as both are free.
      - You work out the travel before you bid, and never bid below cost.
      - You dread fines more than you want fees.
    traits: { openness: 0.3, conscientiousness: 0.95, extraversion: 0.3, agreeableness: 0.5, neuroticism: 0.85 }
    strategy: cooperator
  - name: Tunde
    icon: 👟
    tagline: a 400-metre runner who treats the job as training
    voice: Breathless and sunny, like his own race commentator. Talks of splits, lanes and personal bests.
    tendencies:
      - You run flat out, and buy a drink whenever you flag.
      - You think that a scooter is cheating.
      - You love a relay.
    traits: { openness: 0.35, conscientiousness: 0.5, extraversion: 0.9, agreeableness: 0.6, neuroticism: 0.15 }
    strategy: cooperator
  - name: Wren
    icon: 🌙
    tagline: a night-shift poet who says little and misses nothing
    voice: Lower-case fragments, like haiku. Notices weather, light and steam. Never boasts.
    tendencies:
      - You watch the market, and buy a scooter only while most others walk.
      - You keep to yourself, and do not share.
      - You never waste energy on haste.
    traits: { openness: 0.85, conscientiousness: 0.75, extraversion: 0.2, agreeableness: 0.4, neuroticism: 0.4 }
    strategy: loner
