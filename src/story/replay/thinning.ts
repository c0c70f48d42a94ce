import { clip } from "../../common/text.js";
import type { Beat, Turn } from "./data.js";

const isMarked = (beat: Beat): boolean =>
  beat.kind === "line" ? beat.deeds.some(({ flag }) => flag) : beat.kind === "news" && beat.tone !== "news";

function shorten(turn: Turn, speech: number, thought: number): Turn {
  const beats = turn.beats.flatMap((beat): Beat | Beat[] => {
    if (beat.kind !== "line") return beat.kind === "work" ? [] : beat;
    const deeds = beat.deeds.map((deed) => ({ ...deed, whisper: deed.whisper && clip(deed.whisper, speech) }));
    return { ...beat, say: clip(beat.say, speech), thought: clip(beat.thought, thought), expect: "", deeds };
  });
  return { ...turn, beats };
}

/** Ever shorter tellings of a turn. The last has nothing, so that any game fits. */
export function* thinner(turn: Turn): Generator<Turn> {
  const noted = (cut: Turn, text: string): Turn => ({ ...cut, beats: [{ kind: "notice", text }, ...cut.beats] });
  const short = shorten(turn, 80, 80);
  const bare = { ...short, beats: short.beats.filter(isMarked) };
  yield noted(shorten(turn, 300, 200), "To fit the file, thoughts are shortened and the day's work is left out.");
  yield noted(short, "To fit the file, lines and thoughts are shortened and the day's work is left out.");
  yield noted(bare, "To fit the file, this turn has only its lies and headlines.");
  yield noted({ ...bare, frame: undefined }, "To fit the file, this turn has only its lies and headlines, and no map.");
  yield noted({ beats: [], shifts: turn.shifts, alliances: [] }, "To fit the file, this turn is left out.");
  yield { beats: [], shifts: [], alliances: [] };
}
