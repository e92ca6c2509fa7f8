import { builtInGames, Catalog, OPTIMAL } from "@oddsmith/catalog";
import {
  type AnyGame,
  LIMITS,
  lineUpOf,
  needsValue,
  type RuleValue,
  ruleSpecs,
  strategiesOf,
} from "@oddsmith/engine";
import { grouped, listed } from "@oddsmith/engine/common";
import { csvOf, jsonOf, note, type Part, parseFormat, renderParts, wordTable } from "@oddsmith/results";
import { paint, print } from "@oddsmith/terminal";
import { commandHost } from "../host.ts";

interface Listing {
  readonly name: string;
  readonly summary: string;
  readonly rules: {
    name: string;
    default: RuleValue;
    min?: number;
    max?: number;
    oneOf?: readonly RuleValue[];
    summary: string;
  }[];
  readonly strategies: { name: string; usage: string; summary: string }[];
  readonly lineUp: readonly string[];
}

function listingOf(game: AnyGame): Listing {
  const strategies = [...strategiesOf(game)].map(([name, strategy]) => {
    const { summary = "", value = undefined } = typeof strategy === "function" ? {} : strategy;
    return {
      name,
      usage: needsValue(strategy) ? `${name}:VALUE` : value ? `${name}[:${value.default}]` : name,
      summary,
    };
  });
  if (!strategiesOf(game).has(OPTIMAL))
    strategies.push({ name: OPTIMAL, usage: OPTIMAL, summary: "the best play, as the solver finds it" });
  return {
    name: game.name,
    summary: game.summary ?? "",
    rules: [...ruleSpecs(game)].map(([name, spec]) => ({
      name,
      default: spec.default,
      ...(spec.oneOf ? { oneOf: spec.oneOf } : { min: spec.min, max: spec.max }),
      summary: spec.summary ?? "",
    })),
    strategies,
    lineUp: lineUpOf(game),
  };
}

function partsOf({ name, summary, rules, strategies, lineUp }: Listing): Part[] {
  const bounds = ({ min = 0, max = 0, oneOf }: Listing["rules"][number]): string =>
    oneOf
      ? listed(oneOf.map(String), "or")
      : max < LIMITS.value
        ? `${grouped(min)} to ${grouped(max)}`
        : min > -LIMITS.value
          ? `${grouped(min)} or more`
          : "any";
  const ruleLines = rules.map((rule) => [
    rule.name,
    String(rule.default ?? "none"),
    bounds(rule),
    rule.summary,
  ]);
  return [
    { kind: "heading", text: name, detail: summary },
    ...(rules.length > 0 ? [wordTable([["rule", "default", "range", "meaning"], ...ruleLines])] : []),
    wordTable([["strategy", "plays"], ...strategies.map((strategy) => [strategy.usage, strategy.summary])]),
    note(`Line-up: ${lineUp.join(", ") || OPTIMAL}`),
  ];
}

export async function list(game: string | undefined, flags: { readonly format: string }): Promise<void> {
  const format = parseFormat(flags.format);
  const games = (
    game === undefined ? builtInGames : [(await new Catalog(commandHost()).findGame(game)).game]
  ).map(listingOf);
  const examples = note(
    `These examples can be named as a game too: ${listed([...commandHost().examples.keys()])}.`,
  );
  if (format === "json") print(jsonOf({ format: "oddsmith-list", version: 1, games }));
  else if (format !== "csv")
    print(
      await renderParts(
        [...games.flatMap(partsOf), ...(game === undefined ? [examples] : [])],
        format,
        paint,
      ),
    );
  else {
    const lines = games.flatMap(({ name, rules, strategies }) => [
      ...rules.map((rule) => ({ game: name, kind: "rule", ...rule })),
      ...strategies.map((strategy) => ({ game: name, kind: "strategy", ...strategy })),
    ]);
    print(csvOf(lines));
  }
}
