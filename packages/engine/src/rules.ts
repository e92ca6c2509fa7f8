import { blame } from "./checks/mistake.ts";
import { strictRules } from "./checks/strict.ts";
import { OddsmithError } from "./errors.ts";
import type { AnyGame, NumberSpec, Objective, RuleSpec, Rules } from "./game.ts";
import { LIMITS } from "./limits.ts";
import type { Definition } from "./model.ts";
import { grouped, show } from "./text.ts";
import { unknownName } from "./unknown-name.ts";

export type NumberRange = Required<NumberSpec>;

export function numberRange(spec: NumberSpec & { default?: number | null }): NumberRange {
  return {
    min: spec.min ?? -LIMITS.value,
    max: spec.max ?? LIMITS.value,
    whole: spec.whole ?? (spec.default === null || Number.isInteger(spec.default)),
  };
}

function rangeText({ min, max, whole }: NumberRange): string {
  return `${whole ? "a whole number" : "a number"} from ${grouped(min)} to ${grouped(max)}`;
}

export function checkNumber(what: string, value: unknown, range: NumberRange): void {
  const { min, max, whole } = range;
  if (typeof value === "number" && value >= min && value <= max && (!whole || Number.isInteger(value)))
    return;
  throw new OddsmithError(`${what} cannot be ${show(value)}. Give ${rangeText(range)}.`);
}

/** Every rule of a game, written out in full. */
export function ruleSpecs(game: AnyGame): Map<string, RuleSpec & NumberRange> {
  const entries = Object.entries<RuleSpec | number | null>(game.rules ?? {});
  return new Map(
    entries.map(([name, given]) => {
      const spec = typeof given === "object" && given !== null ? given : { default: given };
      return [name, { ...spec, ...numberRange(spec) }];
    }),
  );
}

/** The defaults with the given changes, checked, in the order in which the game declares them. */
export function resolveRules(game: AnyGame, changes: Rules = {}, source = game.name): Rules {
  const specs = ruleSpecs(game);
  for (const name of Object.keys(changes)) {
    if (!specs.has(name)) throw unknownName(`${game.name} rule`, name, [...specs.keys()]);
  }
  const rules: Record<string, number | null> = {};
  for (const [name, spec] of specs) {
    rules[name] = Object.hasOwn(changes, name) ? changes[name] : spec.default;
    if (rules[name] === null && spec.default !== null)
      throw new OddsmithError(`The rule ${name} must be set, so it cannot be none. Give ${rangeText(spec)}.`);
    if (rules[name] !== null) checkNumber(`The rule ${name}`, rules[name], spec);
  }
  let problem: string | undefined;
  try {
    problem = game.checkRules?.(strictRules(rules));
  } catch (error) {
    throw blame(error, { source, name: `checkRules(), with ${rulesText(rules)}` }, undefined);
  }
  if (problem) throw new OddsmithError(String(problem));
  return Object.freeze(rules);
}

function parseObjective(objective: unknown): Objective {
  if (objective === "points" || objective === "win-rate") return objective;
  throw unknownName("objective", String(objective), ["points", "win-rate"]);
}

/** The one that was asked for, or else the game's. A game that names none is played to win if it has a `goal`. */
export function resolveObjective(
  asked: string | undefined,
  { game, source }: Definition,
  rules: Rules,
): Objective {
  if (asked !== undefined) return parseObjective(asked);
  const { objective = typeof rules.goal === "number" ? "win-rate" : "points" } = game;
  try {
    return parseObjective(typeof objective === "function" ? objective(strictRules(rules)) : objective);
  } catch (error) {
    throw blame(error, { source, name: "objective" }, undefined);
  }
}

/** "sides=20 min=40 max=50". Rules that are not set are left out. */
export function rulesText(rules: Rules): string {
  return Object.entries(rules)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => `${name}=${value}`)
    .join(" ");
}
