import type { Random, Work } from "@oddsmith/engine";
import type { Recorder } from "@oddsmith/results";

/** Exactly this many games, from this stream. */
export interface Block {
  readonly games: number;
  readonly random: Random;
}

/**
 * A kernel. What a block yields never depends on the blocks before it, but their games may all be recorded
 * at the end. It pauses every few milliseconds, so that its caller can stay responsive.
 */
export type PlayBlocks = (blocks: Iterable<Block>, recorder: Recorder) => Work<void>;
