// Craps, for one bet of a point on the pass line, or against it.
import { defineGame, dice, type Result } from "oddsmith";

/** `point` is 0 on the come-out roll. */
type State = { point: number; decision?: "pass" | "miss" | "twelve" };
type Rules = { bet: "pass" | "dont-pass" };

function afterRoll(point: number, total: number): State {
  if (point !== 0)
    return total === point
      ? { point, decision: "pass" }
      : total === 7
        ? { point, decision: "miss" }
        : { point };
  if (total === 7 || total === 11) return { point, decision: "pass" };
  if (total === 2 || total === 3) return { point, decision: "miss" };
  return total === 12 ? { point, decision: "twelve" } : { point: total };
}

function settle({ decision }: State, { bet }: Rules): Result | undefined {
  if (decision === undefined) return undefined;
  // A 12 on the come-out roll loses the pass line, and is only a push for the other side.
  if (bet === "dont-pass" && decision === "twelve") return { won: false, points: 0 };
  const won = decision === (bet === "pass" ? "pass" : "miss");
  return { won, points: won ? 1 : -1 };
}

export default defineGame<State, "roll", Rules>({
  name: "craps",
  summary: "Win on 7 or 11 and lose on 2, 3 or 12. Any other total is the point, to roll again before a 7.",
  rules: { bet: { default: "pass", oneOf: ["pass", "dont-pass"], summary: "with the shooter, or against" } },
  start: () => ({ state: { point: 0 } }),
  actions: () => ["roll"],
  play: ({ point }) => dice(2, 6, ([a, b]) => ({ state: afterRoll(point, a + b) })),
  result: settle,
  describe: ({ point }) => (point === 0 ? "The come-out roll." : `The point is ${point}.`),
  strategies: { roll: { summary: "there is nothing to choose", choose: () => "roll" } },
});
