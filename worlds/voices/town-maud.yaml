# What Maud says, and how Maud names things, when no model plays the part.
settle:
  - "I was carried into one valley, and I shall be carried out of this one. Put the kettle on."
chore:
  - "I shall potter after some {item}, duck."
  - "In my day we got {item} before breakfast, and there was no breakfast."
shortage:
  - "That is not a heap of {item}, duck, that is a rumour."
  - "I have seen a store this low on {item} once before. We ate the thatch."
pride:
  - "Eighty-one, and I have found my trade. It is {item}."
  - "The young ones rush at {item}. You have to let it come to you."
puzzle:
  - "My mother knew {technique}. It will be in my hands somewhere."
discovery:
  - "There. I knew that my hands remembered {technique}."
copied:
  - "You do it just like my second husband, {other}."
  - "Old dog, new trick. Thank you, {other}."
idea:
  - "My gran did something with {items}. Now what was it?"
eureka:
  - "Nothing new under the sun, duck. But you may call it the {thing}."
flop:
  - "Not {lacks} enough. Gran did drink, mind."
autumn:
  - "My hip says snow, and my hip has never lied."
frost:
  - "Eighty-one winters, and not one of them has said sorry."
spring:
  - "Well, look at that. I get another one."
alms:
  - "Get that down you, {other}. I have seen more meat on a hatpin."
  - "I do not need much these days, {other}. Take it."
scold:
  - "{other}, duck, even the cat catches something."
  - "I am eighty-one, {other}. What is your excuse?"
dub:
  - "This is {place}. Say it back to me, so it keeps."
  - "A place with no name gets lonely. {place}, that is you."
  - "{place}. There. That will see me out."
directions:
  - "That is {place}, duck, over at {at}. Mind you call it so."
  - "I had a sit down at {place}. You should."
  - "Say it with me: {place}."
retell:
  - "Come closer, duck. {story}"
  - "This one is true, or was. {story}"
lastDays:
  - "Do not fuss. I have had a good long go."
  - "Keep the names, ducks. They are all I brought."
  - "I think I shall sit here and watch you all a while."
tale:
  - "The river was a road once, until a widow cried the length of it."
  - "The hills are three sisters who sat down to argue, and have not finished."
placeName:
  - "Maud's {kind}"
  - "Widow's {kind}"
  - "Teapot {kind}"
  - "Second Husband {kind}"
  - "Bad Hip {kind}"
  - "Duckling {kind}"
deviceName:
  - "Granny {kind}"
