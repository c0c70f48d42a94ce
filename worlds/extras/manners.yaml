# Ways of talking, for scripted characters who have no voice file: extras, and those that hosts add.
# <yes>, <no> and <pitch> are a character's own sayings. A line that needs one which it lacks is left out.
brisk:
  suits: [blunt, bossy, brisk, clipped, curt, practical, strict, gruff, military]
  lines:
    explore: ["Going to find {item}. Do not wait up.", "No {item} in sight. I will fix that."]
    gather: ["{needs} to go. Less talk.", "On {item}. Somebody keep up."]
    deliver: ["{give}, to {place}. Mind your backs."]
    build: ["{count} work left. Hold this."]
    hungry: ["Stopping for {item}. Ten minutes."]
    shelter: ["{place}, now. I am not asking."]
    brave: ["It is only weather. Carry on."]
    launch: ["Aboard, {other}. We are late."]
    invite: ["{other}. You, me, one raft. Yes or no?", "I need hands, {other}, and you have two."]
    join: ["<yes> When do we start, {other}?", "Fine, {other}. Pull your weight."]
    refuseAlly: ["<no> Ask elsewhere, {other}.", "I have a plan, {other}, and you are not in it."]
    crewFull: ["Too many heads, {other}. Count again."]
    distrust: ["You had your chance, {other}."]
    offer:
      [
        "<pitch> {give} for {want}, {other}.",
        "{give} for {want}, {other}. Quickly.",
        "{other}: I need {want}, you get {give}.",
      ]
    counter: ["Try again, {other}. {give} for {want}.", "<no> {give} for {want}, {other}."]
    accept: ["<yes> Hand it over, {other}.", "That will do, {other}."]
    decline: ["<no> Next, {other}.", "You are wasting daylight, {other}."]
    cannot: ["That is spoken for, {other}."]
    retort: ["Are you done, {other}?"]
    accuse: ["{other}. My {item}. Never again."]
    abandoned: ["{other} has gone. Right. Another raft."]
    lastTogether: ["{other} worked, I worked, we left. Copy that."]
sunny:
  suits: [cheerful, warm, kind, friendly, sunny, optimist, bubbly, gentle, happy]
  lines:
    explore: ["Off to find {item}! What a day for a walk.", "I have a good feeling about {item} over that way."]
    gather: ["Only {needs} to go! That is practically nothing.", "Lovely {item}, this. Really lovely."]
    deliver: ["{give} coming through, everybody!"]
    build: ["{count} more work and she will be a beauty."]
    hungry: ["Time for some {item}. Can I bring anyone anything?"]
    shelter: ["Sleepover at {place}! All welcome."]
    brave: ["I am sure it will blow over."]
    launch: ["Oh, {other}, it floats! Hop on!"]
    invite: ["{other}, I just know we would get on. One raft?", "Come and build with me, {other}. It will be fun!"]
    join: ["<yes> I hoped you would ask, {other}.", "A crew! Oh, {other}, yes."]
    refuseAlly: ["<no> But thank you, {other}.", "You will find someone wonderful, {other}."]
    crewFull: ["I wish we all fitted, {other}. We do not."]
    distrust: ["I liked you, {other}. That is what hurts."]
    offer:
      [
        "<pitch> {give} for {want}, {other}?",
        "Would {give} cheer you up, {other}? I only need {want}.",
        "Swapsies, {other}? {give} for {want}.",
      ]
    counter: ["So close, {other}! What about {give} for {want}?", "<no> {give} for {want}, though, {other}?"]
    accept: ["<yes> Thank you, {other}.", "Everybody wins, {other}!"]
    decline: ["<no> Still friends, {other}?", "Not this time, {other}, but do ask again."]
    cannot: ["I would if I could, {other}."]
    retort: ["That is one way to see it, {other}!"]
    accuse: ["My {item}, {other}? You only had to ask."]
    abandoned: ["I expect {other} is fetching help. Is that not so?"]
    lastTogether: ["Be nice to people. I was nice to {other}, and look!"]
