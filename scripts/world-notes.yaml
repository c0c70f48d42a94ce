# What each setting of a world file means, by its path. * is a name or an entry of a list. After a change: npm run schema
extends: A bundled world's name, or a file beside this one, to change a little.
id: Seasons, casts and tables are kept by it. By default the file's name.
title: Heads the opening post. By default the file's name.
premise: What everyone is told at the start, in up to 800 characters.
summary: Its line in Discord's list of worlds.
language: What models think and speak in. By default English.
words: What posts call things.
words.icon: The emoji before the title.
words.person: One of those who play.
words.people: Several of them.
words.place: Where they are.
look: How the map is drawn.
clock: With `free`, a turn does not wait for a model that is still thinking.
limits: What a turn and a game allow.
limits.turns: The game ends on this turn at the latest.
limits.actionPoints: Points of work (AP) a turn.
limits.moves: Offers, gifts, promises and invitations a turn.
limits.whispers: Whispers with a plan, and again with an answer.
limits.claims: Claims a turn.
limits.joinUntil: The last turn on which a player can join.
limits.capacity: The most characters, players included.
mechanics: The rule sets in play, each with its settings.
agents: How many play unless the host says otherwise. By default the whole cast.
minAgents: The fewest that a host can ask for. By default 1.
sizes: Changes by the number of agents. The first entry that is large enough applies; its `mechanics` are laid over the world's.
sizes.*.upTo: The most agents that this entry is for.
sizes.*.capacity: Takes the place of `limits.capacity`.
cast: The characters, in the order that they are called on.
extras: More characters, or a file of them, who play once the cast is used up.
cast.*.name: Up to 24 characters, beginning with a letter.
cast.*.icon: An emoji.
cast.*.tagline: Who they are, in a line.
cast.*.voice: How they talk. A model is given it.
cast.*.tendencies: Up to 8 sentences on how they act, addressed to them.
cast.*.traits: The Big Five, which play moves a little.
cast.*.model: Used if it is one of the models that the operator offers.
cast.*.strategy: How a scripted mind plays them. A model is never told.
cast.*.lines: What a scripted mind says, by situation, or a voice file.
cast.*.manner: A ready-made set of lines.
cast.*.says: A few sayings of their own, which go into the manner's lines.
mechanics.land: The map, walking and sight.
mechanics.land.size: Tiles along each side of a generated map.
mechanics.land.sight: Steps that one can see.
mechanics.land.stride: Steps that one `go` walks.
mechanics.land.startDistance: Steps from the centre at which the cast starts.
mechanics.land.mustMeet: Whether two must have seen each other before they can deal.
mechanics.land.terrain: The kinds of tile.
mechanics.land.terrain.*.symbol: One ASCII character, other than `?` and a space.
mechanics.land.terrain.*.icon: An emoji.
mechanics.land.terrain.*.colour: Its colour on the map.
mechanics.land.terrain.*.place: Where a generated map puts it. Exactly one terrain is `rest`, the plain ground.
mechanics.land.terrain.*.landmark: Known to all from the start.
mechanics.land.terrain.*.blocks: Nobody can walk on it.
mechanics.land.terrain.*.note: A sentence for the rules.
mechanics.land.counts: Tiles of each terrain. One that work is done on has 3 unless it is listed.
mechanics.land.map: A map drawn as rows of symbols, north first. It takes the place of `size` and `counts`.
mechanics.packs: Items, what each carries, and what lies on the ground.
mechanics.packs.capacity: The most goods that one can carry.
mechanics.packs.goods: Items that take up room. What is gathered or crafted is added for you.
mechanics.packs.tools: Items that take no room, and can be dealt at the start.
mechanics.packs.valuables: Other items that take no room.
mechanics.packs.kit: What each starts with.
mechanics.packs.synonyms: "Other words for items, such as `log: wood`."
mechanics.packs.dealTools: Whether each arrival gets the rarest tool.
mechanics.packs.toolsKnown: Whether all know who holds which tool.
mechanics.survival: Hunger and death.
mechanics.survival.stamina: What each starts with.
mechanics.survival.nightlyLoss: Stamina lost a night.
mechanics.survival.eatAt: At this stamina, one eats unasked.
mechanics.survival.meals: Stamina restored by one of each item.
mechanics.survival.nightsToDie: Nights at no stamina that kill.
mechanics.gathering: Goods from the land, each under its own name.
mechanics.gathering.*.from: The terrain to stand on.
mechanics.gathering.*.cost: In AP.
mechanics.gathering.*.amount: How many one gets.
mechanics.gathering.*.tool: An item that raises the amount.
mechanics.gathering.*.withTool: How many one gets with it.
mechanics.gathering.*.heavy: Whether it needs stamina.
mechanics.crafting: Recipes, each under the item that it makes.
mechanics.crafting.*.needs: What is used up.
mechanics.crafting.*.makes: How many are made.
mechanics.crafting.*.cost: In AP.
mechanics.crafting.*.at: The terrain to stand on.
mechanics.crafting.*.tool: Must be held, and is not used up.
mechanics.cache: A reward hidden on one tile, for each who finds it.
mechanics.cache.hiddenIn: The terrain that it is in.
mechanics.cache.reward: What each finder gets.
mechanics.weather: Storms, and warnings that may be false.
mechanics.weather.windows: Spans of turns. Each has one warning.
mechanics.weather.chanceTrue: The chance that a warning is true.
mechanics.weather.shelter: The terrain that is safe.
mechanics.weather.staminaLoss: Lost by one who is caught outside.
mechanics.weather.blowsAway: Items that they lose.
mechanics.weather.pointsAfter: Their AP on the next turn.
mechanics.weather.hostGap: The least turns between the host's storms.
mechanics.talk: Speech and whispers.
mechanics.proposals: Accepting and declining, for whatever makes offers.
mechanics.trade: Offers, counter-offers and gifts.
mechanics.trade.counters: The most counter-offers in a row.
mechanics.alliances: Groups that share a map and a raft.
mechanics.alliances.maxMembers: The largest alliance.
mechanics.alliances.names: For alliances whose founders give them none.
mechanics.raft: "Wins the game: build a raft and leave on it."
mechanics.raft.site: The terrain that it is built on.
mechanics.raft.materials: What it needs before work begins.
mechanics.raft.seats: The most that it carries.
mechanics.raft.workPerSeat: Work for each seat.
mechanics.raft.tool: The item that speeds building.
mechanics.raft.toolWork: Work done by one `build` with it.
mechanics.raft.capsizeChance: For a launch with a seat empty.
mechanics.raft.capsizeDamage: Work lost by capsizing.
mechanics.raft.firstPoints: For each on the first raft.
mechanics.raft.laterPoints: For each on a later one.
mechanics.raft.graceTurns: Turns in which a later raft still scores.
mechanics.raft.treasure: Points for each of these carried aboard.
mechanics.orders: Standing orders to gather, build or walk.
mechanics.orders.provisions: How many to fetch of a good that no raft takes.
mechanics.theft: Stealing from packs and rafts.
mechanics.theft.packChance: The chance of getting something from a pack.
mechanics.sabotage: Undoing work on a raft, once a game.
mechanics.sabotage.damage: Work undone.
mechanics.promises: Promises and stakes that the engine judges.
mechanics.promises.horizon: The most turns ahead that one can fall due.
mechanics.promises.usualTurns: Turns to keep one that names no deadline.
mechanics.promises.most: The most that one can have open.
mechanics.claims: Statements of fact, which can be lies, and rumours.
mechanics.campfire: A talk by turns after dark, with votes.
mechanics.campfire.every: Nights from one fire to the next.
mechanics.campfire.lines: Lines spoken at a fire.
mechanics.host: The host's announcements, gifts and questions.
mechanics.host.truthAfter: Turns until all learn whether an announcement was true.
mechanics.host.patience: Turns for which a question stays open.
mechanics.blight: Lets the host make tiles barren.
mechanics.blight.turns: How long it lasts, unless the host says.
mechanics.beasts: Lets the host loose a beast.
mechanics.beasts.name: What it is, unless the host says.
mechanics.beasts.turns: How long it stays.
mechanics.beasts.pace: Steps a night.
mechanics.beasts.staminaLoss: Lost by one whom it catches.
mechanics.treasure: Lets the host bury treasure, with a clue.
mechanics.treasure.turns: How long it can be found.
mechanics.treasure.items: What it is, unless the host says.
mechanics.challenges: Lets the host set a task with a prize.
mechanics.challenges.turns: How long it stays open.
mechanics.challenges.reward: The prize, unless the host says.
mechanics.roles: "Trades: what a role lists is barred to everyone else."
mechanics.roles.list: The roles.
mechanics.roles.list.*.name: What it is called.
mechanics.roles.list.*.gathers: Goods that only it can gather.
mechanics.roles.list.*.crafts: Items that only it can craft.
mechanics.roles.list.*.kit: What its holders start with.
mechanics.roles.list.*.bonus: How many more of an item they get each time.
mechanics.roles.list.*.who: The cast members who take it.
mechanics.goal: "Wins the game for everyone: have or hand in certain items."
mechanics.goal.make: What the team must have between them.
mechanics.goal.at: The terrain where that is handed in. With none, packs count.
mechanics.goal.each: What every member must hold.
mechanics.reputation: Standing and opinions. Each deed is given the points that it earns, and `grudge` is how many times its victim counts it.
mechanics.personality: Traits that move with what a character goes through.
mechanics.personality.step: How far one step moves a trait.
mechanics.personality.most: The most steps from where it began.
mechanics.seasons: What one game in a channel leaves to the next.
mechanics.seasons.carry: The share of a reputation or grudge that is brought along.
mechanics.seasons.most: The most that is brought, either way.
