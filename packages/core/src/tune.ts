// Finds the best of many candidates. Those that are cheap to solve are solved. The rest race: each round doubles their
// games, and drops those that are clearly behind. The winner then plays fresh games, which the search has not flattered.

import type { Catalog } from "@oddsmith/catalog";
import {
  finishInTurns,
  type Host,
  lacksOf,
  type Objective,
  OddsmithError,
  type Row,
  resolveObjective,
  rowOf,
  rowsOfSeating,
  seatingKey,
  throwIfAborted,
} from "@oddsmith/engine";
import { groupBy, show, unknownName } from "@oddsmith/engine/common";
import {
  type Aim,
  boundOf,
  contenders,
  type Entry,
  type Findings,
  firstWithin,
  mergeTallies,
  neverEndsWarning,
  quantityOf,
  roundingWarnings,
  type SimulatedRow,
  summarise,
  sweptValues,
  type Threshold,
  type Tuning,
} from "@oddsmith/results";
import { allowanceFor, type Executor, effortFor, RowSampler, Simulation } from "@oddsmith/sampler";
import { prepareSimulation, type SimulationRequest } from "./prepare-simulation.ts";

const FIRST_GAMES = 1000;
/** The winner's fresh games are as many as it raced, and at least this many where the cap allows. */
const LEAST_FRESH_GAMES = 100_000;
/** Solving is given up after this many candidates in a row were not cheap, and gets a smaller budget past `manyCandidates`. */
const SOLVING = { failures: 3, manyCandidates: 300 };

interface Request extends Omit<SimulationRequest, "precision" | "distribution" | "turns" | "overTime"> {
  readonly figure?: string;
  readonly target?: number;
  readonly atLeast?: number;
  readonly atMost?: number;
  readonly onProgress?: (progress: { games: number; candidates: number }) => void;
}

/** The seat whose figures are compared: the only one whose strategy varies, or else the first. */
function tunedSeat(
  candidates: readonly Row[],
  { host }: Catalog,
  { seats }: Request,
  { target }: Aim,
): number {
  const varying = (candidates[0].seating ?? []).flatMap((strategy, seat) =>
    candidates.some(({ seating }) => seating?.[seat] !== strategy) ? [seat] : [],
  );
  if (varying.length > 1 && (target === undefined || !seats?.length))
    throw new OddsmithError(
      `A strategy is best only against given opponents. Give ${host.spell("seat", "STRATEGY")} for each seat, with a sweep in one of them.`,
    );
  return target === undefined ? (varying[0] ?? 0) : 0;
}

const FIGURES = ["win-rate", "points", "turns"] as const;

/** `usual` is the objective where nothing else is aimed at. */
function aimOf({ figure: given, target, atLeast, atMost }: Request, usual: () => Objective): Aim {
  const goals = Object.entries({ target, atLeast, atMost }).filter(([, goal]) => goal !== undefined) as [
    string,
    number,
  ][];
  if (goals.length > 1)
    throw new OddsmithError("Give one of a target, a least figure and a greatest figure, and not several.");
  const figure =
    given === undefined
      ? goals.length > 0
        ? "win-rate"
        : usual()
      : FIGURES.find((known) => known === given);
  if (figure === undefined) throw unknownName("figure", given as string, FIGURES);
  for (const [name, goal] of goals)
    if (figure === "win-rate" && !(goal >= 0 && goal <= 1))
      throw new OddsmithError(
        `The ${name === "target" ? name : "bound"} cannot be ${show(goal)}. Give a win rate from 0 to 1, such as 0.5 or 50%, or name the figure: points or turns.`,
      );
  return {
    ...(figure === "turns" ? { objective: usual(), figure } : { objective: figure }),
    ...Object.fromEntries(goals),
  };
}

/** In the order of their values, where the first within a bound is sought. */
function inOrder(candidates: Row[], aim: Aim): Row[] {
  if (boundOf(aim) === undefined) return candidates;
  const values = sweptValues(candidates);
  if (values === undefined)
    throw new OddsmithError(
      "The least value is of one sweep. Sweep one rule or one strategy's value, and name one strategy for each seat.",
    );
  return [...candidates.keys()].sort((a, b) => values[a] - values[b]).map((place) => candidates[place]);
}

async function solveCheaply(
  catalog: Catalog,
  candidates: readonly Row[],
  request: Request,
): Promise<Entry[][]> {
  const effort = candidates.length > SOLVING.manyCandidates ? "low" : "high";
  const solved: Entry[][] = [];
  let failures = 0;
  for (const row of candidates) {
    const work = catalog.playing(row, (match) =>
      new RowSampler(match, effort).exactValues({ exact: true }, () => catalog.policyOf(row)),
    );
    const exacts = await finishInTurns(work, catalog.host, request);
    failures = exacts ? 0 : failures + 1;
    if (failures === SOLVING.failures) break;
    if (exacts)
      solved.push(
        rowsOfSeating(row).map((own, seat) => {
          const exact = exacts[seat];
          return { ...own, exact, warnings: [neverEndsWarning(exact) ?? [], roundingWarnings(exact)].flat() };
        }),
      );
    request.onProgress?.({ games: 0, candidates: candidates.length });
    await catalog.host.pause();
  }
  return solved;
}

