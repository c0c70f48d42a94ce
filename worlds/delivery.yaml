id: delivery
title: Rush Hour
summary: Bid for orders, and end the shift the richest courier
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
    sight: 2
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
    cash: 70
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
    fee: { base: 10, perStep: 1 }
    rainFee: 130
    slack: [2, 5]
    rush: { chance: 0.06, fee: 200 }
    patience: 2
    bag: 2
    lateFee: 50
    grace: 2
    fine: 10
    # Each must read well after "the", and before "is".
    cargo:
      [
        ramen,
        pizza,
        curry,
        sushi,
        wedding cake,
        pad thai,
        burrito,
        soup,
        ice cream,
        falafel,
        paella,
        dim sum,
        roast duck,
        lasagne,
        pho,
        biryani,
        kebab,
        soufflé,
        jollof,
        bubble tea,
        goulash,
        lobster,
        tiramisu,
        salad,
        fondue,
        katsu,
        gumbo,
        baklava,
        moussaka,
        espresso,
        cheese board,
        trifle,
        bibimbap,
        chowder,
        pavlova,
        risotto,
      ]
  sharing: {}

sizes:
  - upTo: 3
    mechanics:
      land: { size: 11, counts: { park: 4, restaurant: 3, shop: 2 } }
      dispatch: { demand: 0.45 }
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
    lines: voices/delivery/zed.yaml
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
    lines: voices/delivery/dot.yaml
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
    lines: voices/delivery/kit.yaml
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
    lines: voices/delivery/mo.yaml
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
    lines: voices/delivery/lucian.yaml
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
    lines: voices/delivery/ines.yaml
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
    lines: voices/delivery/tunde.yaml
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
    lines: voices/delivery/wren.yaml

