// How the engine's users (console, sampler, solver) see a game. None of this is public.
import type { Chance } from "./chance.ts";
import type { AnyGame, DescribedStrategy, Game, Rules, StrategyContext } from "./game.ts";
import type { Random } from "./random.ts";
import type { Ratio } from "./ratio.ts";

/** Takes finished games. */
export interface Scorer {
  /** Counts `games` games that ended alike. */
  score(won: boolean, points: number, games: number): void;
  addTurns(turns: number): void;
}

/** A game's own fast path: it plays exactly `games` games. */
export type OwnKernel = (games: number, random: Random, scorer: Scorer) => void;

export interface Outlook {
  readonly winRate: number;
  readonly meanPoints: number;
  /** How far rounding may have moved `meanPoints`. */
  readonly pointsError?: number;
}

/**
 * A counter in the state that starts at 0, goes up by 1 with every action that does not end the game, and
 * changes nothing but that the game ends at its limit. The solver then lists each position's moves once.
 */
export interface Clock<State, GameRules> {
  readonly limit: (rules: GameRules) => number;
  readonly read: (state: State) => number;
  readonly set: (state: State, time: number) => State;
}

/** What a built-in game may add to its definition. */
export interface Extras<State = unknown, Action = unknown, GameRules = Rules, View = unknown> {
  /** Only for a game without a `view`. */
  readonly clock?: Clock<State, GameRules>;
  /** Bounds on the final points, both included. */
  readonly pointsRange?: (rules: GameRules) => [min: number, max: number];
  /** Why a strategy, `optimal` included, cannot play under these rules. A line-up leaves it out. */
  readonly obstacle?: (strategy: string, rules: GameRules) => string | undefined;
  readonly kernel?: (strategy: string, value: Ratio | undefined, rules: GameRules) => OwnKernel | undefined;
  /** For a game that brings its own optimum: what an action is worth, with best play after it. */
  readonly outlook?: (view: View, action: Action, rules: GameRules) => Outlook;
}

export type BuiltInGame<State, Action, GameRules, View = State> = Game<State, Action, GameRules, View> &
  Extras<State, Action, GameRules, View>;

/** A game under one set of rules. */
export interface Setup {
  readonly game: AnyGame & Extras;
  readonly rules: Rules;
  /** Where a user's game came from, for messages. A built-in game has none, and is trusted. */
  readonly source?: string;
}

/** The context as built-in strategies know it: with the value exactly as it was typed. */
export interface ExactContext<GameRules = Rules> extends StrategyContext<GameRules> {
  readonly ratio: Ratio | undefined;
}

/** A strategy with its value. */
export interface Player
  extends Pick<DescribedStrategy<unknown, unknown, Rules, unknown>, "memory" | "remember"> {
  readonly choose: (view: unknown, context: StrategyContext, memory: unknown) => Chance<unknown>;
  readonly context: ExactContext;
  /** Where a user's strategy came from, for messages. */
  readonly source?: string;
}

export interface Match extends Setup {
  readonly player: Player;
  /** The game's own fast path for this player. */
  readonly kernel?: OwnKernel;
}

export function viewOf({ game, rules }: Setup, state: unknown): unknown {
  return game.view === undefined ? state : game.view(state, rules);
}

export function hasUserCode({ source, player }: Match): boolean {
  return (source ?? player.source) !== undefined;
}
