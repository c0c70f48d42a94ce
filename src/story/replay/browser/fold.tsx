import type { ComponentChildren, JSX } from "preact";

/** A list longer than this would push all else out of sight. */
export const MOST_LISTED = 12;

export function Fold(props: { count: number; label: string; children: ComponentChildren }): JSX.Element {
  if (props.count <= MOST_LISTED) return <>{props.children}</>;
  return (
    <details class="fold">
      <summary>{props.label}</summary>
      {props.children}
    </details>
  );
}
