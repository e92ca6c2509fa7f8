// Plays a game that is one function on a table where that pays, and otherwise by calling it. Both make the same draws, so
// this may go by the clock: it bears on speed alone.
//
// Calling it comes first, and sets the pace. A table may then fall behind that pace by a small share of the whole row's time. Cold code
// and small blocks flatter the table, so one lane is called again from time to time.

import type { Match } from "@oddsmith/engine";
import { directLoop } from "./direct-loop.ts";
import type { LaneLoop } from "./general-loop.ts";
import { STAKE } from "./planner.ts";
import { fillingWalk } from "./walk/filling-walk.ts";
import type { Lane } from "./walk/lanes.ts";

const gamesIn = (lanes: readonly Lane[]): number => lanes.reduce((sum, { games }) => sum + games, 0);

/** `expected` gives the games that this thread is likely to play in all. */
export function payingTable(
  match: Match,

  expected: () => number,
  onSize: (rows: number) => void,
): LaneLoop {
  const direct = directLoop(match);
  /** In milliseconds. */
  let [perGame, warmed, behind, began] = [Infinity, 0, 0, 0];
  let [played, nextTiming] = [0, 0];
  let table: LaneLoop | undefined;
  const stake = (): number => STAKE.share * perGame * expected();
  const behindAfter = (games: number): number => behind + performance.now() - began - games * perGame;

  const timed: LaneLoop = function* (lanes, recorder) {
    const start = performance.now();
    yield* direct(lanes, recorder);
    const took = performance.now() - start;
    warmed += perGame < Infinity ? took : 0;
    [perGame, behind, nextTiming] = [
      Math.min(perGame, took / gamesIn(lanes)),
      Math.max(behind, 0),
      STAKE.growth * played,
    ];
  };

  return function* (given, recorder) {
    played += gamesIn(given);
    if (warmed >= Math.min(STAKE.warmUp, stake() / 2) && stake() >= STAKE.least)
      table ??= fillingWalk(match, "low", direct, { onSize, pays: (done) => behindAfter(done) < stake() });
    if (table === undefined) return yield* timed(given, recorder);
    const isTimed = played >= nextTiming && given[1].games > 0;
    if (isTimed) yield* timed([given[0]], recorder);
    const lanes = isTimed ? given.with(0, { ...given[0], games: 0 }) : given;
    began = performance.now();
    yield* table(lanes, recorder);
    behind = behindAfter(gamesIn(lanes));
  };
}
