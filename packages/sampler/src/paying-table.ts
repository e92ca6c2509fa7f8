// Plays a game that is one function on a table where that pays, and otherwise by calling it. Both make the same draws, so
// this may go by the clock: it bears on speed alone.
//
// Calling it comes first, and sets the pace. A table may then fall behind that pace by a small share of the whole row's time.
import type { Match } from "@oddsmith/engine";
import { directLoop } from "./direct-loop.ts";
import type { LaneLoop } from "./general-loop.ts";
import { STAKE } from "./planner.ts";
import { fillingWalk } from "./walk/filling-walk.ts";

/** `expected` gives the games that this thread is likely to play in all. */
export function payingTable(
  match: Match,

  expected: () => number,
  onSize: (rows: number) => void,
): LaneLoop {
  const direct = directLoop(match);
  /** In milliseconds. */
  let [perGame, timed, behind, began] = [Infinity, 0, 0, 0];
  let table: LaneLoop | undefined;
  const stake = (): number => STAKE.share * perGame * expected();
  const behindAfter = (games: number): number => behind + performance.now() - began - games * perGame;

  return function* (lanes, recorder) {
    const games = lanes.reduce((sum, lane) => sum + lane.games, 0);
    if (timed >= STAKE.warmUp && stake() >= STAKE.least)
      table ??= fillingWalk(match, "low", direct, { onSize, pays: (done) => behindAfter(done) < stake() });
    began = performance.now();
    yield* (table ?? direct)(lanes, recorder);
    const took = performance.now() - began;
    if (table) behind = behindAfter(games);
    else [perGame, timed] = [Math.min(perGame, took / games), timed + (perGame < Infinity ? took : 0)];
  };
}
