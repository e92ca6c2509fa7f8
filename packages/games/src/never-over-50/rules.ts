import { type Chance, draw, type Result, type Step } from "@oddsmith/engine/author";

export type NeverOver50Rules = { readonly sides: number; readonly min: number; readonly max: number };
export type NeverOver50View = { readonly score: number; readonly turns: number };
export type NeverOver50Action = "stop" | "continue";
export type State = NeverOver50View & { readonly stopped?: true };

function takeTurn({ score, turns }: State, { sides }: NeverOver50Rules): Chance<Step<State>> {
  return draw(1, sides, (drawn) => ({ state: { score: score + drawn, turns: turns + 1 }, turns: 1 }));
}

/** The first turn is automatic. */
export function start(rules: NeverOver50Rules): Chance<Step<State>> {
  return takeTurn({ score: 0, turns: 0 }, rules);
}

export function actions(): NeverOver50Action[] {
  return ["stop", "continue"];
}

export function play(state: State, action: NeverOver50Action, rules: NeverOver50Rules): Chance<Step<State>> {
  if (action === "continue") return takeTurn(state, rules);
  return { state: { score: state.score, turns: state.turns, stopped: true }, turns: 0 };
}

export function result({ score, turns, stopped }: State, { min, max }: NeverOver50Rules): Result | undefined {
  if (!stopped && score < max) return undefined;
  const won = score >= min && score <= max;
  return { won, points: won ? score - turns : 0 };
}
