import { INK, RULE, SOFT } from "./charts/svg.js";

export const STYLE = `
:root { --ink: ${INK}; --soft: ${SOFT}; --rule: ${RULE}; --ground: #f7f3e9; --panel: #fffdf8; --accent: #0d6f94;
  --display: "Iowan Old Style", "Palatino Linotype", Palatino, Georgia, serif; color-scheme: light; }
* { box-sizing: border-box; }
body { max-width: 72rem; margin: 0 auto; padding: clamp(1.25rem, 5vw, 3.5rem) clamp(.9rem, 3vw, 2rem);
  background: var(--ground); color: var(--ink); font: 1rem/1.55 system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h2 { font-family: var(--display); font-weight: 600; line-height: 1.15; }
h1 { margin: .3rem 0 .6rem; font-size: clamp(1.9rem, 6vw, 2.9rem); }
h2 { margin: 0 0 .7rem; font-size: clamp(1.35rem, 4vw, 1.75rem); }
h3 { margin: 1rem 0 .3rem; font-size: 1rem; }
p, #found ul { max-width: 48rem; margin: .6rem 0; }
small { display: block; color: var(--soft); font-size: .78rem; font-weight: 400; line-height: 1.35; }
code { padding: .1em .3em; border-radius: 4px; background: #22303c12; font-size: .9em; }
section { margin-top: 3.2rem; }
footer { margin-top: 3rem; }
.kicker, .aside, footer { color: var(--soft); font-size: .875rem; }
.about { margin-bottom: 1.2rem; color: var(--soft); font: italic 1.2rem/1.45 var(--display); }
.notice { max-width: none; padding: .6rem .9rem; border-left: 4px solid #b87f00; border-radius: 4px; background: #fbeecb; }
#found { margin-top: 1.4rem; padding: clamp(1rem, 3vw, 1.6rem); }
#found ul { max-width: 58rem; padding-left: 1.1rem; }
#found li { margin: .45rem 0; }
#found li::marker { color: var(--accent); }
#found li:first-child { font-weight: 600; }
#found .aside { max-width: 58rem; margin: 1rem 0 0; }
#found, figure, .scroll { border: 1px solid var(--rule); border-radius: 10px; background: var(--panel); }
nav { display: flex; flex-wrap: wrap; gap: .2rem 1.4rem; margin-top: 1.2rem; font-size: .9rem; }
nav a { padding: .25rem 0; color: var(--accent); text-underline-offset: .25em; }
.panels { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr)); gap: .9rem; margin: 1.1rem 0; }
figure { display: grid; grid-row: span 2; grid-template-rows: subgrid; gap: 0; min-width: 0; margin: 0; padding: .85rem .9rem; }
figcaption { margin-bottom: .6rem; line-height: 1.35; }
figcaption span { display: block; margin-top: .15rem; color: var(--soft); font-size: .8rem; }
.chart svg { display: block; width: 100%; max-width: 26rem; height: auto; overflow: visible; font-size: 12px; }
dl { margin: .5rem 0; font-size: .85rem; line-height: 1.4; }
dt { font-weight: 600; }
dd { margin: 0 0 .45rem; color: var(--soft); }
.panels dl { grid-row: span 2; padding: 0 .4rem; }
.panels:has(dl) figure { display: block; }
figure h3 { margin: .5rem 0 0; font-size: .8rem; }
details { margin: .35rem 0; }
summary { width: fit-content; padding: .25rem 0; color: var(--accent); font-size: .9rem; cursor: pointer; }
.scroll { margin: .5rem 0 1rem; overflow-x: auto; }
table { min-width: 100%; border-collapse: collapse; font-size: .85rem; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
th, td { padding: .4rem .7rem; text-align: right; vertical-align: top; }
td { white-space: nowrap; }
th:first-child { position: sticky; left: 0; min-width: 11.5rem; background: var(--panel); text-align: left; overflow-wrap: anywhere; }
tbody th { font-weight: 500; }
tbody tr { border-top: 1px solid var(--rule); }
.item { margin-top: .8rem; border-top: 1px solid var(--rule); }
.item h3 { margin-top: .8rem; }
.item p { margin: .3rem 0 0; }
.chain { max-width: 48rem; margin: .3rem 0; padding: 0; list-style: none; font-size: .92rem; }
.chain li { padding: .15rem 0 .15rem .7rem; border-left: 2px solid var(--rule); }
.chain small { display: inline; white-space: nowrap; }
.chain .depth0 { border-color: var(--accent); font-weight: 500; }
.depth1 { margin-left: .8rem; } .depth2 { margin-left: 1.6rem; } .depth3 { margin-left: 2.4rem; } .depth4 { margin-left: 3.2rem; }
@media (min-width: 70rem) { .panels dl:nth-child(3n + 2) { grid-column: span 2; } .panels dl:nth-child(3n + 1) { grid-column: span 3; columns: 3; } }
dt { break-after: avoid; } dd { break-inside: avoid; }
@media print {
  body { max-width: none; padding: 0; background: none; font-size: 10pt; }
  nav, details:not([open]) { display: none; }
  section { margin-top: 1.6rem; }
  .panels { grid-template-columns: 1fr 1fr; }
  figure { display: block; grid-row: auto; }
  .panels dl { grid-row: auto; }
  figure, tr, .notice, .item { break-inside: avoid; }
  h2, h3, .lead { break-after: avoid; }
  .scroll { overflow: visible; }
  td { white-space: normal; }
}
`;
