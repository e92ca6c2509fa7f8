// Looks for outcomes that are too rare to turn up in a run, and large enough to move its mean, in a few steered games.

import { type Match, Playthrough, Random, rollOut, Stepper, type Work } from "@oddsmith/engine";
import { groupBy } from "@oddsmith/engine/common";
import type { Findings, RareOutcome, WideDraw } from "@oddsmith/results";
import type { Effort } from "../effort.ts";

import { Scouts, waysFor } from "./scouts.ts";
import { namedValuesOf, type Steering, steer, warnOf } from "./steering.ts";
import { FEW_WAYS, outcomesIn, SURVEY, survey } from "./survey.ts";
import { byLandings, hasRareLanding, listWideMoves, unsearchedIn } from "./wide-moves.ts";

const GAMES: Record<Effort, number> = { low: 390, medium: 1300, high: 3900 };
/** For listing wide moves. The last allows for a draw of three million numbers. */
export const LISTING_WORK: Record<Effort, number> = { low: 150_000, medium: 600_000, high: 6_000_000 };
/** A long game gets fewer games, but at least this many in each way. */
const [STEPS_PER_GAME, LEAST_PER_WAY] = [10, 3];
/** Steering can keep a game going, so one is given up after this many steps. */
const LONGEST_GAME = 10_000;
/** Within a small allowance: what a scout's step counts as, in moves, and the fewest steps of a survey. */
const [MOVES_PER_STEP, LEAST_SURVEYED] = [5, 20];

/** Groups the games by distance from their mean, and keeps the rare groups that add much to the variance. */
function farAndRare(games: readonly RareOutcome[]): RareOutcome[] {
  const sum = (some: readonly RareOutcome[], of: (value: number) => number): number =>
    some.reduce((total, { value, chance }) => total + chance * of(value), 0);
  const mean = sum(games, (value) => value) / sum(games, () => 1);
  const square = (value: number): number => (value - mean) * (value - mean);
  const nearestFirst = games.toSorted((a, b) => square(a.value) - square(b.value));
  let nearerVariance = 0;
  return [...groupBy(nearestFirst, ({ value }) => (value - mean).toExponential(0)).values()].flatMap(
    (group) => {
      const [chance, variance] = [sum(group, () => 1), sum(group, square)];
      const matters = chance < 0.02 && variance > 0.05 * nearerVariance;
      nearerVariance += variance;
      // The nearest of the group stands for it, so that it is never taken for unseen when it has been seen.
      return matters ? [{ value: group[0].value, chance: Number(chance.toPrecision(3)) }] : [];
    },
  );
}

interface Scouted {
  /** The rare outcomes of a figure, by its place among the seats' points, and then the measures and observations. */
  readonly rareIn: (place: number) => RareOutcome[];
  /** Those of the turns. A game that was given up counts with the turns that it had by then. */
  readonly rareTurns: RareOutcome[];
  /** Those that a survey of plain games may be too short to meet, such as the draw of a bonus round. */
  readonly wide: WideDraw[];
}
function* scout(stepper: Stepper, source: Steering, ways: number, games: number): Work<Scouted> {
  const game = new Playthrough(stepper, source);

  const ended: { weight: number; values: number[] }[] = [];
  const lengths: { turns: number; weight: number }[] = [];
  const seats = [...Array(stepper.model.seats).keys()];
  const mostSteps = games * STEPS_PER_GAME;
  const perGame = new Map<number, number>();
  let inGame: number[] = [];
  game.onDraw = (draw) => {
    const outcomes = outcomesIn(stepper, draw);
    if (outcomes > FEW_WAYS) inGame.push(Math.min(Number.MAX_VALUE, outcomes));
  };
  const { games: begun, mistake } = yield* rollOut(game, {
    longest: LONGEST_GAME,
    atMistake: "give up the game",
    // Each way is tried as often as each other.
    until: (done) =>
      done.isBetweenGames &&
      done.games % ways === 0 &&
      (done.games + ways > games || (done.steps > mostSteps && done.games >= LEAST_PER_WAY * ways)),
    beforeStep: (begins) => {
      if (begins) {
        inGame = [];
        lengths.push({ turns: 0, weight: 0 });
      }
      steer(source, begins);
    },
    afterStep: () => {
      const length = lengths[lengths.length - 1];
      length.turns = game.turns;
      length.weight = source.weight;
      if (!(game.isOver && source.weight > 0)) return;
      ended.push({
        weight: source.weight,
        values: [...seats.map((seat) => game.pointsOf(seat)), ...namedValuesOf(game)],
      });
      for (const outcomes of inGame) perGame.set(outcomes, (perGame.get(outcomes) ?? 0) + source.weight);
    },
  });
  if (mistake) warnOf(stepper, mistake);
  return {
    rareIn: (place) =>
      farAndRare(ended.map(({ weight, values }) => ({ value: values[place] ?? 0, chance: weight / begun }))),
    rareTurns: farAndRare(
      lengths.flatMap(({ turns, weight }) => (weight > 0 ? { value: turns, chance: weight / begun } : [])),
    ),
    wide: [...perGame].map(([outcomes, weight]) => ({ outcomes, perGame: weight / begun })),
  };
}

