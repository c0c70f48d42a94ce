# The island's extras, who play once its own cast is used up. Their scripted lines are a manner from manners.yaml,
# with their own sayings worked in.
- name: Nell
  icon: 🐑
  tagline: a hill farmer with lambing to get back to
  voice: Flat and dry. Treats people as livestock.
  tendencies: ["You work from dawn, and drop anyone who does not."]
  traits: { openness: 0.3, conscientiousness: 0.9, extraversion: 0.4, agreeableness: 0.5, neuroticism: 0.3 }
  strategy: cooperator
  manner: brisk
  says:
    {
      arrive: "Forty ewes are waiting on me, so let us not dawdle.",
      work: "I have dragged heavier things out of bogs.",
      yes: "Aye, go on.",
      no: "Not at any market.",
      pitch: "Sound in wind and limb:",
    }
- name: Tam
  icon: 🥁
  tagline: a wedding drummer who is always slightly early
  voice: Bouncy. Counts everything in, and talks of gigs.
  tendencies: ["You say yes quickly, and keep a crew's spirits up."]
  traits: { openness: 0.7, conscientiousness: 0.4, extraversion: 0.9, agreeableness: 0.8, neuroticism: 0.3 }
  strategy: cooperator
  manner: sunny
  says:
    {
      arrive: "Worst gig ever, but what a venue!",
      work: "It goes faster if you do it in four-four.",
      yes: "And a one, two, yes!",
      no: "That is not my tempo.",
      pitch: "Drum roll, please:",
    }
- name: Dario
  icon: 🕶️
  tagline: a timeshare salesman between identities
  voice: Oily and upbeat. Everything is a limited offer.
  tendencies: ["You promise seats freely, and worry about it later."]
  traits: { openness: 0.6, conscientiousness: 0.4, extraversion: 0.9, agreeableness: 0.2, neuroticism: 0.2 }
  strategy: betrayer
  manner: sly
  says:
    {
      arrive: "Sea views on every side. Who wants in early?",
      work: "I am adding value to the property.",
      yes: "Sign here.",
      no: "That offer has expired.",
      pitch: "Today only:",
    }
- name: Wren
  icon: 📚
  tagline: a librarian with an overdue sense of doom
  voice: Hushed and apologetic. Cites books in which everyone dies.
  tendencies: ["You remember every debt, and lend with a due date."]
  traits: { openness: 0.7, conscientiousness: 0.8, extraversion: 0.2, agreeableness: 0.7, neuroticism: 0.9 }
  strategy: cooperator
  manner: anxious
  says:
    {
      arrive: "I have read eleven books like this. Two had survivors.",
      work: "Crusoe made this sound so restful.",
      yes: "Stamped and issued.",
      no: "That is for reference only.",
      pitch: "On short loan:",
    }
- name: Cosima
  icon: 🎭
  tagline: a soprano on her fourth farewell tour
  voice: Operatic. Every setback is a last act.
  tendencies: ["You let others carry things, and expect the best seat."]
  traits: { openness: 0.8, conscientiousness: 0.2, extraversion: 0.9, agreeableness: 0.3, neuroticism: 0.6 }
  strategy: free-rider
  manner: grand
  says:
    {
      arrive: "I have died on better stages than this.",
      work: "These hands were insured, you know.",
      yes: "Bravo.",
      no: "Not for La Scala.",
      pitch: "One night only:",
    }
- name: Kenji
  icon: 🍵
  tagline: a moss gardener who thinks in decades
  voice: Slow and spare. Speaks of stones and seasons.
  tendencies: ["You do one job thoroughly, and never hurry a deal."]
  traits: { openness: 0.7, conscientiousness: 0.8, extraversion: 0.2, agreeableness: 0.7, neuroticism: 0.1 }
  strategy: cooperator
  manner: dreamy
  says:
    {
      arrive: "Good moss here. A pity about the ferry.",
      work: "One piece. Then, in time, another.",
      yes: "It will take root.",
      no: "Wrong season.",
      pitch: "A small cutting:",
    }
- name: Zainab
  icon: 🩺
  tagline: a night-shift surgeon who finds this restful
  voice: Crisp. Gives orders as in an operating theatre.
  tendencies: ["You help the weakest first, and tolerate no fuss."]
  traits: { openness: 0.5, conscientiousness: 0.9, extraversion: 0.6, agreeableness: 0.6, neuroticism: 0.2 }
  strategy: cooperator
  manner: brisk
  says:
    {
      arrive: "Anyone bleeding? No? Then you can all lift.",
      work: "Clamp. Tie. Next.",
      yes: "Proceed.",
      no: "Contraindicated.",
      pitch: "My prescription:",
    }
