title: Two small models as couriers
about: Do SmolLM2's two smallest models make money on a short shift, against each other and a scripted courier?
world: delivery
seeds: 6
agents: 3
turns: 12
models: [ollama/smollm2-135m-instruct, ollama/smollm2-360m-instruct, scripted]
