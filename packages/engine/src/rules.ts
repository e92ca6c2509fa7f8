import { blame } from "./checks/mistake.ts";
import { strictRules } from "./checks/strict.ts";
import { OddsmithError } from "./errors.ts";
import type { AnyGame, NumberSpec, RuleSpec, Rules, RuleValue } from "./game.ts";
import { LIMITS } from "./limits.ts";
import { grouped, show } from "./text.ts";
import { unknownName } from "./unknown-name.ts";

export type NumberRange = Required<NumberSpec>;

export function numberRange(spec: NumberSpec & { default?: RuleValue }): NumberRange {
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

/** A rule in full. It takes one of `oneOf` where that is given, and otherwise a number in its range. */
export type FullRuleSpec = RuleSpec & NumberRange;

function checkSpec(name: string, spec: RuleSpec): void {
  const { default: value, oneOf } = spec;
  const refuse = (problem: string, example: string): never => {
    throw new OddsmithError(`The rule ${name} ${problem}. Write it as ${example}.`);
  };
  const words = '{ default: "one", oneOf: ["one", "other"] }';
  const numbers = "{ default: 6, min: 1, max: 8 }";
  if (value === undefined) refuse("has no default", `${numbers} or ${words}`);
  if (typeof value === "string") {
    if (!(Array.isArray(oneOf) && oneOf.every((word) => typeof word === "string")))
      refuse("does not list the words that it takes", words);
  } else if (oneOf !== undefined && typeof value !== "boolean")
    refuse("has oneOf, which is for words only", `${numbers}, and refuse other numbers in checkRules`);
}

export function ruleSpecs(game: AnyGame): Map<string, FullRuleSpec> {
  const entries = Object.entries<RuleSpec | RuleValue>(game.rules ?? {});
  return new Map(
    entries.map(([name, given]) => {
      const spec = typeof given === "object" && given !== null ? given : { default: given };
      checkSpec(name, spec);
      const oneOf = typeof spec.default === "boolean" ? [true, false] : spec.oneOf;
      return [name, { ...spec, ...numberRange(spec), oneOf }];
    }),
  );
}

function checkRule(name: string, value: RuleValue, spec: FullRuleSpec): void {
  const { oneOf } = spec;
  if (oneOf) {
    if (!oneOf.includes(value))
      throw unknownName(`value of the rule ${name}:`, String(value), oneOf.map(String));
  } else if (value !== null) checkNumber(`The rule ${name}`, value, spec);
  else if (spec.default !== null)
    throw new OddsmithError(`The rule ${name} must be set, so it cannot be none. Give ${rangeText(spec)}.`);
}

/** The defaults with the given changes, checked, in the order in which the game declares them. */
export function resolveRules(game: AnyGame, changes: Rules = {}, source = game.name): Rules {
  const specs = ruleSpecs(game);
  for (const name of Object.keys(changes)) {
    if (!specs.has(name)) throw unknownName(`${game.name} rule`, name, [...specs.keys()]);
  }
  const rules: Record<string, RuleValue> = {};
  for (const [name, spec] of specs) {
    rules[name] = Object.hasOwn(changes, name) ? changes[name] : spec.default;
    checkRule(name, rules[name], spec);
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

/** "sides=20 min=40 max=50". Rules that are not set are left out. */
export function rulesText(rules: Rules): string {
  return Object.entries(rules)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => `${name}=${value}`)
    .join(" ");
}