export async function tune(
  host: Host,
  request: Request,
  executorFor: (catalog: Catalog) => Executor,
): Promise<Tuning> {
  const { signal } = request;
  throwIfAborted(signal);
  const { catalog, seed, request: plan } = await prepareSimulation(host, request);
  const candidates = plan.rows.filter(({ seat = 0 }) => seat === 0);
  if (candidates.length < 2)
    throw new OddsmithError(
      `There is only one candidate, so nothing to tune. Sweep a strategy's value, as in NAME:1..50, or a rule, as in ${host.spell("rule", "NAME=1..50")}.`,
    );
  const model = catalog.modelOf(candidates[0]);
  const aim = aimOf(request, () => resolveObjective(request.objective, model));
  if (quantityOf(aim) === "win-rate" && lacksOf(model).hasNoWinner)
    throw new OddsmithError(
      `${model.source} never says who has won. Have it give won, or name another figure: points or turns.`,
    );
  const ordered = inOrder(candidates, aim);
  const seat = tunedSeat(candidates, catalog, request, aim);

  /** The rows of each candidate's seats, as far as they are known. */
  const known = new Map<string, Entry[]>();
  for (const seats of plan.exact ? await solveCheaply(catalog, candidates, request) : [])
    known.set(seatingKey(seats[0]), seats);
  const entryOf = (row: Row): Entry | undefined => known.get(seatingKey(row))?.[seat];
  const unsolved = (rows: readonly Row[]): Row[] => rows.filter((row) => !entryOf(row)?.exact);
  let racing: Row[] = candidates;
  let games = 0;
  let threshold: Threshold | undefined;

  // The first rounds are too short to meet a rare prize or a rare long game, or to look hard for one.
  const scouted = new Map<string, Findings[]>();
  for (const row of quantityOf(aim) === "win-rate" ? [] : unsolved(candidates)) {
    const effort = candidates.length > SOLVING.manyCandidates ? "low" : effortFor(plan.games);
    const work = catalog.playing(row, (match) =>
      new RowSampler(match, effort, allowanceFor(plan.games, candidates.length)).findings(
        { exact: false },
        () => undefined,
      ),
    );
    scouted.set(seatingKey(row), await finishInTurns(work, host, request));
    await host.pause();
  }
  const withEarlier = (seats: readonly SimulatedRow[], before?: readonly SimulatedRow[]): SimulatedRow[] =>
    seats.map((row, place) =>
      summarise({
        ...row,
        ...scouted.get(seatingKey(row))?.[place],
        tally: mergeTallies(before?.[place].tally, row.tally),
      }),
    );

  const executor = executorFor(catalog);
  const play = async (rows: readonly Row[], each: number, round: string): Promise<SimulatedRow[][]> => {
    const simulation = new Simulation(catalog, `${seed} (${round})`, {
      ...plan,
      games: each,
      exact: false,
      ...(aim.figure && { turns: true }),
      rows: rows.flatMap(rowsOfSeating),
      fingerprints: undefined,
    });
    const onProgress = (progress: { games: number }): void =>
      request.onProgress?.({ games: games + progress.games, candidates: racing.length });
    await simulation.run({ ...executor, close: async () => {} }, { signal, onProgress });
    throwIfAborted(signal);
    games += each * rows.length;
    return [...groupBy(simulation.snapshot().results, seatingKey).values()];
  };

  try {
    const comparisons = candidates.length * Math.max(1, plan.games.toString(2).length - 9);
    let raced = 0;
    do {
      const more = Math.min(Math.max(raced, FIRST_GAMES), plan.games - raced);
      for (const seats of await play(unsolved(racing), more, `after ${raced}`)) {
        const before = known.get(seatingKey(seats[0])) as SimulatedRow[] | undefined;
        known.set(seatingKey(seats[0]), withEarlier(seats, before));
      }
      raced += more;
      const entriesOf = (rows: readonly Row[]): Entry[] => rows.flatMap((row) => entryOf(row) ?? []);
      if (boundOf(aim) === undefined) racing = contenders(entriesOf(racing), aim, comparisons);
      else ({ left: racing, ...threshold } = firstWithin(entriesOf(ordered), aim, comparisons));
    } while (
      (racing.length > 1 || threshold?.outcome === "open") &&
      unsolved(racing).length > 0 &&
      raced < plan.games
    );

    const [best, ...tied] = racing.map(rowOf);
    const fresh = Math.max(raced, Math.min(LEAST_FRESH_GAMES, plan.games));
    for (const seats of await play(unsolved([best]), fresh, "fresh"))
      known.set(seatingKey(best), withEarlier(seats));
    const results = candidates.flatMap((row) => known.get(seatingKey(row)) ?? []);
    return {
      format: "oddsmith-tuning",
      version: 1,
      seed,
      ...aim,
      ...(threshold && { threshold }),
      best,
      tied,
      games,
      results,
    };
  } finally {
    await executor.close();
  }
}
