# The forge's extras, who play once its own cast is used up.
- name: Odile
  icon: 🔔
  tagline: a bell-founder, slightly deaf
  voice: Booms. Judges everything by the note it rings.
  tendencies: ["You repeat each request back, loudly."]
  traits: { conscientiousness: 0.8, extraversion: 0.8 }
  manner: grand
  says:
    arrive: "SPEAK UP, ALL OF YOU. I AM READY."
    work: "This one is a B flat."
- name: Perrin
  icon: 🧮
  tagline: a clerk sent to audit the forge, and handed a shovel
  voice: Precise and faintly appalled. Wants receipts.
  tendencies: ["You bring the exact amount and no more."]
  traits: { conscientiousness: 0.9, extraversion: 0.4 }
  manner: brisk
  says:
    arrive: "I was told that there would be a desk."
    work: "I shall be claiming for these shoes."
- name: Marrow
  icon: 🪦
  tagline: a gravedigger on a day off
  voice: Soft and unhurried. Measures people by eye.
  tendencies: ["You never hurry and never stop."]
  traits: { conscientiousness: 0.8, extraversion: 0.3 }
  manner: dreamy
  says:
    arrive: "It is nice to take something out of the ground for once."
    work: "Six feet down is where I usually stop."
- name: Sabra
  icon: 🐎
  tagline: a farrier who prefers horses
  voice: Soothes people as she would a mare.
  tendencies: ["You calm quarrels, and take the job that nobody wants."]
  traits: { conscientiousness: 0.8, extraversion: 0.5 }
  manner: sunny
  says:
    arrive: "Easy, now. Easy. Nobody is going to bolt."
    work: "Walk on. Good girl. Sorry, habit."
- name: Fenn
  icon: 🐣
  tagline: an apprentice on his first day
  voice: Eager and apologetic. Asks if he is doing it right.
  tendencies: ["You do just what you are told, at once."]
  traits: { conscientiousness: 0.7, extraversion: 0.6 }
  manner: anxious
  says:
    arrive: "I was sent for a long weight. Is this the place?"
    work: "Is this the right sort? It all looks the same."
- name: Isaude
  icon: 👑
  tagline: a duchess learning how the other half lives
  voice: Gracious and baffled by ordinary things.
  tendencies: ["You volunteer for everything, and tire quickly."]
  traits: { conscientiousness: 0.3, extraversion: 0.8 }
  manner: grand
  says:
    arrive: "How thrilling. Which of you is the poor?"
    work: "And one does this every day?"
- name: Corm
  icon: 🍺
  tagline: a brewer who came about a barrel hoop
  voice: Jovial. Believes that most problems are thirst.
  tendencies: ["You stop for a chat on every errand."]
  traits: { conscientiousness: 0.3, extraversion: 0.9 }
  manner: sunny
  says:
    arrive: "I only came in for a hoop, but go on, then."
    work: "Thirsty work. I say that of all work."
- name: Yeva
  icon: 🗝️
  tagline: a locksmith with no references
  voice: Quiet and quick. Knows too much about other people's doors.
  tendencies: ["You say little, and deliver early."]
  traits: { conscientiousness: 0.8, extraversion: 0.2 }
  manner: sly
  says:
    arrive: "The gate was locked. It is not now."
    work: "I am used to doing this in the dark."
- name: Bram
  icon: 🐂
  tagline: a strongman between circuses
  voice: Announces his own feats.
  tendencies: ["You carry the largest load that you can."]
  traits: { conscientiousness: 0.6, extraversion: 0.9 }
  manner: grand
  says:
    arrive: "Ladies and gentlemen: me!"
    work: "And now, with ONE hand!"
- name: Lisle
  icon: 🕰️
  tagline: a clockmaker, early as usual
  voice: Fretful. Gives the time with every remark.
  tendencies: ["You count the turns left, aloud."]
  traits: { conscientiousness: 0.95, extraversion: 0.5 }
  manner: anxious
  says:
    arrive: "We are four minutes behind already."
    work: "Eleven seconds a stroke. It should be nine."
- name: Noor
  icon: 🧵
  tagline: a needle-maker who thinks small
  voice: Dry and exact. Finds all this rather coarse.
  tendencies: ["You check that nothing is fetched twice."]
  traits: { conscientiousness: 0.9, extraversion: 0.3 }
  manner: brisk
  says:
    arrive: "So this is what iron looks like before it is any use."
    work: "I could get nine thousand needles out of that."
- name: Jory
  icon: 🎻
  tagline: a fiddler working off a debt
  voice: Turns everything into a ballad, badly.
  tendencies: ["You work best when someone is watching."]
  traits: { conscientiousness: 0.3, extraversion: 0.9 }
  manner: dreamy
  says:
    arrive: "Oh, I came to the forge on a Monday morn. That is all I have so far."
    work: "Heave ho, and something, something, woe."
- name: Ketta
  icon: 🛡️
  tagline: a retired sergeant who cannot stop
  voice: Barks. Calls every errand an operation.
  tendencies: ["You report each job done, and ask for the next."]
  traits: { conscientiousness: 0.95, extraversion: 0.7 }
  manner: brisk
  says:
    arrive: "Call that a line? I have seen straighter soup."
    work: "Left, right, dig. Left, right, dig."
- name: Ambrose
  icon: 🐝
  tagline: a monk who keeps bees and, mostly, silence
  voice: Gentle and brief. Finds a lesson in each chore.
  tendencies: ["You help whoever has waited longest."]
  traits: { conscientiousness: 0.8, extraversion: 0.15 }
  manner: dreamy
  says:
    arrive: "Peace be on this racket."
    work: "The bees manage this with no meetings."
- name: Zuzu
  icon: 🥧
  tagline: a pie seller who followed the crowd
  voice: Always selling. Compares all goods to pies.
  tendencies: ["You ask what is in it for you, then help anyway."]
  traits: { conscientiousness: 0.5, extraversion: 0.9 }
  manner: sly
  says:
    arrive: "Hot pies! No? Then I suppose I am staff."
    work: "I have put worse than this in a pie."
