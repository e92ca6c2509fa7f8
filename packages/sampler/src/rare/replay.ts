// Makes the draws of one move again, so that it can be seen where they land in another state.
import { type Choices, type DrawSource, Random } from "@oddsmith/engine";

export class Replay implements DrawSource {
  /** Whether the move being replayed has asked for a draw that was not recorded, or cannot give what was. */
  hasStrayed = false;
  private readonly source: DrawSource;
  private readonly random = new Random("strayed");
  private readonly drawn: number[] = [];
  private count = 0;
  /** Undefined while recording. */
  private next: number | undefined;

  constructor(source: DrawSource) {
    this.source = source;
  }

  record(): void {
    this.count = 0;
    this.next = undefined;
  }

  rewind(): void {
    this.next = 0;
    this.hasStrayed = false;
  }

  pick(choices: Choices): number {
    if (this.next === undefined) {
      this.drawn[this.count] = this.source.pick(choices);
      return this.drawn[this.count++];
    }
    const { low, high, weights } = choices;
    const drawn = this.drawn[this.next++];
    this.hasStrayed ||= this.next > this.count || drawn < low || drawn > high || weights?.[drawn - low] === 0;
    return this.hasStrayed ? this.random.pick(choices) : drawn;
  }
}
