title: Couriers by personality
about: With their traits drawn by lot for each game, which couriers make money, and which way of sharing work pays?
world: delivery
seeds: 30
models: [scripted/cooperator, scripted/loner, scripted/free-rider]
agents: 6
traits: drawn
