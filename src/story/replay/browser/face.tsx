import type { JSX } from "preact";
import type { Who } from "../data.js";
import { personOf } from "./game.js";

/** It always stands beside the name, so it needs no text of its own. */
export function Face({ who }: { who: Who }): JSX.Element {
  return <img class="face" src={personOf(who).face} alt="" />;
}

/** A face inside an SVG, centred on the origin. */
export function Disc({ who, radius }: { who: Who; radius: number }): JSX.Element {
  return (
    <>
      <circle class="rim" r={radius * 1.12} />
      <image class="disc" href={personOf(who).face} x={-radius} y={-radius} width={2 * radius} height={2 * radius} />
    </>
  );
}
