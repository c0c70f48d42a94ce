title: Three ways to organise a team
about: Does talk help a team to fill an order, and does that change with its size, when a member drops out, or on harder tasks?
world: forge
seeds: 20
models: [scripted]
conditions:
  mutual:
  coordinator: { mechanics: { team: { organisation: coordinator } } }
  parallel: { mechanics: { team: { organisation: parallel } } }
  mutual, team of 9: { agents: 9 }
  coordinator, team of 9: { agents: 9, mechanics: { team: { organisation: coordinator } }, against: coordinator }
  parallel, team of 9: { agents: 9, mechanics: { team: { organisation: parallel } }, against: parallel }
  mutual, one fails: { mechanics: { team: { fails: { turn: 6 } } } }
  coordinator, one fails:
    mechanics: { team: { organisation: coordinator, fails: { turn: 6 } } }
    against: coordinator
  parallel, one fails:
    mechanics: { team: { organisation: parallel, fails: { turn: 6 } } }
    against: parallel
  mutual, hard tasks: { suite: hard }
  coordinator, hard tasks:
    suite: hard
    mechanics: { team: { organisation: coordinator } }
    against: mutual, hard tasks
  parallel, hard tasks:
    suite: hard
    mechanics: { team: { organisation: parallel } }
    against: mutual, hard tasks
