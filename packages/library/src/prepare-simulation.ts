import { Catalog, planRows, type Selection } from "@oddsmith/catalog";
import {
  checkNumber,
  LIMITS,
  OddsmithError,
  probe,
  type Row,
  resolveSeed,
  splitStrategy,
} from "@oddsmith/engine";
import { Simulation } from "@oddsmith/sampler";
import type { SimulateOptions } from "./options.ts";

const DEFAULT_GAMES = 1_000_000;
const PRECISION = { min: 1e-12, max: 0.5 };
const PROBED_GAMES = 20;

export function checkSize(games: number, precision: number | undefined): void {
  checkNumber("The number of games", games, { min: 1, max: LIMITS.gamesPerRow, whole: true });
  if (
    precision === undefined ||
    (typeof precision === "number" && precision >= PRECISION.min && precision < PRECISION.max)
  )
    return;
  throw new OddsmithError(
    `The precision cannot be ${precision}. Give a share from ${PRECISION.min} to below ${PRECISION.max}, such as 0.001 or 0.1%.`,
  );
}

/** Finds what would stop a run, before it begins: a problem too large to optimise, or an evident mistake. */
export function rehearse(catalog: Catalog, rows: readonly Row[]): void {
  const probed = new Set<string>();
  for (const row of rows) {
    if (row.objective) catalog.policyOf(row);
    const { name } = splitStrategy(row.strategy);
    if ((row.gameHash ?? row.strategyHash) !== undefined && !probed.has(name))
      probe(catalog.matchOf(row), PROBED_GAMES, "rehearsal");
    probed.add(name);
  }
}

/** Checks a request, and plays nothing that counts. */
export async function prepareSimulation(
  options: Selection & Pick<SimulateOptions, "games" | "seed" | "precision" | "exact">,
): Promise<Simulation> {
  const {
    precision,
    exact = true,
    games = precision === undefined ? DEFAULT_GAMES : LIMITS.gamesPerRow,
  } = options;
  checkSize(games, precision);
  const seed = resolveSeed(options.seed);
  const catalog = new Catalog();
  const rows = await planRows(catalog, options);
  rehearse(catalog, rows);
  return new Simulation(catalog, seed, {
    games,
    ...(precision !== undefined && { precision }),
    exact: Boolean(exact),
    files: catalog.files,
    rows,
  });
}