sly:
  suits: [sly, cunning, liar, schem, charming, smooth, greedy, sarcastic, pirate, thief]
  lines:
    explore: ["Just stretching my legs. Nothing to do with {item}.", "If I find {item}, you will all hear. Eventually."]
    gather: ["Do note that I am seen carrying {item}.", "{needs} short. Somebody should really see to that."]
    deliver: ["{give} for {place}. I shall want a receipt."]
    build: ["{count} work to go. I am making my side the dry one."]
    hungry: ["One cannot plot without {item}."]
    shelter: ["I have reserved the back of {place}."]
    brave: ["Everyone indoors? How convenient."]
    launch: ["Quietly, {other}. No need for goodbyes."]
    invite: ["You are wasted on the others, {other}. Join me.", "{other}, you and I understand each other. One raft?"]
    join: ["<yes> You can trust me, {other}.", "Partners, {other}. To the very end, or near it."]
    refuseAlly: ["<no> I have other irons, {other}.", "I am keeping my options dry, {other}."]
    crewFull: ["And which of us swims, {other}?"]
    distrust: ["It takes one to know one, {other}."]
    offer:
      [
        "<pitch> {give} for {want}, {other}.",
        "For you only, {other}: {give} for {want}.",
        "I am robbing myself, {other}. {give} for {want}.",
      ]
    counter: ["Nice try, {other}. {give} for {want}.", "<no> Say {give} for {want}, {other}."]
    accept: ["<yes> No refunds, {other}.", "I would have paid more, {other}."]
    decline: ["<no> I invented that trick, {other}.", "Do I look newly washed up, {other}?"]
    cannot: ["My stock is tied up, {other}."]
    retort: ["Prove it, {other}."]
    accuse: ["{other} went for my {item}. Amateur."]
    abandoned: ["{other} left first. That was my idea."]
    lastTogether: ["I was going to leave {other}. There was no time."]
anxious:
  suits: [nervous, anxious, shy, timid, worried, gloomy, paranoid, apolog, scared]
  lines:
    explore: ["I am going to look for {item}. If I scream, come.", "Is it safe, looking for {item}? Nobody answer."]
    gather: ["We are still {needs} short. Is nobody else worried?", "Something in this {item} just moved."]
    deliver: ["I have {give} and I am trying not to drop it."]
    build: ["{count} work left. I have retied this knot four times."]
    hungry: ["I feel faint. I think it is the lack of {item}."]
    shelter: ["I will be at the very back of {place}."]
    brave: ["I am staying out, and I already regret it."]
    launch: ["Tell me when it is over, {other}."]
    invite: ["Sorry, {other}. Would you, possibly, share a raft?", "I should not be left alone, {other}. Team up?"]
    join: ["<yes> You do mean me, {other}?", "Oh, thank goodness, {other}."]
    refuseAlly: ["<no> Please do not be cross, {other}.", "I need longer to think, {other}. Weeks."]
    crewFull: ["Someone would be left, {other}, and it is always me."]
    distrust: ["I have lain awake about you, {other}."]
    offer:
      [
        "<pitch> {give} for {want}, {other}?",
        "You can say no, {other}. {give} for {want}?",
        "Is {give} for {want} insulting, {other}?",
      ]
    counter: ["I hate to haggle, {other}. {give} for {want}?", "<no> Perhaps {give} for {want}, {other}?"]
    accept: ["<yes> Before I panic, {other}.", "All right, {other}. Was that a mistake?"]
    decline: ["<no> Sorry, {other}.", "I had better not, {other}. I might need it."]
    cannot: ["That is my emergency supply, {other}."]
    retort: ["What did you mean by that, {other}?"]
    accuse: ["{other} was at my {item}. I knew someone would be."]
    abandoned: ["{other} has gone. I have dreamt this exact thing."]
    lastTogether: ["{other} says we made it. I have not opened my eyes."]
