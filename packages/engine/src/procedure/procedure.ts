// A game that is one function, under one set of rules, once it has been tried. All steppers of that game share it.

import { mistakeAt } from "../checks/mistake.ts";
import { HUNG, Watch } from "../checks/watch.ts";
import { OddsmithError } from "../errors.ts";
import type { AnyGame } from "../game.ts";
import type { Host } from "../host.ts";
import { cached, LruCache } from "../lists.ts";
import type { Model } from "../model.ts";
import { show } from "../text.ts";
import { finish } from "../work.ts";
import type { AnyFunction, CodeReader } from "./code-reader.ts";
import { Program } from "./program.ts";
import { type Engine, Resumer } from "./resumer.ts";
import { Runtime } from "./runtime.ts";
import { kept, Trial, type TrialSize } from "./trial.ts";

/** A sweep has many sets of rules, and most of what there is to find shows under the first few. */
const TRIALS: Record<"first" | "later", TrialSize> = {
  first: { moves: 1500, longest: 300, watchesSurroundings: true },
  later: { moves: 60, longest: 30, watchesSurroundings: false },
};
/** So many sets of rules count as the first. */
const FULL_TRIALS = 3;
/** A sweep's rows advance together, so each set of rules is soon needed again. Past these, it gets a new trial. */
const RULES_KEPT = 200;

const BLIND: CodeReader = {
  scopeOf: () => undefined,
  outerNames: () => new Map(),
  resumable: () => undefined,
  placeOf: () => undefined,
};

/** What has been found of a game under any rules. */
class Shared implements Engine {
  readonly runtime = new Runtime();
  readonly reader: CodeReader;
  readonly program: Program;
  readonly procedures = new LruCache<Procedure>(RULES_KEPT);
  trials = 0;
  nextLook = 0;
  unmerged: string | undefined;

  constructor({ game, host }: Model) {
    this.reader = host.codeReader?.() ?? BLIND;
    this.program = this.runtime.program = new Program(this.reader, game, this.runtime);
    if (!this.program.learn(game.run as AnyFunction))
      this.unmerged =
        "run() cannot be resumed. Declare it at the top of its file, and keep classes, getters and `arguments` out of it";
  }
}

/** Each call of the library has a host of its own, and what a definition closes over may have changed between two. */
const known = new WeakMap<Host, WeakMap<AnyGame, Shared>>();

export class Procedure {
  readonly resumer: Resumer;
  /** What the games of its trial have given. */
  readonly givesWinner: boolean;
  readonly givesPoints: boolean;
  readonly givesScore: boolean;
  private readonly shared: Shared;

  constructor(model: Model, shared: Shared) {
    this.shared = shared;
    const twin = [...model.decks.values()]
      .flatMap(({ twins }) => twins)
      .find((card) => shared.program.surroundings.constants.has(card));
    if (twin !== undefined)
      throw new OddsmithError(
        `${model.source}: a deck lists two objects that are both ${show(twin)}. They count as one kind of card, so run() could not tell which it holds. List one of them twice, or give them a field that differs.`,
      );
    this.resumer = new Resumer(model, shared);
    this.resumer.unmerged = shared.unmerged;
    const trial = new Trial(this.resumer, shared.program);
    const steps = trial.run(shared.trials++ < FULL_TRIALS ? TRIALS.first : TRIALS.later);
    const watch = new Watch(
      model.host,
      () => undefined,
      () => this.hang(trial.playing?.moves),
    );
    finish(
      watch.run(0, () => {
        for (;;) {
          const { done, value } = steps.next();
          if (done) this.resumer.unmerged = shared.unmerged = value;
          if (done || watch.pace.isDue()) return done === true;
        }
      }),
    );
    const { namesWinner, namesPoints } = shared.program.surroundings;
    const returns = (field: string): boolean =>
      trial.games.some(({ returned }) => returned && field in (returned as object));
    this.givesWinner = namesWinner || returns("won") || returns("winners");
    this.givesPoints = namesPoints || returns("points");
    this.givesScore = trial.games.some(({ score }) => score !== undefined);
  }

  /** The error for a game that has hung after these moves, or else while it was being resumed. Undefined if it was not running. */
  hang(moves = this.resumer.running): Error | undefined {
    const { resumer } = this;
    resumer.abandon();
    return moves && mistakeAt(resumer.callee, resumer.locator.whereaboutsOf(moves, true), HUNG);
  }

  /** A change that only rare games make is not met in the trial. `ifCheap` leaves it out where it would take over a twentieth of the time. */
  assertNothingKept(ifCheap = false): void {
    const { shared, resumer } = this;
    const began = performance.now();
    if (resumer.unmerged || (ifCheap && began < shared.nextLook)) return;
    const variable = shared.program.survey().overwrittenSince(shared.program.surroundings);
    shared.nextLook = began + 20 * (performance.now() - began);
    if (variable) throw kept(resumer.callee.source, variable);
  }
}

/** Undefined for a state machine. */
export function procedureOf(model: Model): Procedure | undefined {
  const { game, rules, host } = model;
  if (game.run === undefined) return undefined;
  const shared = cached(
    cached(known, host, () => new WeakMap()),
    game,
    () => new Shared(model),
  );
  return cached(shared.procedures, JSON.stringify(rules), () => new Procedure(model, shared));
}
