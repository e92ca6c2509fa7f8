// Looks for outcomes that are too rare to turn up in a run, and large enough to move its mean.
//
// A few seeded games are played with their draws steered toward what is rare (importance sampling):
//
//   a reel shows its jackpot with chance 1/200, and a steered draw shows it with chance 0.8
//   three jackpots then come in half of the steered games, and each counts (1/200 / 0.8)^3 of a game
//
// Each game is steered in one of several ways, and is weighed against all of them together (the balance
// heuristic of Veach and Guibas, 1995). So no game counts for more than there are ways.
import {
  type Choices,
  type DrawSource,
  type Match,
  OddsmithError,
  Playthrough,
  Random,
  Stepper,
  totalWeight,
  type Work,
} from "@oddsmith/engine";
import { groupBy } from "@oddsmith/engine/common";
import type { Findings, RareOutcome } from "@oddsmith/results";
import type { Effort } from "./effort.ts";

/** The outcome to steer to, as a place in the draw, given the place that was drawn last. */
type Aim = (size: number, weights: readonly number[] | undefined, last: number) => number;

/** Aims that are no place: every outcome alike, and leaving the draw as it is. */
const [ANY, NONE] = [-1, -2];
const RARE = 1e-3;

function rarestOf(weights: readonly number[] = []): number {
  return weights.reduce(
    (rarest, weight, place) => (weight > 0 && !(weights[rarest] <= weight) ? place : rarest),
    ANY,
  );
}

const AIMS: Aim[] = [
  () => ANY,
  () => 0,
  (size) => size - 1,
  (size, _, last) => (last < size ? last : ANY),
  (_, weights) => rarestOf(weights),
  // In a long game, steering the ordinary draws too would leave the game with next to no weight.
  (_, weights) =>
    weights && weights[rarestOf(weights)] < RARE * totalWeight(weights) ? rarestOf(weights) : NONE,
];
/** The share of draws that are steered: nearly all for a short game, and few for a long one. */
const WAYS = [{ aim: 0, rate: 0 }, ...AIMS.flatMap((_, aim) => [0.8, 0.1].map((rate) => ({ aim, rate })))];
const GAMES: Record<Effort, number> = { low: 390, medium: 1300, high: 3900 };
/** A long game gets fewer games, but at least this many in each way. */
const [STEPS_PER_GAME, LEAST_PER_WAY] = [10, 3];
/** Steering can keep a game going, so one is given up after this many steps. */
const LONGEST_GAME = 10_000;

class SteeredDraws implements DrawSource {
  private readonly random = new Random("rare outcomes");
  /** For each way, the chance that it would have made this game's draws, over their true chance. */
  private readonly ratios = new Float64Array(WAYS.length);
  private way = 0;
  private last = ANY;

  beginGame(): void {
    this.way = (this.way + 1) % WAYS.length;
    this.last = ANY;
    this.ratios.fill(1);
  }

  /** How many plain games the game counts as. */
  get weight(): number {
    return WAYS.length / this.ratios.reduce((sum, ratio) => sum + ratio);
  }

  pick(draw: Choices): number {
    const { random } = this;
    const { low, weights } = draw;
    const size = draw.high - low + 1;
    const targets = AIMS.map((aim) => aim(size, weights, this.last)).map((place) =>
      weights?.[place] === 0 ? ANY : place,
    );
    const possible = weights && [...weights.keys()].filter((place) => weights[place] > 0);
    const { aim, rate } = WAYS[this.way];
    const any = (): number => (possible ? possible[random.below(possible.length)] : random.below(size));
    const place =
      targets[aim] === NONE || random.below(1000) >= 1000 * rate
        ? random.pick(draw) - low
        : targets[aim] === ANY
          ? any()
          : targets[aim];
    const chance = weights ? weights[place] / totalWeight(weights) : 1 / size;
    WAYS.forEach((way, index) => {
      if (targets[way.aim] === NONE) return;
      const steered =
        targets[way.aim] === ANY ? 1 / (possible?.length ?? size) : Number(targets[way.aim] === place);
      this.ratios[index] *= 1 - way.rate + (way.rate * steered) / chance;
    });
    this.last = place;
    return low + place;
  }
}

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

/** For each seat, the rare outcomes of the points and of each measure, and the measures that were met on the way. */
export function* findRareOutcomes(
  { model, player }: Match,
  effort: Effort,
): Work<Pick<Findings, "rareOutcomes" | "measureNames">[]> {
  const source = new SteeredDraws();
  const game = new Playthrough(new Stepper(model, player), source);
  const { watch, measures } = game.stepper;
  const ended: { weight: number; values: number[] }[] = [];
  const mostSteps = GAMES[effort] * STEPS_PER_GAME;
  let [begun, steps] = [0, 0];
  let isGivenUp = false;
  let hasWarned = false;
  const advance = (): void => {
    try {
      if (isGivenUp) game.begin();
      else game.advance();
      isGivenUp = game.steps > LONGEST_GAME;
    } catch (error) {
      // The run itself may never meet this game, so it goes on.
      const mistake = watch.explain(error);
      if (!(mistake instanceof OddsmithError)) throw mistake;
      if (!hasWarned)
        model.host.notify(`warning: In a rare game, which this run did not play: ${mistake.message}`);
      hasWarned = isGivenUp = true;
    }
  };
  yield* watch.run(0, () => {
    for (; !watch.pace.isDue(); steps++) {
      if (game.isOver || isGivenUp) {
        const hasEnough =
          steps > mostSteps && begun >= LEAST_PER_WAY * WAYS.length && begun % WAYS.length === 0;
        if (hasEnough || begun === GAMES[effort]) return true;
        begun++;
        source.beginGame();
      }
      advance();
      if (game.isOver && !isGivenUp && source.weight > 0)
        ended.push({
          weight: source.weight,
          values: [game.points, ...game.allMeasures()],
        });
    }
    return false;
  });
  const rareIn = (place: number): RareOutcome[] =>
    farAndRare(
      ended.map(({ weight, values }) => ({ value: values[place] ?? 0, chance: weight / begun })),
    ).slice(-20);
  const names = measures.names.slice(measures.reserved);
  const ofMeasures = names.flatMap((measure, place) =>
    rareIn(1 + measures.reserved + place).map((outcome) => ({ ...outcome, measure })),
  );
  return Array.from({ length: model.seats }, (_, seat) => {
    const rareOutcomes = [...rareIn(seat === 0 ? 0 : 1 + seat), ...ofMeasures];
    return {
      ...(rareOutcomes.length > 0 && { rareOutcomes }),
      ...(names.length > 0 && { measureNames: names.toSorted() }),
    };
  });
}
