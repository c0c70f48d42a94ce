title: Couriers by personality
about: With their traits drawn by lot for each game, which couriers make money, and does sharing work pay?
world: delivery
seeds: 80
models: [scripted/cooperator, scripted/loner]
agents: 6
traits: drawn
