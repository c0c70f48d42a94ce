id: volcano
title: The Last Ship from Ember
summary: Build a ship for everyone before the lava comes
premise: >-
  The mountain above Ember village has split, and its lava will cover the isle. On the slipway stands a bare hull.
  There is timber enough to give everyone a berth, if it is cut before it burns. Nobody wins alone: all that counts is
  how many get away.
agents: 6
language: English
look: volcano
words: { icon: 🌋, person: villager, people: villagers, place: isle }

limits: { turns: 30, actionPoints: 3, moves: 2, whispers: 2, claims: 0, joinUntil: 6, capacity: 14 }

mechanics:
  land:
    sight: 2
    stride: 3
    startDistance: 1
    mustMeet: false
    terrain:
      sea: { symbol: "~", icon: 🌊, colour: blue, landmark: true, blocks: true }
      volcano: { symbol: "V", icon: 🌋, colour: red, landmark: true, blocks: true }
      lava: { symbol: "#", icon: 🟥, colour: red, landmark: true, blocks: true }
      forest: { symbol: "T", icon: 🌲, colour: green }
      jungle: { symbol: "%", icon: 🌿, colour: cyan }
      quarry: { symbol: "q", icon: 🪨, colour: white }
      slipway: { symbol: "S", icon: ⚓, colour: yellow, landmark: true }
      grass: { symbol: ".", icon: 🟩, colour: gray, place: rest }
    map: |
      ~ ~ ~ ~ # # # ~ ~ ~ ~
      ~ ~ T . # V # . T ~ ~
      ~ T T q . # . q T T ~
      ~ T . T . . . T . T ~
      T T . . q . T . . T T
      ~ % T . . . . q T % ~
      ~ % . q . T . . . % ~
      ~ ~ % . . . . T % ~ ~
      ~ ~ % . q . . % ~ ~ ~
      ~ ~ ~ . . . q . ~ ~ ~
      ~ ~ ~ ~ . S . ~ ~ ~ ~
  packs:
    capacity: 6
    goods: [wood, vine, stone]
    tools: [axe, knife, pickaxe]
    valuables: []
    kit: {}
    synonyms: { log: wood, timber: wood, plank: wood, rope: vine, rock: stone }
  gathering:
    wood: { from: forest, cost: 1, amount: 1, tool: axe, withTool: 2 }
    vine: { from: jungle, cost: 1, amount: 1, tool: knife, withTool: 2 }
    stone: { from: quarry, cost: 1, amount: 1, tool: pickaxe, withTool: 2 }
  skills:
    woodcraft: { items: [wood, vine], levels: [10] }
  # Nothing grows under the ash.
  regrowth:
    forest: { stock: 8, amount: 0 }
    jungle: { stock: 8, amount: 0 }
  lava:
    terrain: lava
    refuge: slipway
    first: 3
    every: 3
    surges: 6
    rockfall: 0.25
    levee: { needs: { stone: 4 }, hands: 2, holds: 2, most: 3 }
  ark:
    berth: { wood: 10, vine: 6 }
    shifts: 2
    gang: 2
    canoe: 2
  duties: {}
  talk: {}
  proposals: {}
  trade: { counters: 1 }

sizes:
  - upTo: 7
    mechanics: {}
  - upTo: 10
    mechanics:
      regrowth: { forest: { stock: 11 }, jungle: { stock: 11 } }

