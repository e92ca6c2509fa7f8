import {
  assertStrategy,
  type FullRuleSpec,
  isPolicyFile,
  lineUpOf,
  OddsmithError,
  type Row,
  type Rules,
  type RuleValue,
  resolveObjective,
  resolveRules,
  rowKey,
  rowOf,
  ruleSpecs,
  splitStrategy,
} from "@oddsmith/engine";
import { ratioValue, unknownName } from "@oddsmith/engine/common";
import { builtInGames } from "@oddsmith/games";
import type { Catalog, FoundGame } from "./catalog.ts";
import { findStrategy, isFileName, OPTIMAL, strategyLabel, valuesOf } from "./strategy-names.ts";
import { checkRowCount, expandSweep } from "./sweep.ts";

/** What to play, as a user asks for it. */
export interface Selection {
  /** Without one, every built-in game plays its line-up. */
  readonly game?: unknown;
  readonly strategies?: readonly unknown[];
  /** Values, or text as on the command line: "50", "45..55", "none", "true" or a word. */
  readonly rules?: Readonly<Record<string, RuleValue | readonly RuleValue[] | undefined>>;
  readonly objective?: string;
}

type Picked = { readonly name: string; readonly strategy: string; readonly strategyHash?: string };

const TRUTH: Record<string, string> = {
  yes: "true",
  on: "true",
  1: "true",
  no: "false",
  off: "false",
  0: "false",
};

/** The values that one setting of a rule stands for. A word is taken in any case. */
function valuesOfRule(name: string, given: RuleValue, { oneOf, default: usual }: FullRuleSpec): RuleValue[] {
  if (typeof given !== "string" || oneOf?.includes(given)) return [given];
  if (oneOf === undefined)
    return given === "none" ? [null] : expandSweep(given, `The rule ${name}`).map(ratioValue);
  const typed = given.toLowerCase();
  const word = typeof usual === "boolean" && Object.hasOwn(TRUTH, typed) ? TRUTH[typed] : typed;
  return [oneOf.find((known) => String(known).toLowerCase() === word) ?? given];
}

/** Every combination of the rules' values, each checked. */
export function expandRules({ game, source }: FoundGame, rules: Selection["rules"] = {}): Rules[] {
  const specs = ruleSpecs(game);
  let combinations: Rules[] = [{}];
  for (const [name, given] of Object.entries(rules)) {
    const spec = specs.get(name);
    if (spec === undefined) throw unknownName(`${game.name} rule`, name, [...specs.keys()]);
    if (given === undefined) continue;
    const values = new Set<RuleValue>();
    for (const value of [given].flat()) {
      for (const one of valuesOfRule(name, value, spec)) values.add(one);
      checkRowCount(combinations.length * values.size);
    }
    if (values.size === 0)
      throw new OddsmithError(`The rule ${name} has an empty list of values. Give at least one.`);
    combinations = combinations.flatMap((others) =>
      [...values].map((value) => ({ ...others, [name]: value })),
    );
  }
  return combinations.map((changes) => resolveRules(game, changes, source));
}

async function pickStrategies(
  catalog: Catalog,
  { game }: FoundGame,
  strategies: readonly unknown[],
): Promise<Picked[]> {
  const picks: Picked[] = [];
  for (const [place, given] of strategies.entries()) {
    if (typeof given !== "string") {
      assertStrategy(given, `strategies[${place}]`);
      const own = (given.name || "inline").replaceAll(":", " ");
      const name = picks.some((pick) => pick.name === own) ? `${own}-${place + 1}` : own;
      picks.push({ name, strategy: name, strategyHash: await catalog.code.addInline(name, given) });
    } else if (isFileName(splitStrategy(given).name) || isPolicyFile(given)) {
      const { name, value } = splitStrategy(given);
      const strategyHash = await catalog.code.load(name);
      picks.push(
        ...valuesOf(name, value).map((ratio) => ({
          name,
          strategy: strategyLabel(name, ratio),
          strategyHash,
        })),
      );
    } else {
      const { name, values } = findStrategy(game, given);
      picks.push(...values.map((ratio) => ({ name, strategy: strategyLabel(name, ratio) })));
    }
    checkRowCount(picks.length);
  }
  return picks;
}

/**
 * Every row that a selection asks for, each checked: for each set of rules, the strategies in their order.
 * `optimal` joins a line-up where `withOptimal` asks for it, or where a game has no strategy of its own.
 */
export async function planRows(catalog: Catalog, selection: Selection, withOptimal = false): Promise<Row[]> {
  const { strategies = [], rules = {}, objective } = selection;
  if (!Array.isArray(strategies))
    throw new OddsmithError('strategies must be a list, such as ["stop-at:40"].');
  if (selection.game === undefined) {
    if (strategies.length > 0 || Object.keys(rules).length > 0) {
      throw new OddsmithError(
        `Strategies and rules belong to one game. Name it too: ${builtInGames.map(({ name }) => name).join(", ")}, or a file.`,
      );
    }
    return (
      await Promise.all(builtInGames.map(({ name }) => planRows(catalog, { game: name, objective })))
    ).flat();
  }

  const found = await catalog.findGame(selection.game);
  const { game } = found;
  const ruleSets = expandRules(found, rules);
  const standard = strategies.length === 0;
  const lineUp = [...lineUpOf(game), ...(withOptimal || lineUpOf(game).length === 0 ? [OPTIMAL] : [])];
  const picks = await pickStrategies(catalog, found, standard ? lineUp : strategies);

  const rows = new Map<string, Row>();
  for (const ruleSet of ruleSets) {
    const aim = resolveObjective(objective, found, ruleSet);
    const playable = picks.filter(({ name }) => !(standard && game.missingRule?.(name, ruleSet)));
    checkRowCount(Math.max(rows.size + playable.length, standard ? 0 : ruleSets.length * picks.length));
    for (const { name, strategy, strategyHash } of playable) {
      const optimal = name === OPTIMAL && strategyHash === undefined;
      const row = rowOf({
        game: game.name,
        rules: ruleSet,
        strategy,
        objective: optimal ? aim : undefined,
        gameHash: found.hash,
        strategyHash,
      });
      rows.set(rowKey(row), row);
    }
  }
  for (const row of rows.values()) catalog.matchOf(row);
  return [...rows.values()];
}
