import { builtInGames, Catalog, type Listing, listingOf, OPTIMAL, RANDOM } from "@oddsmith/catalog";
import { LIMITS, modelOf, resolveRules } from "@oddsmith/engine";
import { grouped, listed } from "@oddsmith/engine/common";
import { csvOf, jsonOf, note, type Part, parseFormat, renderParts, wordTable } from "@oddsmith/results";
import { paint, print } from "@oddsmith/terminal";
import { commandHost } from "../host.ts";

function partsOf({ name, summary, players, rules, strategies, lineUp }: Listing): Part[] {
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
    note(
      `Line-up: ${lineUp.join(", ") || (players ? RANDOM : OPTIMAL)}${players ? `, in ${players} seats` : ""}`,
    ),
  ];
}

export async function list(game: string | undefined, flags: { readonly format: string }): Promise<void> {
  const format = parseFormat(flags.format);
  const catalog = new Catalog(commandHost());
  const names = game === undefined ? builtInGames.map(({ name }) => name) : [game];
  const games = (await Promise.all(names.map((name) => catalog.findGame(name)))).map((found) =>
    listingOf(modelOf(found, resolveRules(found.game), catalog.host)),
  );
  const examples = note(
    `These examples can be named as a game too: ${listed([...catalog.host.examples.keys()])}.`,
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