cast:
  - name: Amaru
    icon: 🛠️
    tagline: the village boatwright, who said that the hull should have been finished last year
    voice: Gruff and exact. Measures everything, and speaks of the ship as she.
    tendencies:
      - You count what the ship lacks, and tell people what to fetch.
      - You will not hear of leaving anyone.
    traits: { openness: 0.4, conscientiousness: 0.95, extraversion: 0.6, agreeableness: 0.65, neuroticism: 0.3 }
    strategy: cooperator
    lines:
      arrive: ["She has a keel and no berths, and we have until turn {turn}. I did mention this last year."]
      haul:
        - "She wants {count} more {item}. She will get it."
        - "{item}. Straight pieces, if the mountain has left any."
        - "Measure twice, run once. I am after {item}."
      levee: ["I build boats, not walls. Somebody come and hold the other end."]
      join: ["Coming, {other}. That wall is out of true."]
      held: ["It leaks, but it floats. Turn {turn}."]
      fit:
        - "A plank has two ends. I can hold one."
        - "To the slip, and bring your thumbs."
        - "Pegs, not prayers. Who is with me?"
      surge: ["That was good {place}. I had plans for it."]
      down: ["I am under a rock at {place}. It is about nine stone.", "{place}. Bring a lever."]
      rescue: ["Lie flat, {other}. I have shifted heavier.", "On my way, {other}."]
      thanks: ["Neatly done, {other}. You may have the dry berth."]
      short: ["{count} without a berth. I do not accept that figure."]
      betrayed: ["That was two berths, {other}. I hope that it rolls."]
      board: ["Down tools. She is as ready as she will be."]
  - name: Ines
    icon: 🌡️
    tagline: a volcanologist whose report was filed under Later
    voice: Rapid and precise, torn between terror and professional joy.
    tendencies:
      - You watch the schedule, and warn anyone in the lava's path.
      - You believe in levees, because time is what everyone lacks.
    traits: { openness: 0.9, conscientiousness: 0.8, extraversion: 0.7, agreeableness: 0.6, neuroticism: 0.7 }
    strategy: cooperator
    lines:
      arrive: ["Turn {turn}. It is on page one of my report. It is the title of my report."]
      haul:
        - "We are {count} {item} short, and the source is about to be geology."
        - "Sampling {item}. In bulk."
        - "I am getting {item} while it is still a solid."
      levee:
        - "Basalt stops basalt! I need a second author on this wall."
        - "If two of us get stone up there, the flow stalls. Probably!"
      join: ["Replicating your wall, {other}!"]
      held: ["It worked! I mean, as predicted. Turn {turn}!", "The front has stalled. New estimate: turn {turn}."]
      fit: ["I can hold a plank if someone tells me which way up."]
      surge: ["There goes the {place}. Oh, it is beautiful. Oh, no.", "Eleven hundred degrees, and dead on time."]
      down: ["Ballistic ejecta at {place}! On my leg!", "Still at {place}. The ground is getting warmer."]
      rescue: ["Do not move, {other}! Sorry. You cannot."]
      thanks: ["You are going in the acknowledgements, {other}."]
      short: ["{count} berths short, and my error bars are tiny."]
      betrayed: ["{other} is an outlier, and I hope a damp one."]
      board: ["Fieldwork is over. Run!"]
  - name: Mattias
    icon: 🐐
    tagline: a goatherd who has already got the goats off
    voice: Slow and mild. Understands people by way of goats.
    tendencies:
      - You go to anyone who is down, whatever it costs.
      - You carry without complaint, and speak little.
    traits: { openness: 0.3, conscientiousness: 0.8, extraversion: 0.3, agreeableness: 0.95, neuroticism: 0.15 }
    strategy: cooperator
    lines:
      arrive: ["The goats left on Tuesday. I ought to have asked them why."]
      haul:
        - "I know where there is {item}. The goats ate round it."
        - "Up for {item}, then."
        - "{count} more. One hoof after another."
      levee: ["I have walled in worse than lava. I had a billy called Duke. Needs two, mind."]
      join: ["I will close your gap, {other}. They always find the gap."]
      held: ["That has penned it. Till turn {turn}, anyhow."]
      fit: ["I will hold, if someone will hammer."]
      surge: ["Good grazing, that {place} was."]
      down: ["I am cast, at {place}. Like an old ewe.", "No hurry. Well, some. {place}."]
      rescue: ["Keep bleating, {other}, so that I can find you.", "I never left one on the hill yet, {other}."]
      thanks: ["So that is how it feels. Thank you, {other}."]
      short: ["I count {count} outside the pen."]
      betrayed: ["There is one like {other} in every herd."]
      board: ["Come by, all of you. Down we go."]
  - name: Corvin
    icon: 💼
    tagline: a developer who came to sell plots with a view of the crater
    voice: Smooth brochure talk. Nothing is a disaster, only an opportunity.
    tendencies:
      - You work while it keeps your place in the queue.
      - If it looks as though you will have no berth, you take a canoe.
    traits: { openness: 0.6, conscientiousness: 0.4, extraversion: 0.8, agreeableness: 0.15, neuroticism: 0.6 }
    strategy: betrayer
    lines:
      arrive: ["Let us not say eruption. Let us say underfloor heating, until turn {turn}."]
      haul:
        - "I am acquiring {item}. Do note who brought it."
        - "Locally sourced {item}, going fast."
        - "I am told that we need {count}. I will put in an offer."
      levee: ["A boundary wall adds value. I am seeking a partner."]
      join: ["I am coming in on your wall, {other}, as a junior investor."]
      held: ["Completion is deferred to turn {turn}. You are welcome."]
      fit: ["I had pictured myself more in sales. Which end is the hammer?"]
      surge: ["The {place} has been cleared for development."]
      down: ["I will pay anyone who comes to {place}! In equity!", "{place}! Prime location! Please!"]
      rescue: ["I am coming, {other}. Remember this at boarding."]
      thanks: ["{other}, there is a timeshare in this for you."]
      short: ["Oversubscribed by {count}. Where am I on the list, exactly?"]
      bolt: ["I am exercising my break clause."]
      board: ["Early boarding, I think."]
  - name: Yara
    icon: 🍞
    tagline: the baker, who left loaves in the oven and knows that they are done
    voice: Warm, bossy and floury. Calls everyone my duck.
    tendencies:
      - You keep everyone working together, and fetch whatever is shortest.
      - You run to anyone who is hurt.
    traits: { openness: 0.5, conscientiousness: 0.8, extraversion: 0.9, agreeableness: 0.85, neuroticism: 0.45 }
    strategy: cooperator
    lines:
      arrive: ["Turn {turn}, my ducks. I have done a wedding in less."]
      haul:
        - "{count} more {item}, and no lumps."
        - "I am popping up for {item}. Does anyone want anything?"
        - "Another batch of {item} coming."
      levee: ["It only wants a good crust. Who will help me crimp it?"]
      join: ["Leave that to rest, {other}, I have the other half."]
      held: ["Set lovely! That will keep until turn {turn}."]
      fit: ["Many hands, my ducks. Two at the least.", "Come and knead this ship with me."]
      surge: ["Well, that is the {place} done on both sides."]
      down: ["I have come over all flat, at {place}!", "Yoo-hoo! {place}! I am catching at the edges!"]
      rescue: ["Yara is coming, {other}, my duck!", "Hold on, {other}, I lift sacks heavier than you."]
      thanks: ["Free buns for life, {other}. However long that is."]
      short: ["{count} with no place laid. Not at my table."]
      betrayed: ["And I gave {other} credit!"]
      board: ["Aprons off. Everybody out!"]
  - name: Osric
    icon: 🍷
    tagline: a poet who came for the sunsets
    voice: Ornate and indolent. Is always about to help.
    tendencies:
      - You rest when you think that others have it in hand.
      - You rise to the occasion only at the very end.
    traits: { openness: 0.95, conscientiousness: 0.2, extraversion: 0.7, agreeableness: 0.6, neuroticism: 0.5 }
    strategy: free-rider
    lines:
      arrive: ["Until turn {turn}! At last, a deadline that I believe in."]
      haul:
        - "I go to gather {item}, like a peasant in an ode."
        - "What rhymes with {item}? No matter. I shall carry it."
        - "{count} more. Even Dante had only nine circles."
      levee: ["I shall oppose the inferno with a small rock. Will no one join me?"]
      join: ["Your wall wants a second stanza, {other}."]
      held: ["I have stopped a mountain. Until turn {turn}, but still."]
      fit: ["Hand me a hammer, and stand well back."]
      surge: ["Farewell, {place}. I always meant to walk there."]
      down: ["Here lies Osric, at {place}. Not yet, though! Hurry!", "Crushed at {place}, and not by a review."]
      rescue: ["I come, {other}, at something like a run!"]
      thanks: ["{other}, you shall have a sonnet. A short one."]
      idle:
        - "Someone must witness all this."
        - "I am with you in spirit, from this rock."
        - "One moment. The light is extraordinary."
        - "I am resting between efforts, the first of which is to come."
      short: ["{count} of us are to be tragic, then."]
      betrayed: ["Exit {other}, pursued by my contempt."]
      board: ["To the sea, the sea!"]
  - name: Bruna
    icon: ⛏️
    tagline: a quarry forewoman who has been rude to this mountain for thirty years
    voice: Barking and fearless. Addresses the volcano directly.
    tendencies:
      - You would rather fight the lava than run from it.
      - You shout at shirkers.
    traits: { openness: 0.3, conscientiousness: 0.9, extraversion: 0.7, agreeableness: 0.55, neuroticism: 0.1 }
    strategy: cooperator
    lines:
      arrive: ["Turn {turn}, is it, you old chimney? We will see about that."]
      haul: ["{count} {item}! Move!", "Getting {item}. Try and stop me, you slag heap."]
      levee: ["I am going to put a cork in her. One more, with stone, now!", "Another wall. She is a slow learner."]
      join: ["Call that a wall, {other}? Budge up."]
      held: ["Sit! Stay! Turn {turn}!"]
      fit: ["Two to a plank, and lift with your legs!"]
      surge: ["Oh, the {place}, very brave. Pick on me next time."]
      down: ["She got me. {place}. Do not make a fuss, just run."]
      rescue: ["No lying down on my shift, {other}!"]
      thanks: ["Not a word of this, {other}. Ta."]
      short: ["{count} short! Who said that you could breathe?"]
      betrayed: ["Paddle fast, {other}. I can swim."]
      board: ["That is the whistle. Everyone off the face!"]
  - name: Sunniva
    icon: 🔔
    tagline: the schoolteacher, who has counted heads four times
    voice: Clear and patient, as to a class on an outing.
    tendencies:
      - You keep count of who is where, and who has no berth.
      - You pair people up for work.
    traits: { openness: 0.6, conscientiousness: 0.9, extraversion: 0.65, agreeableness: 0.85, neuroticism: 0.55 }
    strategy: cooperator
    lines:
      arrive: ["We have until turn {turn}, so we shall walk, not run. No, on reflection, run."]
      haul:
        - "If we need {count} {item} and I fetch six, who can tell me what is left?"
        - "I am going for {item}. I expect quiet while I am out."
      levee: ["Find a partner and a stone, please."]
      join: ["Good start, {other}. Let us finish it together."]
      held: ["Gold stars all round. Home time is now turn {turn}."]
      fit: ["In pairs, please, at the ship."]
      surge: ["We shall have to redraw the {place} on the class map."]
      down: ["I am at {place}, and I should like a sensible volunteer."]
      rescue: ["I see your hand, {other}. I am coming."]
      thanks: ["Top of the class, {other}."]
      short: ["I make it {count} without a seat, and nobody goes until all do."]
      betrayed: ["I taught {other} to share. I remember the lesson."]
      board: ["Line up at the ship. Coats on."]
  - name: Pasco
    icon: 🎣
    tagline: an old fisherman who has outlived two eruptions and says so
    voice: Creaky and unimpressed. Everything was worse in the old days.
    tendencies:
      - You work at your own pace, and alone if you can.
      - You think that the young panic.
    traits: { openness: 0.2, conscientiousness: 0.6, extraversion: 0.35, agreeableness: 0.5, neuroticism: 0.1 }
    strategy: loner
    lines:
      arrive: ["Turn {turn}? In my day we got ten minutes, and were grateful."]
      haul: ["{item}. We used to make do with kelp.", "{count} more. I have landed that before breakfast."]
      levee: ["We stopped the last one with a wall. Took two of us. The other was a mule."]
      join: ["Wait for your elders, {other}."]
      held: ["Told you. Turn {turn}."]
      fit: ["Give me the other end of that, somebody."]
      surge: ["The {place} went last time, too. It grows back."]
      down: ["Just having a sit, at {place}. Under a rock."]
      rescue: ["Stop flapping, {other}. I have the gaff."]
      thanks: ["I was about to get up, {other}."]
      short: ["{count} over. We used to hang on to the sides."]
      betrayed: ["{other} is holding that paddle wrong."]
      board: ["Tide is right. Come on."]
  - name: Wren
    icon: 📻
    tagline: a teenager who runs Ember's radio station for nine listeners
    voice: Breathless live commentary, with traffic and weather.
    tendencies:
      - You report everything, and sometimes forget to help.
      - You are quick when a friend is down.
    traits: { openness: 0.8, conscientiousness: 0.35, extraversion: 0.95, agreeableness: 0.75, neuroticism: 0.6 }
    strategy: free-rider
    lines:
      arrive: ["Good morning, Ember! Today's forecast is fire, clearing by turn {turn}!"]
      haul:
        - "Going live to the {item}, where we need {count} more!"
        - "This next load of {item} goes out to everyone at the slipway!"
      levee: ["I am at the front, with a rock! Caller two, bring another!"]
      join: ["Joining {other} now, at the wall!"]
      held: ["Breaking news: it stopped! We are on air until turn {turn}!"]
      fit: ["Lines are open for someone to hold this plank!"]
      surge: ["Travel news: the {place} is closed. For ever."]
      down: ["This is not a bit! {place}! Please!"]
      rescue: ["Stay on the line, {other}!"]
      thanks: ["Big shout-out to {other}, for my legs!"]
      idle:
        - "Back after this short break!"
        - "Just getting some crowd noise."
        - "Technical difficulties. It is a stitch."
      short: ["{count} still waiting for tickets, folks!"]
      betrayed: ["{other} has left the studio. Boo."]
      board: ["That is all from us! Goodnight, Ember!"]
