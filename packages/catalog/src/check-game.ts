import {
  assertGame,
  createPlayer,
  finish,
  type GivenGame,
  type Host,
  isRecord,
  isTooLarge,
  lineUpOf,
  type Match,
  modelOf,
  needsValue,
  neverEnds,
  probe,
  type Rules,
  randomPlayer,
  resolveRules,
  strategiesOf,
} from "@oddsmith/engine";
import { buildChain, SIDE_BUDGET } from "@oddsmith/solver";
import { findStrategy } from "./strategy-names.ts";

export interface CheckOptions {
  /** Changes to the default rules. */
  readonly rules?: Rules;
  /** How many games to play with each strategy, and at random. The default is 200. */
  readonly games?: number;
  readonly seed?: string;
  /** Hears what is probably a slip but no error, such as a field that no result has. */
  readonly onNotice?: (text: string) => void;
}

/** Enough to list every state of most games, in about a second. */
const MOVES = 300_000;

/**
 * Plays a game at random and with its own strategies, and throws an OddsmithError at the first mistake:
 * a throw, an illegal action, NaN points, a mutated state, Math.random, hidden state, or a game that never ends.
 */
export function checkGame(
  host: Host,
  given: GivenGame,
  { rules, games = 200, seed = "check" }: CheckOptions = {},
): void {
  const game: unknown = given;
  const source = isRecord(game) && typeof game.name === "string" ? game.name : "the game";
  assertGame(game, source);
  const model = modelOf({ game, source, trusted: false }, resolveRules(game, rules), host);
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
              trusted: false,
            }),
          )
        : [];
    });
  for (const player of [randomPlayer(model), ...players]) {
    const match = { model, player };
    const unfinished = finish(probe(match, games, seed)) ?? endlessState(match);
    if (unfinished) throw unfinished;
  }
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
