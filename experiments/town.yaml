title: What makes a town
about: Which of a town's habits are left when one mechanism is taken away?
world: town
seeds: 20
models: [scripted]
conditions:
  usual:
  no memory: { off: [memory] }
  no sight: { off: [sight] }
  no gossip: { off: [gossip] }
  no scarcity: { off: [scarcity] }
