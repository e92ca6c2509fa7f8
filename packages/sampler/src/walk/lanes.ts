// A block's games are dealt out to lanes, each with its own random streams. The walking kernel plays the lanes
// side by side, and the general loop plays them one after another. Both make the very same draws.
import { Random } from "@oddsmith/engine";
import type { Block } from "../play-blocks.ts";

export const LANE_COUNT = 32;

export interface Lane {
  readonly games: number;
  /** The state of the stream that gives one word to each pick. */
  readonly state: Int32Array;
  /** For the rare pick that one word does not settle. */
  readonly spare: Random;
}

export function lanesOf({ games, random }: Block): Lane[] {
  const state = (): Int32Array => Int32Array.of(random.bits(), random.bits(), random.bits(), random.bits());
  return Array.from({ length: LANE_COUNT }, (_, lane) => ({
    games: Math.floor(games / LANE_COUNT) + Number(lane < games % LANE_COUNT),
    state: state(),
    spare: new Random(state()),
  }));
}

/** A lane whose streams begin again, so that a block can be replayed. */
export function rewound({ games, state, spare }: Lane): Lane {
  return { games, state: state.slice(), spare: spare.copy() };
}