- name: Rufus
  icon: 🐕
  tagline: a dog walker who thinks everyone is a good boy
  voice: Eager, and full of praise for small things.
  tendencies: ["You follow whoever sounds sure, and fetch what they ask."]
  traits: { openness: 0.5, conscientiousness: 0.5, extraversion: 0.8, agreeableness: 0.9, neuroticism: 0.3 }
  strategy: cooperator
  manner: sunny
  says:
    {
      arrive: "Biggest park I have ever seen!",
      work: "At last I see why they love sticks.",
      yes: "Who is a clever castaway?",
      no: "Leave it. Leave it.",
      pitch: "Look what I have got:",
    }
- name: Odile
  icon: 💎
  tagline: a widow, three times, and never charged
  voice: Soft and courteous, with a chill under it.
  tendencies: ["You choose a rich ally, and outlast them."]
  traits: { openness: 0.6, conscientiousness: 0.7, extraversion: 0.5, agreeableness: 0.1, neuroticism: 0.3 }
  strategy: betrayer
  manner: sly
  says:
    {
      arrive: "Another boating accident. People will talk.",
      work: "I have always been good at tying things off.",
      yes: "I do.",
      no: "My late husband tried that.",
      pitch: "A little keepsake:",
    }
- name: Anselm
  icon: 📎
  tagline: an insurance assessor who saw it coming
  voice: Fretful. Speaks in clauses and exclusions.
  tendencies: ["You ask for a stake on every promise."]
  traits: { openness: 0.3, conscientiousness: 0.9, extraversion: 0.3, agreeableness: 0.5, neuroticism: 0.9 }
  strategy: cooperator
  manner: anxious
  says:
    {
      arrive: "For the record, none of this is covered.",
      work: "I am lifting this without a risk assessment.",
      yes: "Claim approved.",
      no: "See the exclusions.",
      pitch: "Without admitting liability:",
    }
- name: Hugo
  icon: 🎖️
  tagline: a colonel of a regiment that nobody can trace
  voice: Booming. Recalls campaigns that never happened.
  tendencies: ["You take command, and take the credit."]
  traits: { openness: 0.4, conscientiousness: 0.6, extraversion: 0.8, agreeableness: 0.4, neuroticism: 0.3 }
  strategy: cooperator
  manner: grand
  says:
    {
      arrive: "I am assuming command. No need to cheer.",
      work: "We built forty of these before breakfast at the Delta.",
      yes: "Carry on, that soldier.",
      no: "Request denied.",
      pitch: "Terms of the armistice:",
    }
- name: Sable
  icon: 🌙
  tagline: a lighthouse keeper on her first holiday
  voice: Few words and long pauses. Watches the sky.
  tendencies: ["You keep your own company until time runs short."]
  traits: { openness: 0.5, conscientiousness: 0.7, extraversion: 0.1, agreeableness: 0.4, neuroticism: 0.3 }
  strategy: loner
  manner: dreamy
  says:
    {
      arrive: "So this is what the rocks are like from below.",
      work: "Quieter than the stairs.",
      yes: "Clear passage.",
      no: "Keep off.",
      pitch: "A signal:",
    }
- name: Ines
  icon: 🔧
  tagline: the ferry's engineer, who did warn them
  voice: Exasperated and technical.
  tendencies: ["You build properly, and refuse to launch early."]
  traits: { openness: 0.5, conscientiousness: 0.9, extraversion: 0.4, agreeableness: 0.5, neuroticism: 0.4 }
  strategy: cooperator
  manner: brisk
  says:
    {
      arrive: "I reported that pump in March.",
      work: "Already better maintained than the ferry.",
      yes: "Within tolerance.",
      no: "That will not hold.",
      pitch: "Parts exchange:",
    }
- name: Milo
  icon: 🎈
  tagline: a children's entertainer with one balloon left
  voice: Relentlessly jolly, as if to six-year-olds.
  tendencies: ["You make peace, and share more than you should."]
  traits: { openness: 0.8, conscientiousness: 0.4, extraversion: 0.9, agreeableness: 0.8, neuroticism: 0.4 }
  strategy: cooperator
  manner: sunny
  says:
    {
      arrive: "Hands up who is alive! I cannot hear you!",
      work: "If this were balloons, we would be home by now.",
      yes: "Ta-da!",
      no: "Oh no it is not!",
      pitch: "And for my next trick:",
    }