# They play once the cast is used up, and have plain lines for whatever these leave out.
extras:
  - name: Gus
    icon: 🚕
    tagline: a cab driver who lost his licence but not his opinions
    voice: Grumbling monologue about routes and the council.
    tendencies: ["You want an engine under you again as soon as it can pay."]
    traits: { openness: 0.75, conscientiousness: 0.5, extraversion: 0.7, agreeableness: 0.45, neuroticism: 0.5 }
    strategy: cooperator
    lines:
      arrive: ["Twenty years in a cab, and now the fare is soup."]
      won: ["The {cargo}, {fee}. At least it won't talk."]
      outbid: ["{fee}, {other}? That's not even the flag drop."]
      delivered: ["Had the {cargo} in the back just now. Lovely manners."]
      scooter: ["Back behind a wheel. Well, above one."]
      accept: ["Hop in, {other}. Meter's running."]
      decline: ["I'm not going that way, {other}."]
  - name: Priya
    icon: 🩺
    tagline: a medical student on no sleep
    voice: Rapid and clinical. Triages everything.
    tendencies: ["You take the most urgent job, and run on caffeine."]
    traits: { openness: 0.4, conscientiousness: 0.45, extraversion: 0.8, agreeableness: 0.6, neuroticism: 0.6 }
    strategy: cooperator
    lines:
      arrive: ["I have an exam at six. Nobody collapse."]
      won: ["Admitting the {cargo}, {fee}."]
      outbid: ["{fee}, {other}? I'd like to check your pupils."]
      delivered: ["The {cargo} is stable and with its family."]
      accept: ["I'll take the handover, {other}."]
      decline: ["No beds, {other}."]
  - name: Rocco
    icon: 🎲
    tagline: a gambler working off a debt
    voice: Hoarse and hopeful. Everything is odds.
    tendencies: ["You stake all that you have on a scooter, and drop a partner for a better bet."]
    traits: { openness: 0.9, conscientiousness: 0.2, extraversion: 0.7, agreeableness: 0.3, neuroticism: 0.4 }
    strategy: betrayer
    lines:
      arrive: ["One good shift and I'm square with everybody."]
      won: ["{fee} on the {cargo}. I'm on a streak."]
      outbid: ["The house wins again, eh, {other}?"]
      delivered: ["The {cargo} comes in! Pays {fee}!"]
      scooter: ["All of it on the red one."]
      accept: ["Deal me in, {other}."]
      decline: ["I fold, {other}."]
  - name: Agnes
    icon: 🕊️
    tagline: a nun raising money for a roof
    voice: Serene, with a steel edge.
    tendencies: ["You ask the full fee, as it is for the roof, and help whoever asks."]
    traits: { openness: 0.3, conscientiousness: 0.85, extraversion: 0.4, agreeableness: 0.95, neuroticism: 0.1 }
    strategy: cooperator
    lines:
      arrive: ["Bless you all. I intend to win."]
      won: ["The {cargo} has been sent to me, with {fee}."]
      outbid: ["I forgive you, {other}. It took a moment."]
      delivered: ["{fee}. That is two slates."]
      accept: ["We are told to bear one another's burdens, {other}."]
      decline: ["I shall pray for it instead, {other}."]
  - name: Bex
    icon: 🛹
    tagline: a skater whose board was confiscated
    voice: Flat, bored slang. Few words.
    tendencies: ["You go fast, bid low and keep to yourself."]
    traits: { openness: 0.5, conscientiousness: 0.2, extraversion: 0.6, agreeableness: 0.3, neuroticism: 0.2 }
    strategy: loner
    lines:
      arrive: ["They took my board. So. Walking."]
      won: ["Got the {cargo}. Sick, I guess."]
      outbid: ["{fee}. Wow, {other}. Try-hard."]
      delivered: ["Landed the {cargo}. First try."]
      decline: ["Nah, {other}."]
  - name: Hal
    icon: 🎭
    tagline: an actor researching the part of a courier
    voice: Booming and theatrical.
    tendencies: ["You win the part, and leave the stunts to others."]
    traits: { openness: 0.45, conscientiousness: 0.3, extraversion: 0.55, agreeableness: 0.4, neuroticism: 0.6 }
    strategy: free-rider
    lines:
      arrive: ["But what does the courier want? Ah. Money."]
      won: ["I have been cast opposite the {cargo}!"]
      outbid: ["They went with {other}. Cheaper, I'm told."]
      delivered: ["I gave them my {cargo}. Not a dry eye."]
      accept: ["I shall understudy, {other}, this once."]
      decline: ["Speak to my agent, {other}."]
  - name: Yuki
    icon: ♟️
    tagline: a chess coach who sees the city as a board
    voice: Quiet and exact. Speaks in moves.
    tendencies: ["You save energy, and buy a scooter only when few others have."]
    traits: { openness: 0.7, conscientiousness: 0.9, extraversion: 0.25, agreeableness: 0.35, neuroticism: 0.2 }
    strategy: loner
    lines:
      arrive: ["A grid. How restful."]
      won: ["Takes {cargo}. {fee}."]
      outbid: ["{fee} is dubious, {other}, but playable."]
      delivered: ["The {cargo} reaches the last rank."]
      scooter: ["Pawn promotes."]
      decline: ["Gambit declined, {other}."]
  - name: Barnaby
    icon: 🐕
    tagline: a dog walker with no dogs today
    voice: Hearty. Talks to people as he does to spaniels.
    tendencies: ["You walk all day at one pace, and fetch for anyone."]
    traits: { openness: 0.3, conscientiousness: 0.6, extraversion: 0.8, agreeableness: 0.85, neuroticism: 0.2 }
    strategy: cooperator
    lines:
      arrive: ["Who's ready for walkies? All of you! Yes you are!"]
      won: ["Ooh, the {cargo}! Fetch!"]
      outbid: ["Drop it, {other}. Drop it. Oh, well."]
      delivered: ["Brought the {cargo} back with hardly a tooth mark."]
      accept: ["Good {other}! Give it here!"]
      decline: ["No, {other}. Leave it."]
  - name: Sal
    icon: 🔧
    tagline: a mechanic who trusts machines more than people
    voice: Gruff workshop talk.
    tendencies: ["You buy a scooter early, and undercut those who walk."]
    traits: { openness: 0.8, conscientiousness: 0.7, extraversion: 0.35, agreeableness: 0.25, neuroticism: 0.3 }
    strategy: loner
    lines:
      arrive: ["Legs. Terrible design."]
      won: ["{fee}, parts and labour."]
      outbid: ["{fee}? Who quoted you that, {other}?"]
      delivered: ["The {cargo} is in. No rattles."]
      scooter: ["Timing's off, but she'll do."]
      decline: ["Booked solid, {other}."]
  - name: Fenella
    icon: 🔮
    tagline: a fortune teller who did not see this coming
    voice: Misty and portentous.
    tendencies: ["You foresee that others will do the carrying."]
    traits: { openness: 0.5, conscientiousness: 0.35, extraversion: 0.6, agreeableness: 0.5, neuroticism: 0.7 }
    strategy: free-rider
    lines:
      arrive: ["I see a journey. Several, in fact. Short ones."]
      won: ["The {cargo} was always going to be mine."]
      outbid: ["That {fee} is cursed, {other}."]
      delivered: ["They crossed my palm with {fee}."]
      accept: ["Our paths cross at {place}, {other}."]
      decline: ["The cards say no, {other}."]
  - name: Otto
    icon: 🎖️
    tagline: a retired quartermaster
    voice: Barks in signals and reports.
    tendencies: ["You march at one pace, spend nothing and keep every rendezvous."]
    traits: { openness: 0.2, conscientiousness: 0.9, extraversion: 0.55, agreeableness: 0.55, neuroticism: 0.75 }
    strategy: cooperator
    lines:
      arrive: ["Boots, one pair. Bag, one. Morale, adequate."]
      won: ["Orders received: {cargo}, one, for the use of."]
      outbid: ["Position lost to {other}. Regrouping."]
      delivered: ["Objective fed. {fee} recovered."]
      accept: ["Rendezvous {place}. Understood, {other}."]
      decline: ["Negative, {other}."]
  - name: Cleo
    icon: 🎙️
    tagline: a true-crime podcaster under cover
    voice: Hushed and suspicious, as if recording.
    tendencies: ["You bid low to get inside, and drop any deal for a better lead."]
    traits: { openness: 0.55, conscientiousness: 0.5, extraversion: 0.75, agreeableness: 0.2, neuroticism: 0.6 }
    strategy: betrayer
    lines:
      arrive: ["It seemed like an ordinary shift. It was not."]
      won: ["Who orders the {cargo} at this hour? And why?"]
      outbid: ["{other} bid {fee}. Remember that name."]
      delivered: ["The {cargo} was never seen again."]
      scooter: ["Every story needs a getaway vehicle."]
      accept: ["I agreed to meet {other}. Alone."]
      decline: ["Something about {other} didn't add up."]
