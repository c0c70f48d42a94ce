import { type JSX, render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { game, turnAt } from "./game.js";
import { IslandPanel } from "./island.js";
import { usePlayhead } from "./playhead.js";
import { Credits, HostLog, Lies, Result } from "./sheets.js";
import { type Seek, Talk } from "./talk.js";
import { Transport } from "./transport.js";
import { TrustPanel } from "./trust.js";
import "./styles/index.css";

const VIEWS = ["Story", "Lies", "Host", "Result", "Cast & cost"] as const;
type View = (typeof VIEWS)[number];

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function Page(): JSX.Element {
  const playhead = usePlayhead();
  const [view, setView] = useState<View>("Story");
  const { turn } = playhead;
  const seek: Seek = (to, id) => {
    setView("Story");
    playhead.seek(to, id);
  };
  const show = (next: View): void => {
    playhead.pause();
    setView(next);
    scrollTo(0, 0);
  };

  useLayoutEffect(() => {
    if (view !== "Story") return;
    const onKey = (event: KeyboardEvent): void => {
      // A control keeps the keys that it has a use for.
      const isIn = (controls: string): boolean => event.target instanceof Element && event.target.matches(controls);
      if (event.altKey || event.ctrlKey || event.metaKey || isIn("select")) return;
      const by = STEPS[event.key];
      if (by && !isIn("input")) playhead.step(by);
      else if (event.key === " " && !isIn("button, summary")) playhead.toggle();
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  // On a phone, the heading makes way for the talk under the map.
  useLayoutEffect(() => {
    const stage = document.querySelector(".stage");
    if (playhead.playing && stage && stage.getBoundingClientRect().top > 0) stage.scrollIntoView();
  }, [playhead.playing]);

  const { frame } = turnAt(turn);
  return (
    <div class={view === "Story" ? "page story" : "page"}>
      <header class="masthead">
        <div>
          <h1>{game.title}</h1>
          <p>
            {game.playedBy} · {game.cost.total}
          </p>
        </div>
        <nav aria-label="Parts of the replay">
          {VIEWS.filter((name) => name !== "Lies" || game.traits.lies).map((name) => (
            <button type="button" key={name} aria-current={name === view} onClick={() => show(name)}>
              {name}
            </button>
          ))}
        </nav>
      </header>
      {game.caveats.length > 0 && <p class="caveats">{game.caveats.join(" ")}</p>}
      {view === "Story" ? (
        <>
          <Transport playhead={playhead} />
          <main class={`stage${game.island ? "" : " mapless"}${game.traits.trust ? "" : " trustless"}`}>
            {game.island && <IslandPanel island={game.island} frame={frame} turn={turn} />}
            <Talk playhead={playhead} seek={seek} onResult={() => show("Result")} />
            {game.traits.trust && <TrustPanel turn={turn} />}
          </main>
        </>
      ) : (
        <main class="sheet">
          {view === "Lies" && <Lies seek={seek} />}
          {view === "Host" && <HostLog seek={seek} />}
          {view === "Result" && <Result />}
          {view === "Cast & cost" && <Credits />}
        </main>
      )}
    </div>
  );
}

render(<Page />, document.getElementById("page") ?? document.body);