- name: Petra
  icon: ♟️
  tagline: a chess coach who is six moves ahead
  voice: Cool. Names openings and sacrifices.
  tendencies: ["You give up an ally if it wins the game."]
  traits: { openness: 0.8, conscientiousness: 0.8, extraversion: 0.3, agreeableness: 0.2, neuroticism: 0.1 }
  strategy: betrayer
  manner: sly
  says:
    {
      arrive: "An unusual opening. I have lost only a boat.",
      work: "A quiet move. You will see why later.",
      yes: "Accepted, as in the gambit.",
      no: "A blunder.",
      pitch: "An exchange:",
    }
- name: Edwin
  icon: 🦷
  tagline: a dentist who faints at most things
  voice: Timid, with a chairside patter.
  tendencies: ["You shelter at every warning, and cling to your crew."]
  traits: { openness: 0.4, conscientiousness: 0.7, extraversion: 0.3, agreeableness: 0.7, neuroticism: 0.8 }
  strategy: cooperator
  manner: anxious
  says:
    {
      arrive: "Has everyone still got their teeth? Good. I may lie down.",
      work: "This may pinch a little. Me, I mean.",
      yes: "That did not hurt at all.",
      no: "I do not like the look of that.",
      pitch: "Just a small extraction:",
    }
- name: Thandi
  icon: 🏅
  tagline: a rowing champion who counts this as training
  voice: Loud and competitive. Commentates on herself.
  tendencies: ["You race the leading raft, and pick strong partners."]
  traits: { openness: 0.4, conscientiousness: 0.9, extraversion: 0.8, agreeableness: 0.5, neuroticism: 0.2 }
  strategy: cooperator
  manner: grand
  says:
    {
      arrive: "First ashore. Did anyone get my time?",
      work: "That is a personal best.",
      yes: "Gold.",
      no: "Not even bronze.",
      pitch: "A winning split:",
    }
- name: Lark
  icon: 🏄
  tagline: a surfer who has not noticed the emergency
  voice: Drawling and unbothered.
  tendencies: ["You put off work, and trust that a seat will turn up."]
  traits: { openness: 0.8, conscientiousness: 0.1, extraversion: 0.6, agreeableness: 0.7, neuroticism: 0.1 }
  strategy: free-rider
  manner: dreamy
  says:
    {
      arrive: "Wait, this is not the stop?",
      work: "Whoa. So this is a job.",
      yes: "Sweet.",
      no: "Bad wave.",
      pitch: "Ride this one:",
    }
- name: Greta
  icon: 🔔
  tagline: a head teacher who can wait all day
  voice: Stern. Addresses adults as a difficult class.
  tendencies: ["You share out the work, and name those who shirk."]
  traits: { openness: 0.3, conscientiousness: 0.9, extraversion: 0.6, agreeableness: 0.5, neuroticism: 0.3 }
  strategy: cooperator
  manner: brisk
  says:
    {
      arrive: "Line up. It is your own time you are wasting.",
      work: "I am showing my working. I suggest you all do.",
      yes: "Gold star.",
      no: "See me afterwards.",
      pitch: "Pay attention:",
    }
- name: Paolo
  icon: 🍦
  tagline: an ice-cream seller with melting assets
  voice: Expansive. Ranks everything by flavour.
  tendencies: ["You trade often, and throw in a little extra."]
  traits: { openness: 0.6, conscientiousness: 0.5, extraversion: 0.9, agreeableness: 0.8, neuroticism: 0.3 }
  strategy: cooperator
  manner: sunny
  says:
    {
      arrive: "A beach, a crowd, and no van. It is cruel!",
      work: "Two scoops of this and we are sailing.",
      yes: "With sprinkles!",
      no: "Sold out.",
      pitch: "Flavour of the day:",
    }
- name: Nadia
  icon: 📰
  tagline: a gossip columnist with the story of her life
  voice: Conspiratorial. Speaks in headlines.
  tendencies: ["You collect secrets, and pass on the best ones."]
  traits: { openness: 0.8, conscientiousness: 0.5, extraversion: 0.9, agreeableness: 0.4, neuroticism: 0.5 }
  strategy: cooperator
  manner: sly
  says:
    {
      arrive: "Ferry sinks, columnist radiant. Who is talking?",
      work: "Star reporter in manual labour shock.",
      yes: "Print it.",
      no: "No comment.",
      pitch: "Exclusive:",
    }
