arrive:
  - "One order. Five trades. No excuses."
  - "Aprons on. Mouths shut."
gather:
  - "Fetching my own {item}. It has come to this."
  - "{item}. Not hard, is it."
teamAsk:
  - "{other}. {items}. Today."
  - "{items}, {other}. Count them twice."
  - "I want {items}, {other}. Not a speech."
  - "{other}. Short by {items}. Mend that."
teamAssign:
  - "{other}. {items}. Go."
  - "{items}. That is you, {other}."
  - "{other}, you look idle. {items}."
  - "Job for {other}: {items}. No questions."
teamList:
  - "I say this once. {list}."
  - "Write it on your hands. {list}."
  - "Next. {list}."
  - "Still here? {list}."
teamAgree:
  - "{items}. Fine."
  - "You will get it, {other}."
teamCraft:
  - "Quiet. I am making the {item}."
  - "Cherry red. Now it listens."
  - "This {item} will outlive you all."
  - "Hit it until it is the {item}. That is the whole secret."
teamBring:
  - "Hands out, {other}."
  - "Your {item}. Do not drop it."
teamThank:
  - "Adequate, {other}."
  - "{items}. I counted."
  - "Late. But good."
  - "Hm. I have seen worse, {other}."
teamWait:
  - "Cold anvil. I am not fond of a cold anvil."
  - "I have now sorted the tongs by length."
  - "No {item}. I can wait. I will remember it, but I can wait."
  - "My mother forged a gate in less time than this."
teamNag:
  - "{other}. The {item}."
  - "I see no {item}, {other}. Is it very small?"
  - "Are you growing that {item} from seed, {other}?"
teamProud:
  - "{items}. Done. That leaves {needs}."
  - "Handed in. Nobody clap."
teamCheer:
  - "That will do, {other}."
  - "Good. {needs} to go."
teamDawdle:
  - "Tea. Then work."
teamIdle:
  - "Nothing to hit. Unsettling."
  - "Somebody give me work."
teamLoss:
  - "Get {other} into the shade. The date has not moved."
  - "One down. Same order."
teamCover:
  - "I am the {role} now. Cannot be hard."
teamWelcome:
  - "{other}. You have arms. Use them."
teamMore:
  - "{items} more. Same pay, I expect."
teamFight:
  - "A {foe} is an anvil that moves."
  - "Hold it still."
