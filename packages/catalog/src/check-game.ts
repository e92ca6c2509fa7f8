import {
  assertGame,
  checkNumber,
  checkTwins,
  createPlayer,
  finish,
  type GivenGame,
  type Host,
  isRecord,
  isTooLarge,
  LIMITS,
  lineUpOf,
  type Match,
  type Model,
  modelOf,
  needsValue,
  neverEnds,
  onceEach,
  probe,
  type Rules,
  randomPlayer,
  strategiesOf,
} from "@oddsmith/engine";
import { buildChain, SIDE_BUDGET } from "@oddsmith/solver";
import { readOptions } from "./options.ts";
import { expandRules } from "./plan.ts";
import { findStrategy } from "./strategy-names.ts";

export interface CheckOptions {
  /** Changes to the default rules. */
  readonly rules?: Rules;
  /** How many games to play with each strategy, and at random. The default is 200. */
  readonly games?: number | string;
  readonly seed?: string | number;
  /** Hears what is probably a slip but no error. */
  readonly onNotice?: (text: string) => void;
}

/** Enough to list every state of most games, in about a second. */
const MOVES = 300_000;

/**
 * Plays a game at random and with its own strategies, and throws an OddsmithError at the first mistake:
 * a throw, an illegal action, NaN points, a mutated state, Math.random, hidden state, or a game that never ends.
 */
export function checkGame(givenHost: Host, given: GivenGame, options: CheckOptions = {}): void {
  const read = readOptions(options, ["rules", "games", "seed", "onNotice"]);
  const { rules, games = 200, seed = "check", onNotice } = read;
  checkNumber("The option games", games, { min: 1, max: LIMITS.gamesPerRow, whole: true });
  const host = onNotice ? { ...givenHost, notify: onceEach(onNotice) } : givenHost;
  const game: unknown = given;
  const source = isRecord(game) && typeof game.name === "string" ? game.name : "the game";
  assertGame(game, source);
  const definition = { game, source };
  for (const ruleSet of expandRules(definition, rules, host))
    checkModel(modelOf(definition, ruleSet, host), games, seed);
}

function checkModel(model: Model, games: number, seed: string): void {
  const { game, source } = model;
  const valueless = [...strategiesOf(game)]
    .filter(([, strategy]) => typeof strategy !== "function" && !needsValue(strategy))
    .map(([name]) => name);
  const players = [...new Set([...lineUpOf(game), ...valueless])]
    .filter((text) => text !== "optimal" || strategiesOf(game).has(text))
    .flatMap((text) => {
      const { name, strategy, values } = findStrategy(game, text);
      return strategy
        ? values.map((value) =>
            createPlayer(strategy, name, value, model.rules, {
              source: `${source} (${name})`,
            }),
          )
        : [];
    });
  for (const player of [randomPlayer(model), ...players]) {
    const match = { model, player };
    const unfinished = finish(probe(match, games, seed)) ?? endlessState(match);
    if (unfinished) throw unfinished;
  }
  finish(checkTwins(model));
}

/** Lists every state that the match can reach, where there are few enough. */
function endlessState(match: Match): Error | undefined {
  try {
    const { endless } = finish(buildChain(match, { ...SIDE_BUDGET, moves: MOVES }));
    return endless && neverEnds(match, endless.state, "a game may never end");
  } catch (error) {
    if (isTooLarge(error)) return undefined;
    throw error;
  }
}