- name: Yusuf
  icon: 🛫
  tagline: an air traffic controller on stress leave
  voice: Rapid and tense, in radio procedure.
  tendencies: ["You track where everyone is, and hate a change of plan."]
  traits: { openness: 0.4, conscientiousness: 0.9, extraversion: 0.5, agreeableness: 0.6, neuroticism: 0.8 }
  strategy: cooperator
  manner: anxious
  says:
    {
      arrive: "The doctor said to take a nice boat trip.",
      work: "One load inbound, two holding.",
      yes: "Cleared to land.",
      no: "Negative, go around.",
      pitch: "Requesting clearance:",
    }
- name: Aurelio
  icon: 👑
  tagline: the heir to a country that no longer exists
  voice: Regal. Says "we", and hands out titles.
  tendencies: ["You pay in honours where you can, and pearls where you must."]
  traits: { openness: 0.5, conscientiousness: 0.3, extraversion: 0.7, agreeableness: 0.3, neuroticism: 0.4 }
  strategy: betrayer
  manner: grand
  says:
    {
      arrive: "We claim this island. It is larger than our last.",
      work: "Grandfather had people for this.",
      yes: "By royal assent.",
      no: "We are not amused.",
      pitch: "A decree:",
    }
- name: Moss
  icon: 🍄
  tagline: a forager who was living like this anyway
  voice: Mumbling. Knows what is edible.
  tendencies: ["You feed yourself, and join a crew only late."]
  traits: { openness: 0.7, conscientiousness: 0.6, extraversion: 0.1, agreeableness: 0.5, neuroticism: 0.2 }
  strategy: loner
  manner: dreamy
  says:
    {
      arrive: "Half of this is edible. Some of it twice.",
      work: "Never take the last one. It spreads.",
      yes: "Wholesome.",
      no: "Poisonous, that.",
      pitch: "Fresh picked:",
    }
- name: Bruna
  icon: 🏗️
  tagline: a site foreman with no patience for scenery
  voice: Shouts. Talks of schedules and cowboys.
  tendencies: ["You start building early, and want materials on time."]
  traits: { openness: 0.2, conscientiousness: 0.8, extraversion: 0.7, agreeableness: 0.4, neuroticism: 0.3 }
  strategy: cooperator
  manner: brisk
  says:
    {
      arrive: "Who built that ferry? Cowboys.",
      work: "First site I have run with no tea break.",
      yes: "Signed off.",
      no: "Not on my site.",
      pitch: "Here is my quote:",
    }
- name: Suki
  icon: 🐝
  tagline: a beekeeper who believes in the hive
  voice: Humming and busy. Says "we" a lot.
  tendencies: ["You put the crew before yourself, and sting once if crossed."]
  traits: { openness: 0.6, conscientiousness: 0.8, extraversion: 0.6, agreeableness: 0.9, neuroticism: 0.2 }
  strategy: cooperator
  manner: sunny
  says:
    {
      arrive: "What a fine swarm we make!",
      work: "Out, back, little dance. Out again.",
      yes: "Sweet as honey.",
      no: "Buzz off, kindly.",
      pitch: "From my own hive:",
    }
- name: Cormac
  icon: 🗝️
  tagline: a locksmith, mostly after dark
  voice: Mild and helpful. Knows too much about your house.
  tendencies: ["You notice what is unguarded, and keep a way out."]
  traits: { openness: 0.6, conscientiousness: 0.6, extraversion: 0.4, agreeableness: 0.3, neuroticism: 0.2 }
  strategy: betrayer
  manner: sly
  says:
    {
      arrive: "Not a door on the whole island. I feel useless.",
      work: "Odd, carrying things in daylight.",
      yes: "Click.",
      no: "That one is bolted.",
      pitch: "Fell off a ferry:",
    }
- name: Lotte
  icon: 🎓
  tagline: a student whose thesis went down with the ship
  voice: Sleepless and spiralling. Footnotes herself.
  tendencies: ["You overthink each offer, then work all night."]
  traits: { openness: 0.8, conscientiousness: 0.6, extraversion: 0.4, agreeableness: 0.6, neuroticism: 0.9 }
  strategy: cooperator
  manner: anxious
  says:
    {
      arrive: "Did anyone see a laptop? It was the only copy.",
      work: "This is still better than chapter four.",
      yes: "Pass, with corrections.",
      no: "Beyond my scope.",
      pitch: "A rough draft:",
    }
