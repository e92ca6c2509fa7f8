// Checks a sample of the merges that listing a game makes. Where two histories have come to one position, the game's own `run`
// plays both on with the same moves, and they must not part.
import { OddsmithError } from "../errors.ts";
import { sameData } from "../plain-data.ts";
import { Random } from "../random.ts";
import { show } from "../text.ts";
import { movesOf, type Pause, withoutPauses } from "./pause.ts";
import { anyMoves, Replay } from "./replay.ts";
import type { Resumer } from "./resumer.ts";

/** The checks get rarer as they go, so that a million positions have a few hundred. */
const SAMPLE = { kept: 4096, movesOnward: 40, growth: 1.07 };

export class MergeCheck {
  private readonly resumer: Resumer;
  private readonly random = new Random("merges");
  private firsts = new Map<number, Pause>();
  private met = 0;
  private due = 0;

  constructor(resumer: Resumer) {
    this.resumer = resumer;
  }

  meet(pause: Pause): void {
    if (++this.met < this.due || pause.checkpoint === undefined) return;
    const first = this.firsts.get(pause.a);
    if (first === undefined && this.firsts.size < SAMPLE.kept) {
      this.firsts.set(pause.a, pause);
      return;
    }
    this.due = SAMPLE.growth * this.met;
    this.firsts = new Map();
    if (first?.equals(pause)) this.compare(movesOf(first.history), movesOf(pause.history));
  }

  private compare(one: readonly unknown[], other: readonly unknown[]): void {
    const { setting, callee } = this.resumer;
    const any = anyMoves(setting, this.random);
    const ours = new Replay(setting, one, (request, place) =>
      place < SAMPLE.movesOnward ? any(request) : undefined,
    ).play();
    const theirs = new Replay(setting, other, (_, place) => ours.moves[place]).play();
    // The first signature has what was gained on the way in.
    if (sameData(ours.trace.slice(1), theirs.trace.slice(1))) return;
    throw new OddsmithError(
      `${callee.source}: the moves ${show(withoutPauses(one))} and ${show(withoutPauses(other))} seem to lead to one position, and yet play on differently. So run() goes by something that is out of sight, such as a variable of a package or which of two equal objects it holds. Keep that in its own variables.`,
    );
  }
}
