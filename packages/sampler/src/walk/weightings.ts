import { runningSums, surePick } from "./picks.ts";
import type { Guide, Walker } from "./walker.ts";

/** A list of weights, ready for the kernel. */
export interface Weighting {
  readonly weights: readonly number[];
  readonly sums: Float64Array;
  readonly guide: Guide;
}

/** A guide with this many entries an outcome leaves under 1% of words unsettled. */
const ENTRIES_PER_OUTCOME = { roomy: 512, tight: 8 };
const MOST_BITS = 16;
/** Once the guides take this much, as where the weights change from state to state, new ones are tight. */
const ROOMY_BYTES = 8e6;

/** Rows with the same weights share a guide. */
export class Weightings {
  private readonly walker: Walker;
  private readonly byContent = new Map<string, Weighting>();
  private readonly byIdentity = new WeakMap<readonly number[], Weighting>();
  private bytes = 0;

  constructor(walker: Walker) {
    this.walker = walker;
  }

  of(weights: readonly number[]): Weighting {
    let weighting = this.byIdentity.get(weights);
    if (weighting === undefined) {
      const key = weights.join();
      weighting = this.byContent.get(key) ?? this.create(weights);
      this.byContent.set(key, weighting);
      this.byIdentity.set(weighting.weights, weighting);
    }
    return weighting;
  }

  private create(weights: readonly number[]): Weighting {
    const entries = weights.length * ENTRIES_PER_OUTCOME[this.bytes < ROOMY_BYTES ? "roomy" : "tight"];
    const bits = Math.min(MOST_BITS, 32 - Math.clz32(entries - 1));
    const width = 2 ** (32 - bits);
    const sums = runningSums(weights);
    this.bytes += 2 << bits;
    const guide = this.walker.addGuide(bits, weights.length, (top) =>
      surePick(sums, weights.length, top * width, (top + 1) * width - 1),
    );
    return { weights, sums, guide };
  }
}
