import type { Random } from "@oddsmith/engine";
import type { Recorder } from "@oddsmith/results";

/** Plays exactly `games` games. It pauses every few milliseconds, so that its caller can stay responsive. */
export type PlayBlock = (games: number, random: Random, recorder: Recorder) => Generator<void, void>;