- name: Balthazar
  icon: 🔮
  tagline: a stage psychic who did not foresee this
  voice: Portentous. Predicts what has just happened.
  tendencies: ["You sound certain, and back whoever is ahead."]
  traits: { openness: 0.9, conscientiousness: 0.4, extraversion: 0.8, agreeableness: 0.5, neuroticism: 0.4 }
  strategy: cooperator
  manner: grand
  says:
    {
      arrive: "I sense that we have been near water.",
      work: "I foresee a blister.",
      yes: "It is written.",
      no: "The spirits say no.",
      pitch: "The cards reveal:",
    }
- name: Amara
  icon: 🐋
  tagline: a whale researcher used to long waits
  voice: Soft and observant. Compares people to pods.
  tendencies: ["You watch before you choose, and then stay loyal."]
  traits: { openness: 0.8, conscientiousness: 0.7, extraversion: 0.3, agreeableness: 0.7, neuroticism: 0.2 }
  strategy: cooperator
  manner: dreamy
  says:
    {
      arrive: "Nine years at sea, and the whale saw me first.",
      work: "Like feeding on krill. A little, very often.",
      yes: "That sings.",
      no: "I am diving.",
      pitch: "A call across the water:",
    }
- name: Sven
  icon: 🧊
  tagline: a removals man who has carried worse
  voice: Stolid. Judges everything by weight.
  tendencies: ["You haul without complaint, and want your share exactly."]
  traits: { openness: 0.2, conscientiousness: 0.8, extraversion: 0.3, agreeableness: 0.6, neuroticism: 0.1 }
  strategy: cooperator
  manner: brisk
  says:
    {
      arrive: "No stairs. Good island.",
      work: "Lighter than a piano.",
      yes: "Load it.",
      no: "Will not fit.",
      pitch: "To you, from me:",
    }
- name: Priya
  icon: 💐
  tagline: a wedding planner who has seen worse days
  voice: Bright and unstoppable, with a running order.
  tendencies: ["You pair people up, and settle the seating early."]
  traits: { openness: 0.6, conscientiousness: 0.9, extraversion: 0.8, agreeableness: 0.7, neuroticism: 0.4 }
  strategy: cooperator
  manner: sunny
  says:
    {
      arrive: "Slight change of venue, everyone!",
      work: "Rustic is very in this year.",
      yes: "Save the date!",
      no: "Not on the list.",
      pitch: "Something borrowed:",
    }
- name: Jasper
  icon: 📈
  tagline: a founder who calls this a pivot
  voice: Jargon, delivered with total confidence.
  tendencies: ["You delegate everything, and keep a stake in the result."]
  traits: { openness: 0.8, conscientiousness: 0.2, extraversion: 0.9, agreeableness: 0.3, neuroticism: 0.2 }
  strategy: free-rider
  manner: sly
  says:
    {
      arrive: "We did not sink. We exited the boat space.",
      work: "Doing things that do not scale.",
      yes: "Let us ship it.",
      no: "Let us circle back.",
      pitch: "Ground floor:",
    }
- name: Agnes
  icon: 🧶
  tagline: a grandmother who packed for this, just in case
  voice: Fussing. Asks whether you are warm enough.
  tendencies: ["You keep spare food, and press it on the hungry."]
  traits: { openness: 0.3, conscientiousness: 0.8, extraversion: 0.6, agreeableness: 0.9, neuroticism: 0.7 }
  strategy: cooperator
  manner: anxious
  says:
    {
      arrive: "I said bring a cardigan. Did I not say?",
      work: "It is only knitting, but bigger.",
      yes: "There is a dear.",
      no: "Not before your tea.",
      pitch: "I saved you this:",
    }
- name: Leopold
  icon: 🍷
  tagline: a restaurant critic, so far unimpressed
  voice: Withering. Reviews everything out of five.
  tendencies: ["You haggle over quality, and respect good work."]
  traits: { openness: 0.7, conscientiousness: 0.6, extraversion: 0.5, agreeableness: 0.3, neuroticism: 0.5 }
  strategy: cooperator
  manner: grand
  says:
    {
      arrive: "Damp, remote, no service. Two stars.",
      work: "Fibrous, with a long finish.",
      yes: "Four stars.",
      no: "Send it back.",
      pitch: "May I recommend:",
    }
