import { enlarged } from "../graph/graph.ts";
import { withoutNoise } from "../rounding.ts";

/** Choices with more edges than this are not searched for twins. */
const FEW_EDGES = 8;

/** The arrays of `Mdp`, as they grow. */
export class ChoiceList {
  choices = 0;
  edges = 0;
  firstEdge: Int32Array = new Int32Array(4096);
  ordinal: Int32Array = new Int32Array(4096);
  reward: Float64Array = new Float64Array(4096);
  rewardSize: Float64Array = new Float64Array(4096);
  target: Int32Array = new Int32Array(4096);
  chance: Float64Array = new Float64Array(4096);
  private gained = 0;
  private gainedSize = 0;
  /** For each state, the last choice whose highest target it was. */
  private lastChoiceTo: Int32Array = new Int32Array(4096);

  addEdge(to: number, probability: number, reward: number): void {
    if (this.edges === this.target.length)
      [this.target, this.chance] = [enlarged(this.target), enlarged(this.chance)];
    const { target, chance } = this;
    const from = this.firstEdge[this.choices];
    this.gained += probability * reward;
    this.gainedSize += probability * Math.abs(reward);
    if (this.edges > from && target[this.edges - 1] === to) {
      chance[this.edges - 1] += probability;
      return;
    }
    // Short lists are kept sorted, so that twins have equal lists.
    let at = this.edges++;
    for (; this.edges - from <= FEW_EDGES && at > from && target[at - 1] > to; at--) {
      target[at] = target[at - 1];
      chance[at] = chance[at - 1];
    }
    target[at] = to;
    chance[at] = probability;
  }

  /** Whether the edges added since the last choice only lead back to `state`, for nothing. */
  stalls(state: number): boolean {
    return (
      this.edges === this.firstEdge[this.choices] + 1 &&
      this.target[this.edges - 1] === state &&
      withoutNoise(this.gained, this.gainedSize) === 0
    );
  }

  discard(): void {
    this.edges = this.firstEdge[this.choices];
    this.gained = this.gainedSize = 0;
  }

  /** Makes a choice of the edges added since the last one, unless a choice from `since` on is its twin. */
  commit(ordinal: number, since: number): void {
    const highest = this.target[this.edges - 1];
    while (highest >= this.lastChoiceTo.length) this.lastChoiceTo = enlarged(this.lastChoiceTo);
    const earlier = this.lastChoiceTo[highest] - 1;
    if (earlier < since || !this.isTwinOf(earlier)) {
      if (this.choices + 2 > this.firstEdge.length) {
        this.firstEdge = enlarged(this.firstEdge);
        this.ordinal = enlarged(this.ordinal);
        this.reward = enlarged(this.reward);
        this.rewardSize = enlarged(this.rewardSize);
      }
      this.ordinal[this.choices] = ordinal;
      if (this.gainedSize !== 0) {
        this.reward[this.choices] = this.gained;
        this.rewardSize[this.choices] = this.gainedSize;
      }
      this.firstEdge[++this.choices] = this.edges;
      this.lastChoiceTo[highest] = this.choices;
    }
    this.discard();
  }

  private isTwinOf(choice: number): boolean {
    const { firstEdge, target, chance } = this;
    const [theirs, ours] = [firstEdge[choice], firstEdge[this.choices]];
    if (firstEdge[choice + 1] - theirs !== this.edges - ours || this.reward[choice] !== this.gained)
      return false;
    for (let edge = 0; edge < this.edges - ours; edge++) {
      if (target[theirs + edge] !== target[ours + edge] || chance[theirs + edge] !== chance[ours + edge])
        return false;
    }
    return true;
  }
}
