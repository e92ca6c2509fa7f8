// Which of a seat's choices look alike to it, in a game that is one function. A seat knows its own views and actions so far, and
// what it was shown. So two choices look alike if the same action, from two that did, leads to both with the same things seen:
//
//   the car is put behind a door unseen      the three choices that follow look alike
//   door 1 is picked, and door 2 is shown    so do the two that follow, with the car behind 1 or 3
//
// Each set of lookalikes is taken as a whole, which may join more than a seat could mix up, and never fewer.

import {
  actionPicker,
  type Chance,
  countActions,
  type Drawer,
  type Model,
  type Player,
  type ShowingStep,
  Stepper,
  shownTo,
  type Work,
} from "@oddsmith/engine";
import { cached } from "@oddsmith/engine/common";
import { Budget, SIDE_BUDGET } from "../budget.ts";
import { MoveLister } from "../move-lister.ts";
import type { Mdp } from "../optimal/mdp.ts";

/** A loop can show things without end. What it shows past this many is taken for forgotten. */
const MOST_SHOWN = 16;
const MOST_MOVES = 5_000_000;

type Move = [to: number, shown: string];

/** The states from which one of these can be reached. */
function leadingTo({ firstChoice, firstEdge, target }: Mdp, sights: Int32Array): Uint8Array {
  const leads = Uint8Array.from(sights, (sight) => +(sight >= 0));
  for (let hasGrown = true; hasGrown; ) {
    hasGrown = false;
    for (let state = leads.length - 1; state >= 0; state--) {
      for (
        let edge = firstEdge[firstChoice[state]];
        !leads[state] && edge < firstEdge[firstChoice[state + 1]];
        edge++
      )
        if (leads[target[edge]]) [leads[state], hasGrown] = [1, true];
    }
  }
  return leads;
}

class Recall {
  readonly stepper: Stepper;
  readonly leaders: Int32Array;
  private readonly mdp: Mdp;
  private readonly seat: number;
  private readonly sights: Int32Array;
  private readonly leads: Uint8Array;
  private readonly budget = new Budget(MOST_MOVES);
  private readonly lister: MoveLister;
  private listed: Move[] = [];
  /** The moves from each state at which the seat is not asked. */
  private readonly moves = new Map<number, Move[]>();
  /** For each set of lookalikes, by its leader: a choice that follows, by the action and all that is seen on the way. */
  private readonly onward = new Map<number, Map<string, number>>();

  constructor(model: Model, mdp: Mdp, seat: number, sights: Int32Array, opponents: Player | undefined) {
    this.stepper = new Stepper(model, opponents);
    this.stepper.isListing = true;
    this.mdp = mdp;
    this.seat = seat;
    this.sights = sights;
    this.leaders = Int32Array.from(sights.keys());
    this.leads = leadingTo(mdp, sights);
    this.lister = new MoveLister(
      this.stepper,
      { ...SIDE_BUDGET, moves: MOST_MOVES },
      (step: ShowingStep, _chance, gone) => {
        const to = mdp.positions.find(step.state, undefined, gone);
        const shown = shownTo(step, seat).map(({ what }) => `${JSON.stringify(what)}\n`);
        if (this.leads[to]) this.listed.push([to, shown.join("")]);
      },
    );
  }

  leaderOf(state: number): number {
    const { leaders } = this;
    let leader = state;
    while (leaders[leader] !== leader) leader = leaders[leader] = leaders[leaders[leader]];
    return leader;
  }

  /** Notes what follows each action at a choice of the seat's, or with -1, what follows the start. */
  follow(state: number): void {
    for (const [action, first] of this.movesFrom(state).entries()) {
      const reached = new Map(first.map((move) => [move.join(), move]));
      for (const [to, shown] of reached.values()) {
        this.budget.spend(1);
        if (this.sights[to] >= 0) this.note(state, `${action} ${this.sights[to]} ${shown}`, to);
        else {
          const isFull = shown.split("\n").length > MOST_SHOWN;
          for (const [next, more] of cached(this.moves, to, () => this.movesFrom(to).flat())) {
            const move: Move = [next, isFull ? shown : shown + more];
            reached.set(move.join(), move);
          }
        }
      }
    }
  }

  /** A list for each action. */
  private movesFrom(number: number): Move[][] {
    const { stepper, lister } = this;
    const { state, gone = "" } = number < 0 ? {} : this.mdp.positions.at(number);
    const list = (chance: Chance<unknown>, drawer: Drawer): Move[] => {
      this.listed = [];
      lister.begin(chance, drawer, gone);
      lister.finish();
      return this.listed;
    };
    stepper.gone = () => gone;
    if (number < 0) return [list(stepper.start(), "game")];
    stepper.enter(state, undefined);
    if (stepper.choosers.length > 0 && stepper.seat !== this.seat)
      return [list(stepper.choose(), "strategy")];
    const actions = stepper.actionsIn(stepper.view);
    const actionAt = actionPicker(actions);
    return Array.from({ length: countActions(actions) }, (_, place) =>
      list(stepper.play(actionAt(place)), "game"),
    );
  }

  private note(from: number, seen: string, to: number): void {
    const waiting: [from: number, seen: string, to: number][] = [[from, seen, to]];
    for (const [state, label, next] of waiting) {
      const leader = state < 0 ? state : this.leaderOf(state);
      const known = cached(this.onward, leader, () => new Map<string, number>());
      const first = cached(known, label, () => next);
      const [kept, joined] = [this.leaderOf(first), this.leaderOf(next)].sort((a, b) => a - b);
      if (kept === joined) continue;
      this.leaders[joined] = kept;
      for (const [own, after] of this.onward.get(joined) ?? []) waiting.push([kept, own, after]);
      this.onward.delete(joined);
    }
  }
}

/**
 * For each of the seat's choices, the first that looks like it. `sights` has the same number for those with equal views and
 * actions, and -1 for every other state. It throws where the work is over its budget.
 */
export function* lookalikesOf(
  model: Model,
  mdp: Mdp,
  seat: number,
  sights: Int32Array,
  opponents?: Player,
): Work<Int32Array> {
  const recall = new Recall(model, mdp, seat, sights, opponents);
  const { watch } = recall.stepper;
  let state = -1;
  yield* watch.run(0, () => {
    for (; state < sights.length && !watch.pace.isDue(); state++)
      if (state < 0 || sights[state] >= 0) recall.follow(state);
    return state === sights.length;
  });
  return sights.map((sight, own) => (sight < 0 ? -1 : recall.leaderOf(own)));
}
