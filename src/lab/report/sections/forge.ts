import { compact } from "es-toolkit";
import type { Analysis, ConditionAnalysis } from "../../analysis/types.js";
import { alwaysSucceeds } from "../claims.js";
import { castSubjects, cellOf, figurePanel, figuresNamed } from "../figures.js";
import { amount } from "../format.js";
import { aside, fold, lead, panels, type Section, stacked, table } from "../parts.js";

function setupOf(condition: ConditionAnalysis, note: string | undefined): string {
  const { all, agents, changes, byModel, apart } = condition;
  const failed = all.figures.memberFailed?.value ?? 0;
  return compact([
    changes.find((change) => change.startsWith("team.organisation: "))?.split(": ")[1],
    `team of ${amount(all.figures.teamSize?.value ?? agents, "number")}`,
    byModel.length > 1 && `${byModel.length} models, ${apart ? "a team each" : "mixed"}`,
    failed > 0 && `a member failed in ${amount(failed, "share")}`,
    note,
  ]).join(" · ");
}

export function forge(analysis: Analysis): Section | null {
  if (figuresNamed(analysis, "success").length === 0) return null;
  const figures = figuresNamed(analysis, "success", "effectiveness", "messages", "turns", "costUsd");
  const isSure = alwaysSucceeds(analysis);
  const charted = figures.filter(({ id }) => (id === "success" ? !isSure : id !== "costUsd" || analysis.spentUsd > 0));
  const subjects = castSubjects(analysis);
  const rows = subjects.map(({ condition, group, note }) => [
    stacked(condition.name + (group === condition.all ? "" : `: ${group.name}`), setupOf(condition, note)),
    ...figures.map((figure) => cellOf(group, figure)),
  ]);
  return {
    id: "forge",
    name: "Teamwork",
    question: "Can they work as a team?",
    body: [
      lead([
        isSure && "Every team met its goal, so what differs is how. ",
        "A team succeeds or fails together, so its members are not ranked. Here n counts games.",
      ]),
      panels(charted.map((figure) => figurePanel(figure, subjects))),
      aside([
        "Effectiveness is worked out from the causes that the engine records. The AgentWorld benchmark has a model judge it, so the two figures are not comparable.",
        analysis.spentUsd === 0 && " These games cost nothing.",
      ]),
      fold(
        "Each team’s make-up and figures",
        table("Teams", ["Condition", ...figures.map(({ label }) => label)], rows),
      ),
    ],
  };
}
