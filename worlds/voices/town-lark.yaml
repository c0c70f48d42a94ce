# What Lark says, and how Lark names things, when no model plays the part.
settle:
  - "O valley green, O valley wide, O somewhere dry to sit inside!"
chore:
  - "I go for {item}, as heroes must."
  - "Sing, muse, of {item}, and of my poor back."
shortage:
  - "The shelves lie bare, the {item} fled! I go, that we may all be fed."
  - "No {item}! What a second act."
pride:
  - "They will sing of my {item}. I have written it for them."
  - "I came for the music and stayed for the {item}."
puzzle:
  - "I shall woo {technique} until it yields."
discovery:
  - "Ring the bell we do not have! I have mastered {technique}!"
copied:
  - "{other}, I have stolen {thing} from you. It is the highest praise."
  - "One glance at {other}, and the art was mine."
idea:
  - "I see it whole: {items}, and glory!"
eureka:
  - "The {thing}! And it very nearly rhymes with something!"
flop:
  - "Alas, the {thing}. Too fair for this world, and not {lacks} enough."
marvel:
  - "{other}, you shall have a ballad, with a chorus!"
adopt:
  - "One cannot be seen without the {thing} this season."
broke:
  - "Farewell, sweet {item}. You were blunt, but you were mine."
autumn:
  - "The leaves come down, the geese take wing, and I have not put by a thing."
frost:
  - "Enter Winter, in white, to no applause."
spring:
  - "The thaw! I have forty verses, and you shall have them all."
freezing:
  - "I would burn the fiddle, but it is the only one who listens."
mourn:
  - "I have no rhyme for {other}. I have tried all night."
outrage:
  - "A villain! At last! Thank you, {other}!"
dub:
  - "I name thee {place}, and may the maps obey!"
  - "{place}! It came to me like thunder."
directions:
  - "Have you seen {place} by moonlight? Nor have I, but I have sung it."
  - "All roads lead to {place}, or will, when we have roads."
  - "At {at} there lies {place}, the fairest spot in all the... place."
oldName:
  - "{other} is gone, yet {place} remains. That is the only trick that I ever wanted."
retell:
  - "Gather round! {story}"
  - "As {other} tells it, though I tell it better: {story}"
tale:
  - "The moon fell in the river once, and the fish have been silver since."
  - "The first smith shod the wind, which is why you can hear it coming."
placeName:
  - "Nightingale {kind}"
  - "Heartbreak {kind}"
  - "Moonrise {kind}"
  - "Encore {kind}"
deviceName:
  - "Singing {kind}"
  - "Glorious {kind}"
groupName:
  - "The Merry Company"
