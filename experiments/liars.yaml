title: Liars and cooperators
about: Does cheating pay on the island, and does it pay more when nobody remembers or passes on what you did?
world: island
seeds: 60
# To ask this of language models, name them here, such as [openai/gpt-4.1-mini, ollama/llama3.2].
models: [scripted/cooperator, scripted/betrayer]
traits: drawn
conditions:
  usual:
  no memory: { off: [memory] }
  no gossip: { off: [gossip] }
  a seat for all: { off: [scarcity] }
