"""Drive one castaway from Python over JSON Lines, with only the standard library."""

import json
import random
import subprocess
from pathlib import Path

CASTAWAYS = ["node", str(Path(__file__).resolve().parent.parent / "dist/src/cli/main.js")]


class Env:
    def __init__(self, *arguments):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        self.process = subprocess.Popen([*CASTAWAYS, "env", *arguments], **pipes)

    def send(self, op, **fields):
        print(json.dumps({"op": op, **fields}), file=self.process.stdin, flush=True)
        line = self.process.stdout.readline()
        if not line:
            raise RuntimeError("castaways env has stopped. Its reason is above.")
        reply = json.loads(line)
        if not reply["ok"]:
            raise ValueError(reply["error"])
        return reply

    def close(self):
        self.process.stdin.close()
        self.process.wait()


env = Env("island", "--drive", "Mara")
chance = random.Random(1)

now = env.send("reset", seed=7)
print("The way to A1:", env.send("tool", agent="Mara", name="route", args={"to": "A1"})["answer"]["path"])

total = 0
while not now["result"]:
    decisions = {}
    for agent in now["asked"]:
        suggestions = now["observations"][agent]["suggestions"]
        decisions[agent] = chance.choice(suggestions)["action"] if suggestions else None
    now = env.send("step", decisions=decisions)
    total += now["rewards"]["Mara"]

assert total == now["result"]["scores"]["Mara"]
env.close()
print(f"Outcome: {now['result']['outcome']} on turn {now['turn']}. Mara's rewards come to {total}.")