/** For each seat, the rare outcomes of the points, the turns and each measure, and the measures that were met on the way. */
export function* findRareOutcomes(
  { model, player }: Match,
  effort: Effort,
  allowance: number,
): Work<Pick<Findings, "rareOutcomes" | "rareTurns" | "unsearched" | "measureNames">[]> {
  const games = Math.min(GAMES[effort], Math.floor(allowance / (MOVES_PER_STEP * STEPS_PER_GAME)));
  const stepper = new Stepper(model, player);

  const surveyed = yield* survey(stepper, Math.min(SURVEY.steps, Math.max(LEAST_SURVEYED, games * 2)));
  const ways = waysFor(surveyed.meanSteps);
  const work = { all: Math.min(LISTING_WORK[effort], 6 * allowance), elsewhere: 0 };
  // Scouts alone may miss any rarer landing, and so may a short run, or the first round of a race.
  const moves = yield* listWideMoves(stepper, surveyed, work, 1 / FEW_WAYS);
  // Each way must be tried once at least, or none.
  const affordable =
    MOVES_PER_STEP * ways.length * surveyed.meanSteps <= allowance ? Math.max(games, ways.length) : 0;
  const ofDraws = yield* scout(stepper, new Scouts(ways), ways.length, affordable);
  const landing = byLandings(new Scouts(ways), moves, stepper, new Random("landings"));
  const ofLandings = hasRareLanding(moves)
    ? yield* scout(stepper, landing, ways.length, affordable)
    : undefined;
  // A prize that both kinds of scout have met counts once.
  const merged = (of: (scouted: Scouted) => RareOutcome[]): RareOutcome[] => {
    const listed = ofLandings ? of(ofLandings) : [];
    const isNew = ({ value }: RareOutcome): boolean =>
      listed.every((known) => Math.abs(known.value - value) > Math.abs(value) / 2);
    return [...of(ofDraws).filter(isNew).slice(-20), ...listed.slice(-20)];
  };
  const rareIn = (place: number): RareOutcome[] => merged((scouted) => scouted.rareIn(place));
  const rareTurns = merged((scouted) => scouted.rareTurns);
  const isSurveyed = ({ outcomes }: WideDraw): boolean =>
    surveyed.wide.some((own) => own.outcomes >= outcomes);
  const [widest] = [...unsearchedIn(surveyed, moves), ...ofDraws.wide.filter((own) => !isSurveyed(own))].sort(
    (a, b) => b.outcomes / b.perGame - a.outcomes / a.perGame,
  );
  const unsearched = widest && { outcomes: widest.outcomes, perGame: Number(widest.perGame.toPrecision(3)) };
  const { measures, named } = stepper.gains;
  const names = measures.map(({ name }) => name);
  const ofNamed = named.flatMap((own, place) =>
    rareIn(model.seats + place).map((outcome) => ({
      ...outcome,
      ["kind" in own ? "measure" : "observation"]: own.name,
    })),
  );
  return Array.from({ length: model.seats }, (_, seat) => {
    const rareOutcomes = [...rareIn(seat), ...ofNamed];
    return {
      ...(rareOutcomes.length > 0 && { rareOutcomes }),
      ...(rareTurns.length > 0 && { rareTurns }),
      ...(unsearched && { unsearched }),
      ...(names.length > 0 && { measureNames: names.toSorted() }),
    };
  });
}
