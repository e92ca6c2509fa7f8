import {
  hasSearch,
  hasUserCode,
  isTooLarge,
  type Match,
  neverEnds,
  type Stepper,
  type Work,
} from "@oddsmith/engine";
import type { Exact, Findings } from "@oddsmith/results";
import {
  buildChain,
  type Chain,
  ENDLESS,
  knownValues,
  type Limits,
  type Policy,
  SIDE_BUDGET,
  solveMatch,
  valuesByClock,
  valuesOfSeats,
} from "@oddsmith/solver";
import { FIRST_BLOCK } from "./blocks.ts";
import type { Effort } from "./effort.ts";
import { generalLoop } from "./general-loop.ts";
import { ownKernelLoop } from "./own-kernel-loop.ts";
import type { PlayBlocks } from "./play-blocks.ts";
import { findRareOutcomes } from "./rare/rare-outcomes.ts";
import { type Purpose, type WeightedLoop, weightedLoop } from "./rare/weighted-loop.ts";
import { tableKernel } from "./table/table-kernel.ts";
import type { Wanted } from "./task.ts";
import { fillingWalk, notifyOfGeneralLoop } from "./walk/filling-walk.ts";
import { MOST_WEIGHTED_NODES } from "./walk/whole-walk.ts";

/** Moves to list for a table or for exact values. Each takes about as long as the games that earn it. */
const MOVES = { small: 50_000, medium: 250_000, large: 1_000_000 };
/** These decide which rows get a complete table, and so what a seed yields. They are apart from the solver's budget for that. */
const CHAIN_LIMITS: Omit<Limits, "moves"> = {
  states: 2_000_000,
  costOfNumber: 1 / 64,
  words: 24_000_000,
  nestedDraws: 200,
};

const FEW_STATES = 10;
/** What a call with the costly checks counts as, with its repeats. */
const MOVES_PER_INSPECTION = 8;

/** From this many games on, a row earns the larger search for a complete table. */
const LONG_RUN = 100_000;

/**
 * Chooses how each block of a row is played. What a block yields depends on the row and the block's place alone: never on
 * how many games were asked for, on threads, on timing, or on what this object has been asked before.
 */
export class RowSampler {
  private readonly match: Match;
  private readonly effort: Effort;
  private readonly allowance: number;
  private table: ((gamesBefore: number) => PlayBlocks) | null | undefined;
  private withoutTable: PlayBlocks | undefined;
  private chain: Chain | undefined;
  /** The most moves within which the chain could not be listed. */
  private tooFewMoves = 0;
  private hasTooManyStates = false;
  private statesListed = 0;
  private rowsFilled = 0;
  private readonly weightedLoops = new Map<Purpose, WeightedLoop>();

  constructor(match: Match, effort: Effort, allowance = Infinity) {
    this.match = match;
    this.effort = effort;
    this.allowance = allowance;
  }

  /** About how many states it holds. */
  get size(): number {
    return this.rowsFilled + (this.chain?.first.length ?? 0);
  }

  /** The kernel for the block that follows so many games. */
  *kernelFor(gamesBefore: number): Work<PlayBlocks> {
    const moves = this.movesForTable(gamesBefore);
    // One listing serves for all the blocks to come.
    const chain = moves > 0 && (yield* this.chainForTable(Math.max(moves, this.movesForLastTable)));
    if (chain && chain.moves <= moves) {
      if (this.table === undefined) this.table = tableKernel(this.match, chain) ?? null;
      if (this.table) return this.table(gamesBefore);
    }
    const { match, allowance } = this;
    // A first block is over before a table could be filled, unless it is a user's and the run has few rows.
    if (
      gamesBefore === 0 &&
      !(match.kernel || hasSearch(match) || (hasUserCode(match) && allowance >= MOVES.small))
    )
      return generalLoop(match, allowance / MOVES_PER_INSPECTION);
    this.withoutTable ??= this.kernelWithoutTable();
    return this.withoutTable;
  }

  /** Whether the next block has the same kernel, as far as can be told without any work. */
  keeps(kernel: PlayBlocks, gamesBefore: number): boolean {
    if (gamesBefore === FIRST_BLOCK || gamesBefore === LONG_RUN) return false;
    return kernel === this.withoutTable || kernel === this.table?.(gamesBefore);
  }

  /** The first block is over before any table could be made, and the game's own kernel is nearly as fast as one. */
  private movesForTable(gamesBefore: number): number {
    const { model, kernel } = this.match;
    const canHaveTable = model.host.kernels && model.decks.size === 0 && !hasSearch(this.match);
    if (!canHaveTable || gamesBefore < (kernel ? LONG_RUN : FIRST_BLOCK)) return 0;
    if (gamesBefore < LONG_RUN || kernel) return MOVES.small;
    return model.trusted ? MOVES.large : MOVES.medium;
  }

  private get movesForLastTable(): number {
    return this.effort === "high" ? this.movesForTable(LONG_RUN) : 0;
  }

  *weightedLoop(purpose: Purpose): Work<WeightedLoop> {
    const loop = this.weightedLoops.get(purpose) ?? (yield* weightedLoop(this.match, purpose));
    this.weightedLoops.set(purpose, loop);
    return loop;
  }