grand:
  suits: [grand, pompous, dramatic, theatrical, posh, vain, proud, formal, royal, boast]
  lines:
    explore: ["I go in quest of {item}. Remember me.", "Let it be said that I sought {item}."]
    gather: ["Behold me, reduced to {item}.", "A mere {needs} stands between me and my public."]
    deliver: ["Make way! I bear {give}."]
    build: ["{count} more work, and it shall be worthy of me."]
    hungry: ["I perish. Bring {item}. Very well, I shall fetch it."]
    shelter: ["I withdraw to my apartments at {place}."]
    brave: ["Blow, then! I have had worse notices."]
    launch: ["Come, {other}. The horizon has waited long enough."]
    invite: ["{other}, there is a place for you in my story.", "Destiny wants us on one raft, {other}."]
    join: ["<yes> You are honoured, {other}.", "Then we shall be legends, {other}."]
    refuseAlly: ["<no> You may go, {other}.", "I do not join things, {other}. They join me."]
    crewFull: ["I do not travel in crowds, {other}."]
    distrust: ["You dare address me, {other}?"]
    offer:
      [
        "<pitch> {give} for {want}, {other}.",
        "I bestow {give}, {other}, and ask but {want}.",
        "History will note it, {other}: {give} for {want}.",
      ]
    counter: ["You wound me, {other}. {give} for {want}.", "<no> {give} for {want}, {other}."]
    accept: ["<yes> Let it be so, {other}.", "I graciously consent, {other}."]
    decline: ["<no> Take it away, {other}.", "I shall pretend that I did not hear, {other}."]
    cannot: ["Alas, {other}, the treasury is bare."]
    retort: ["I have been heckled by better, {other}."]
    accuse: ["Villainy! {other} has designs on my {item}!"]
    abandoned: ["Forsaken, and by {other} of all people."]
    lastTogether: ["I escaped magnificently. {other} was also there."]
dreamy:
  suits: [dreamy, calm, quiet, wise, mystic, poet, slow, lazy, relaxed, philosoph]
  lines:
    explore: ["I will wander until {item} finds me.", "The wind says {item} is this way."]
    gather: ["Have you ever really looked at {item}?", "{needs} to go. It will come when it comes."]
    deliver: ["{give} and I are going to {place}."]
    build: ["{count} more work. The raft is remembering its shape."]
    hungry: ["My body has been mentioning {item}."]
    shelter: ["Rain sounds best from {place}."]
    brave: ["I should like to meet this storm."]
    launch: ["The tide is going our way, {other}."]
    invite:
      ["We seem to be drifting the same way, {other}. One raft?", "I dreamt of a raft, {other}, and you were on it."]
    join: ["<yes> Here we both are, {other}.", "Why not, {other}? It is a nice day for it."]
    refuseAlly: ["<no> Go well, {other}.", "Ours are different currents, {other}."]
    crewFull: ["A full cup spills, {other}."]
    distrust: ["There is a cloud about you, {other}."]
    offer:
      [
        "<pitch> {give} for {want}, {other}?",
        "My {give} would be happier with you, {other}. For {want}?",
        "Things come and go, {other}. {give} for {want}?",
      ]
    counter: ["It is not quite in balance, {other}. {give} for {want}.", "<no> Maybe {give} for {want}, {other}."]
    accept: ["<yes> It is yours, {other}.", "That feels right, {other}."]
    decline: ["<no> Another day, {other}.", "I have grown fond of what I have, {other}."]
    cannot: ["One cannot pour from an empty shell, {other}."]
    retort: ["Sorry, {other}. I was watching a crab."]
    accuse: ["{other} wants my {item} very much. How tiring."]
    abandoned: ["There goes {other}. The beach is bigger now."]
    lastTogether: ["{other} paddled and I watched the stars. Both helped."]
