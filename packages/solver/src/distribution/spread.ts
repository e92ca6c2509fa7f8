// Carries chance forward through a chain, with the rewards so far, until it reaches an ending.
//
//   start        rewards 0: 1
//   a coin pays 1 and is tossed again, or ends the game
//   sweep 1      ended with 0: 1/2     still going with 1: 1/2
//   sweep 2      ended with 1: 1/4     still going with 2: 1/4     and so on, until next to nothing is left
import { Pace, type Work } from "@oddsmith/engine";
import { type Limits, tooLarge } from "../budget.ts";
import type { Chain } from "../chain.ts";
import { inTopologicalOrder, membersOf } from "../graph/components.ts";
import { type Ledger, ledgerFor, type Masses } from "./masses.ts";

/** What a cycle may leave behind. It is far below what is listed, so that every listed chance keeps its digits. */
const LEFT = { inCycle: 1e-27, inOneTotal: 1e-32 };
const MULTIPLICATIONS_PER_MOVE = 500;
const SWEEPS_PER_FORECAST = 256;

export interface Spread {
  /** For each ending, by its place. */
  readonly ended: (Masses | undefined)[];
  readonly ledger: Ledger;
  /** The chance that was still going round a cycle. */
  readonly left: number;
}

type Link = { readonly to: number; readonly reward: number; chance: number };

class Spreader {
  readonly ended: (Masses | undefined)[] = [];
  readonly ledger: Ledger;
  left = 0;
  private readonly chain: Chain;
  private readonly limits: Limits;
  private readonly waiting: (Masses | undefined)[];
  private readonly pace = new Pace();
  private words = 0;
  private workLeft: number;

  constructor(chain: Chain, limits: Limits) {
    this.chain = chain;
    this.limits = limits;
    this.ledger = ledgerFor(chain.reward);
    this.waiting = new Array(chain.first.length - 1).fill(undefined);
    this.waiting[0] = this.ledger.masses(true);
    this.workLeft = MULTIPLICATIONS_PER_MOVE * limits.moves;
  }

  *run(): Work<void> {
    const { first, target, chance, reward, components } = this.chain;
    for (const component of inTopologicalOrder(this.chain, components)) {
      const members = membersOf(components, component);
      const isInside = (to: number): boolean => to >= 0 && components.componentOf[to] === component;
      if (components.cyclic && target.subarray(first[members[0]], first[members[0] + 1]).some(isInside))
        yield* this.circle(members.toSorted(), isInside);
      for (const node of members) {
        const masses = this.take(node);
        for (let edge = first[node]; masses && edge < first[node + 1]; edge++) {
          const to = target[edge];
          if (!isInside(to))
            this.pour(
              masses,
              to < 0 ? this.ended : this.waiting,
              to < 0 ? ~to : to,
              chance[edge],
              this.ledger.units(reward[edge]),
            );
        }
        if (this.pace.isDue()) yield;
      }
    }
  }

  /** Goes round a cycle until next to nothing is left in it. Each member then waits with all that has passed it. */
  private *circle(members: Int32Array, isInside: (to: number) => boolean): Work<void> {
    const links = Array.from(members, (node) => this.linksOf(node, isInside));
    const passed: (Masses | undefined)[] = [];
    let before = { going: Infinity, workLeft: this.workLeft };
    for (let sweep = 1, going = 1; going > LEFT.inCycle; sweep++) {
      for (const [place, node] of members.entries()) {
        const masses = this.take(node);
        if (masses === undefined) continue;
        this.left += masses.prune(LEFT.inOneTotal);
        this.pour(masses, passed, place, 1, 0);
        for (const { to, chance, reward } of links[place])
          this.pour(masses, this.waiting, to, chance, reward);
        if (this.pace.isDue()) yield;
      }
      going = members.reduce((sum, node) => sum + (this.waiting[node]?.total() ?? 0), 0);
      if (sweep % SWEEPS_PER_FORECAST > 0) continue;
      // At first the chance may only be on its way to an exit, so a forecast waits for a fiftieth of the budget.
      const rounds = Math.log(going / LEFT.inCycle) / Math.log(before.going / going);
      const isEarly = this.workLeft > 0.98 * MULTIPLICATIONS_PER_MOVE * this.limits.moves;
      if (!isEarly && !(Math.abs(rounds) * (before.workLeft - this.workLeft) < 4 * this.workLeft))
        throw tooLarge("a loop that ends too rarely for its final points to be listed");
      before = { going, workLeft: this.workLeft };
    }
    for (const [place, node] of members.entries()) {
      this.left += this.take(node)?.total() ?? 0;
      this.waiting[node] = passed[place];
    }
  }

  /** A node's edges within its cycle. Those that do the same are one. */
  private linksOf(node: number, isInside: (to: number) => boolean): Link[] {
    const { first, target, chance, reward } = this.chain;
    const links = new Map<string, Link>();
    for (let edge = first[node]; edge < first[node + 1]; edge++) {
      if (!isInside(target[edge])) continue;
      const key = `${target[edge]} ${reward[edge]}`;
      const link = links.get(key) ?? { to: target[edge], reward: this.ledger.units(reward[edge]), chance: 0 };
      link.chance += chance[edge];
      links.set(key, link);
    }
    return [...links.values()];
  }

  private take(node: number): Masses | undefined {
    const masses = this.waiting[node];
    this.waiting[node] = undefined;
    this.words -= masses?.words ?? 0;
    return masses;
  }

  private pour(
    from: Masses,
    list: (Masses | undefined)[],
    place: number,
    chance: number,
    reward: number,
  ): void {
    this.words -= list[place]?.words ?? 0;
    list[place] ??= this.ledger.masses();
    list[place].add(from, chance, reward);
    this.words += list[place].words;
    this.workLeft -= from.cost;
    if (this.words > 1.5 * this.limits.words || this.workLeft < 0)
      throw tooLarge("too many totals of rewards, in too many states, for its final points to be listed");
  }
}

export function* spread(chain: Chain, limits: Limits): Work<Spread> {
  const spreader = new Spreader(chain, limits);
  yield* spreader.run();
  return spreader;
}
