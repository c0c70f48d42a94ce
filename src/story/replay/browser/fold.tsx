import type { ComponentChildren, JSX } from "preact";

/** A list longer than this would push all else out of sight. */
const MOST_LISTED = 12;

export function Fold(props: { count: number; most?: number; label: string; children: ComponentChildren }): JSX.Element {
  if (props.count <= (props.most ?? MOST_LISTED)) return <>{props.children}</>;
  return (
    <details class="fold">
      <summary>{props.label}</summary>
      {props.children}
    </details>
  );
}
