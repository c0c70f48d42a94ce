import type { Aim } from "./day.js";

export function thoughtOf(aim: Aim | undefined): string {
  return aim ? `I am ${aim.doing}: ${aim.why}.` : "There is nothing useful to do today.";
}
