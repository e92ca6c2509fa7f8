// The calls that only pass a request on to the core.
import { checkGame, expandRules, listingOf, obstacleTo } from "@oddsmith/catalog";
import { solveRows } from "@oddsmith/core";
import {
  finishInTurns,
  type GivenGame,
  modelOf,
  OddsmithError,
  parseNotation,
  type Rules,
  resolveRules,
  strategiesOf,
} from "@oddsmith/engine";
import { counted } from "@oddsmith/engine/common";
import { usualSeating } from "@oddsmith/play";
import { sampleFields } from "@oddsmith/solver";
import type { Choices, Document, GameInfo, GameSource, Program, SolveRequest } from "../protocol.ts";
import { catalogFor, hostFor, nameOf, tell } from "./host.ts";

const CHECKED_GAMES = 30;

/** Rules that are not valid are left for a run to explain, since a person may be in the middle of typing them. */
export async function inspect(game: GameSource, changes: Choices["rules"]): Promise<GameInfo> {
  const catalog = catalogFor(game);
  const found = await catalog.findGame(nameOf(game));
  let rules: Rules;
  try {
    [rules] = expandRules(found, changes, catalog.host);
  } catch (error) {
    if (!(error instanceof OddsmithError)) throw error;
    rules = resolveRules(found.game);
  }
  const model = modelOf(found, rules, catalog.host);
  const listing = listingOf(model);
  const unplayable = listing.strategies.map(({ name }) => name).filter((name) => obstacleTo(name, model));
  return {
    ...listing,
    lineUp: listing.lineUp.filter((strategy) => !unplayable.includes(strategy.split(":")[0])),
    seating: usualSeating(model),
    unplayable,
    mayTakeValue: [...strategiesOf(model.game)]
      .filter(([, strategy]) => typeof strategy === "function" && strategy.length > 1)
      .map(([name]) => name),
  };
}

export async function fields(game: GameSource): Promise<string[]> {
  const catalog = catalogFor(game);
  const found = await catalog.findGame(nameOf(game));
  return finishInTurns(
    sampleFields(modelOf(found, resolveRules(found.game), catalog.host)),
    catalog.host,
    {},
  );
}

export async function check(program: Program): Promise<string> {
  const catalog = catalogFor(program);
  const { game } = await catalog.findGame(nameOf(program));
  checkGame(catalog.host, game as GivenGame, { games: CHECKED_GAMES });
  return game.name;
}

export async function solve(request: SolveRequest): Promise<Document> {
  const solution = await solveRows(hostFor(request.game), {
    ...request,
    game: nameOf(request.game),
    onProgress: ({ rows, totalRows, states }) => {
      const listed = states > 0 ? `: ${counted(states, "state")} so far` : "";
      tell({ progress: { text: `Solving ${Math.min(rows + 1, totalRows)} of ${totalRows}${listed}` } });
    },
  });
  return JSON.stringify(solution);
}

/** Parsing comes first, so that a slip is explained as one in dice, and not as an unknown game. */
export function solveDice(notation: string, rules: Choices["rules"]): Promise<Document> {
  const { text, terms } = parseNotation(notation);
  if (terms.length === 0) throw new OddsmithError("There are no dice in this roll. Add some, as in 2d6+5.");
  return solve({
    game: text,
    rules,
    strategies: [],
    distribution: true,
    policy: false,
  });
}
