// A file's hash does not cover the data or the packages that it reads. So a run also keeps how its rows play:
// a hash of the data files read while loading, and of every draw, state and result in the first 16, 64, 256...
// steps from a fixed seed.

import type { Catalog } from "@oddsmith/catalog";
import {
  type DrawSource,
  hashData,
  hasUserCode,
  OddsmithError,
  Playthrough,
  procedureOf,
  Random,
  type Row,
  randomPlayer,
  rollOut,
  rowsOfSeating,
  Stepper,
  seated,
  seatsOf,
  type Work,
} from "@oddsmith/engine";
import { playAlike } from "@oddsmith/results";

const FIRST_STEPS = 16;
const MOST_HASHES = 5;
/** For all rows of a run together. Past either, fingerprints get shorter. */
const BUDGET = { steps: 200_000, milliseconds: 2000 };

function* fingerprintOf(
  catalog: Catalog,
  row: Row,
  wants: (steps: number, hashes: number) => boolean,
): Work<string[]> {
  const { model, player } = catalog.matchOf(row);
  if (!hasUserCode({ model, player })) return [];
  const random = new Random("fingerprint");
  let hash = hashData(
    [row.gameHash, ...rowsOfSeating(row).map(({ strategyHash }) => strategyHash)].map(
      (code) => code && catalog.code.get(code, row.game).dataHash,
    ),
  );
  const source: DrawSource = {
    pick: (draw) => {
      hash = hashData([hash, draw.low, draw.high, draw.weights]);
      return random.pick(draw);
    },
  };
  // The best play and a search follow from the game, which random play shows in far less time.
  const quick = seatsOf(player).map((own) => (own.kind ? randomPlayer(model) : own));
  const game = new Playthrough(new Stepper(model, model.seats > 1 ? seated(quick) : quick[0]), source);
  const hashes: string[] = [];
  let goal = FIRST_STEPS;
  yield* rollOut(game, {
    afterStep: () => {
      // The key of a game that is one function means nothing to another thread.
      const { state, view, procedure } = game.stepper;
      hash = hashData([hash, procedure ? view : state, game.points, game.turns, game.isOver && game.won]);
      if (game.isOver) hash = hashData([hash, game.allTotals()]);
    },
    until: ({ steps }) => {
      if (steps < goal) return false;
      hashes.push((hash >>> 0).toString(36));
      goal *= 4;
      return !wants(goal, hashes.length);
    },
  });
  return hashes;
}

/** One for each row. That of built-in code is empty. */
export function* fingerprintsOf(catalog: Catalog, rows: readonly Row[]): Work<string[][]> {
  const fingerprints: string[][] = [];
  for (const row of rows) {
    const late = performance.now() + BUDGET.milliseconds / rows.length;
    const wants = (steps: number, hashes: number): boolean =>
      hashes < MOST_HASHES && steps * rows.length <= BUDGET.steps && performance.now() < late;
    fingerprints.push(
      row.seat ? fingerprints[fingerprints.length - 1] : yield* fingerprintOf(catalog, row, wants),
    );
    yield;
  }
  return fingerprints;
}

export function* assertPlaysAlike(catalog: Catalog, row: Row, expected: readonly string[]): Work<void> {
  if (expected.length === 0) return;
  if (playAlike(expected, yield* fingerprintOf(catalog, row, (_, hashes) => hashes < expected.length)))
    return;
  const { model, player } = catalog.matchOf(row);
  procedureOf(model)?.assertNothingKept();
  throw new OddsmithError(
    `${row.gameHash ? model.source : player.source} does not play as it did when the run began, although its code is the same. A data file or a package that it reads has changed. Restore that, or start a new run.`,
  );
}
