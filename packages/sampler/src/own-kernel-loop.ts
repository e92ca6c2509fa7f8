import type { OwnKernel } from "@oddsmith/engine";
import type { PlayBlocks } from "./play-blocks.ts";

const GAMES_PER_PAUSE = 4096;

export function ownKernelLoop(kernel: OwnKernel): PlayBlocks {
  return function* (blocks, recorder) {
    for (const { games, random } of blocks) {
      for (let left = games; left > 0; left -= GAMES_PER_PAUSE) {
        kernel(Math.min(left, GAMES_PER_PAUSE), random, recorder);
        yield;
      }
    }
  };
}