  /** All but the game's own kernel make the same draws, so the choice among them bears on speed alone. */
  private kernelWithoutTable(): PlayBlocks {
    const { match, effort } = this;
    const { kernels } = match.model.host;
    if (hasSearch(match)) {
      notifyOfGeneralLoop(
        match,
        "mcts searches afresh at every move. Give it fewer playouts, or ask for fewer games.",
      );
      return generalLoop(match);
    }
    if (kernels && match.kernel) return ownKernelLoop(match.kernel);
    if (effort === "low" && !(kernels && hasUserCode(match))) return generalLoop(match);
    if (kernels) {
      return fillingWalk(match, effort, (rows) => {
        this.rowsFilled = rows;
      });
    }
    notifyOfGeneralLoop(match, "WebAssembly with SIMD is missing or turned off here.");
    return generalLoop(match);
  }

  /**
   * Exact values where they are wanted and cheap beside the games, and otherwise the rare outcomes of a user's
   * code, for each seat. `policyOf` gives the policy that the row plays, next to which any chain is cheap.
   */
  *findings(wanted: Wanted, policyOf: () => Policy | undefined): Work<Findings[]> {
    const { match, effort } = this;
    const exacts = wanted.exact ? yield* this.exactValues(wanted, policyOf) : undefined;
    const isSettled = exacts !== undefined && !exacts[0].measuresNote;
    // A search takes too long for thousands of games beside the run.
    const rare =
      isSettled || !hasUserCode(match) || hasSearch(this.match)
        ? []
        : yield* findRareOutcomes(match, effort, this.allowance);
    const exactNote = hasSearch(this.match)
      ? "No exact values: a search has too many ways to go."
      : "No exact values: there are too many states and moves to solve beside a run. The solve command takes on more.";
    return Array.from({ length: match.model.seats }, (_, seat) => ({
      exact: exacts?.[seat] ?? null,
      ...(wanted.exact && !exacts && { exactNote }),
      ...rare[seat],
    }));
  }

  /** Undefined where they are not cheap. */
  *exactValues(
    { distribution = false }: Wanted,
    policyOf: () => Policy | undefined,
  ): Work<Exact[] | undefined> {
    const { match, effort, allowance } = this;
    const known = knownValues(policyOf(), distribution);
    if (known || hasSearch(this.match)) return known && [known];
    // Whoever asks for the distribution gets the solver's whole budget.
    if (distribution) return yield* unlessTooLarge(solveMatch(match, true));
    // A move with cards takes several times as long to list.
    const large = match.kernel || match.model.decks.size > 0 ? MOVES.medium : MOVES.large;
    const exacts =
      (yield* this.exactWithin(effort === "high" ? large : MOVES.small)) ??
      (effort === "high" && allowance >= MOVES.medium
        ? yield* unlessTooLarge(valuesByClock(match))
        : undefined);
    // A few states with a vast move, such as three long reels, is where rare outcomes hide best.
    const isWide = effort === "high" && hasUserCode(match) && this.statesListed <= FEW_STATES;
    return exacts ?? (isWide || policyOf() ? yield* this.exactWithin(SIDE_BUDGET.moves) : undefined);
  }

  private *exactWithin(wanted: number): Work<Exact[] | undefined> {
    const moves = Math.min(wanted, this.allowance);
    const chain = yield* this.chainWithin({ ...SIDE_BUDGET, moves });
    return (
      chain && (yield* unlessTooLarge(valuesOfSeats(chain, { ...SIDE_BUDGET, moves: 10 * moves }, false)))
    );
  }

  /** A complete table holds measures only in a small game. A user's game is slower to list, and is given up sooner. */
  private *chainForTable(moves: number): Work<Chain | undefined> {
    if (this.hasTooManyStates) return undefined;
    const mostStates = (hasMeasures: boolean): number =>
      hasMeasures ? MOST_WEIGHTED_NODES : this.match.model.trusted ? Infinity : 40_000;
    try {
      const chain = yield* this.chainWithin({ ...CHAIN_LIMITS, moves }, ({ measures }, states) => {
        if (states > mostStates(measures.names.length > 0)) throw new NoCompleteTable();
      });
      return chain && chain.first.length - 2 <= mostStates(chain.marks !== undefined) ? chain : undefined;
    } catch (error) {
      if (!(error instanceof NoCompleteTable)) throw error;
      this.hasTooManyStates = true;
      return undefined;
    }
  }

  /** What it gives depends on the limits alone, whatever has been listed before. */
  private *chainWithin(
    limits: Limits,
    onMove?: (stepper: Stepper, states: number) => void,
  ): Work<Chain | undefined> {
    if (this.chain) return this.chain.moves <= limits.moves ? this.chain : undefined;
    if (limits.moves <= this.tooFewMoves) return undefined;
    const chain = yield* unlessTooLarge(
      buildChain(this.match, limits, (stepper, states) => {
        this.statesListed = states;
        onMove?.(stepper, states);
      }),
    );
    if (chain?.endless && chain.target.subarray(0, chain.first[1]).every((target) => target === ENDLESS))
      throw neverEnds(this.match, chain.endless.state, "the game never ends");
    if (chain === undefined) this.tooFewMoves = limits.moves;
    this.chain = chain;
    return chain;
  }
}

class NoCompleteTable extends Error {}

function* unlessTooLarge<Value>(work: Work<Value>): Work<Value | undefined> {
  try {
    return yield* work;
  } catch (error) {
    if (isTooLarge(error)) return undefined;
    throw error;
  }
}