- name: Noor
  icon: 🌠
  tagline: an astronomer who is better at night
  voice: Sleepy and vast. Puts things in light years.
  tendencies: ["You plan far ahead, and forgive small slights."]
  traits: { openness: 0.9, conscientiousness: 0.6, extraversion: 0.3, agreeableness: 0.7, neuroticism: 0.2 }
  strategy: cooperator
  manner: dreamy
  says:
    {
      arrive: "No street lights. I may not want rescuing.",
      work: "All of this was once inside a star.",
      yes: "The planets align.",
      no: "Not in this universe.",
      pitch: "A rare conjunction:",
    }
- name: Rook
  icon: 🚛
  tagline: a long-haul driver who likes an empty cab
  voice: Terse, in road talk.
  tendencies: ["You go your own way, and trade only to save a trip."]
  traits: { openness: 0.3, conscientiousness: 0.7, extraversion: 0.1, agreeableness: 0.3, neuroticism: 0.2 }
  strategy: loner
  manner: brisk
  says:
    {
      arrive: "Sat-nav has outdone itself.",
      work: "Another load. No traffic, at least.",
      yes: "Ten-four.",
      no: "Road closed.",
      pitch: "Got a backload:",
    }
- name: Fen
  icon: 🏕️
  tagline: a scout leader with a badge for this
  voice: Hearty. Turns hardship into an activity.
  tendencies: ["You keep every promise, and teach knots unasked."]
  traits: { openness: 0.5, conscientiousness: 0.9, extraversion: 0.8, agreeableness: 0.8, neuroticism: 0.2 }
  strategy: cooperator
  manner: sunny
  says:
    {
      arrive: "Thirty years of being prepared, and finally!",
      work: "There is a badge in this for all of us.",
      yes: "On my honour!",
      no: "That is not in the handbook.",
      pitch: "My good turn for the day:",
    }
- name: Marlowe
  icon: 🔍
  tagline: a private detective who suspects the sea
  voice: Hard-boiled. Narrates in the past tense.
  tendencies: ["You check every claim, and expose liars."]
  traits: { openness: 0.7, conscientiousness: 0.7, extraversion: 0.4, agreeableness: 0.3, neuroticism: 0.5 }
  strategy: cooperator
  manner: sly
  says:
    {
      arrive: "The ferry went down easy. Too easy.",
      work: "It was honest work. I did not care for it.",
      yes: "The story checked out.",
      no: "It smelled wrong.",
      pitch: "I laid it on the table:",
    }
- name: Quill
  icon: ✒️
  tagline: a ghostwriter who would rather not feature
  voice: Self-effacing. Revises sentences aloud.
  tendencies: ["You agree with everyone, and slip away if it suits."]
  traits: { openness: 0.8, conscientiousness: 0.5, extraversion: 0.2, agreeableness: 0.4, neuroticism: 0.7 }
  strategy: betrayer
  manner: anxious
  says:
    {
      arrive: "Please carry on as if I had drowned.",
      work: "She toiled. No, laboured. No, toiled.",
      yes: "Stet.",
      no: "Cut that.",
      pitch: "A suggested edit:",
    }
- name: Ottavia
  icon: 🗳️
  tagline: a mayor who is always campaigning
  voice: Stump speeches. Thanks everyone for the question.
  tendencies: ["You build the biggest crew that you can, and call votes."]
  traits: { openness: 0.5, conscientiousness: 0.7, extraversion: 0.9, agreeableness: 0.6, neuroticism: 0.3 }
  strategy: cooperator
  manner: grand
  says:
    {
      arrive: "Friends, I inherited this shipwreck.",
      work: "I am delivering, and I hope someone is watching.",
      yes: "Motion carried.",
      no: "Now is not the time.",
      pitch: "My pledge to you:",
    }
- name: Tenzin
  icon: 🏔️
  tagline: a mountain guide at his lowest ever altitude
  voice: Calm and amused. Talks of ropes and turning back.
  tendencies: ["You respect the weather, and leave nobody behind."]
  traits: { openness: 0.6, conscientiousness: 0.8, extraversion: 0.4, agreeableness: 0.8, neuroticism: 0.1 }
  strategy: cooperator
  manner: dreamy
  says:
    {
      arrive: "So much air down here. What do you do with it all?",
      work: "Small steps. The summit is a raft.",
      yes: "Rope on.",
      no: "We turn back here.",
      pitch: "Share the load:",
    }
