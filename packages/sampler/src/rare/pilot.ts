// Works out how to steer a row's games, from games of a fixed seed that count for nothing else. Since the tilt is settled
// before the first game that counts, the estimates are unbiased however good or bad it is.

import {
  type Choices,
  Playthrough,
  Random,
  rollOut,
  type Stepper,
  totalWeight,
  type Work,
} from "@oddsmith/engine";
import { ascending } from "@oddsmith/engine/common";
import { LEAST_SHIFT_OF_TURNS } from "@oddsmith/results";
import { LearntTilt, type Path } from "./learnt-tilt.ts";
import { listGame } from "./listed-tilt.ts";
import { LISTING_WORK } from "./rare-outcomes.ts";
import { Scouts, waysFor } from "./scouts.ts";
import { columnsOf, type Outcome, type Steering, steer, type Tilt, valuesOf } from "./steering.ts";
import { survey } from "./survey.ts";
import { distanceOf, type Profile, profileOf, targetsOf } from "./targets.ts";
import { MOST_LISTING_WORK } from "./ways.ts";
import {
  byLandings,
  gapWarning,
  hasRareLanding,
  type ListingWork,
  listWideMoves,
  unsearchedIn,
  type WideMove,
} from "./wide-moves.ts";

/** A round of a pilot has about this many steps, within these numbers of games. */
const ROUND = { steps: 150_000, leastGames: 300, mostGames: 5000 };
/** Games that are longer than this on average would take too long to learn from. */
const LONGEST_MEAN = 5000;
const PLAIN_GAMES = 50;
/** Learning ends once `settled` rounds have needed neither tempering nor a climb. */
const ROUNDS = { settled: 3, toClimb: 15, most: 25 };
/** A tilt that is fitted to fewer games than this follows their luck. */
const LEAST_EFFECTIVE_GAMES = 20;
/** The share of a round's games, by their score, that the next round's climb starts from. */
const ELITE = 0.1;
const THOROUGH_LISTING: ListingWork = { all: MOST_LISTING_WORK, elsewhere: 20_000_000 };

interface PilotGame extends Outcome {
  /** The first seat's highest and lowest score, where a round climbs. */
  readonly peak: number;
  readonly trough: number;
}

export interface Round {
  readonly games: PilotGame[];
  /** For each of those, how many games were begun before it. */
  readonly numbers: number[];
  /** Games that went on too long or met a mistake are left out. */
  readonly givenUp: number;
  readonly meanSteps: number;
}

interface RoundSize {
  readonly games: number;
  /** Steering can keep a game going, so one is given up after this many steps. */
  readonly longest: number;
  readonly climbs?: boolean;
}

function* playRound(stepper: Stepper, steering: Steering, size: RoundSize): Work<Round> {
  const game = new Playthrough(stepper, steering);
  const [games, numbers]: [PilotGame[], number[]] = [[], []];
  let [number, peak, trough] = [-1, 0, 0];
  const { games: begun, steps } = yield* rollOut(game, {
    games: size.games,
    longest: size.longest,
    until: (done) => done.isBetweenGames && done.steps > 50 * (ROUND.steps + size.longest),
    atMistake: "give up the game",
    beforeStep: (begins) => {
      if (begins) [number, peak, trough] = [number + 1, -Infinity, Infinity];
      steer(steering, begins);
    },
    afterStep: () => {
      if (size.climbs) {
        const score = game.scoreOf(0);
        peak = Math.max(peak, score);
        trough = Math.min(trough, score);
      }
      if (!game.isOver) return;
      games.push({ values: valuesOf(game), weight: steering.weight, peak, trough });
      numbers.push(number);
    },
  });
  return { games, numbers, givenUp: begun - games.length, meanSteps: steps / begun };
}

/** Notes the most work that listing every way could take, going by the games that it steers. */
function measuringWidth(steering: Steering): Steering & { readonly widest: number } {
  let [ways, work, widest] = [1, 0, 0];
  return {
    beginGame: () => {
      [ways, work] = [1, 0];
      steering.beginGame();
    },
    beginMove: () => {
      widest = Math.max(widest, ways * ++work);
      steering.beginMove();
    },
    pick: (choices: Choices) => {
      ways *= choices.high - choices.low + 1;
      widest = Math.max(widest, ways * ++work);
      return steering.pick(choices);
    },
    get weight(): number {
      return steering.weight;
    },
    get widest(): number {
      return widest;
    },
  };
}

/** While no game has been won, or none lost, the games whose score went furthest that way show how to get there. */
function climbOf(games: readonly PilotGame[]): { level: number; weights: number[] } | undefined {
  const won = games[0].values[1];
  if (games.some(({ values }) => values[1] !== won)) return undefined;
  const heights = games.map(({ peak, trough }) => (won ? -trough : peak));
  const sorted = heights.toSorted(ascending);
  const level = sorted.find((height, rank) => rank >= (1 - ELITE) * sorted.length && height > sorted[0]);
  return level === undefined
    ? undefined
    : { level, weights: games.map(({ weight }, game) => (heights[game] >= level ? weight : 0)) };
}

/** Evens out weights of which a few games hold nearly all, so that a round moves only part of the way. */
function tempered(weights: readonly number[]): readonly number[] {
  const largest = weights.reduce((a, b) => Math.max(a, b), 0);
  const shares = weights.map((weight) => weight / largest);
  const sum = totalWeight(shares);
  const effectiveGames = (sum * sum) / totalWeight(shares.map((share) => share * share));
  const enough = Math.min(LEAST_EFFECTIVE_GAMES, shares.filter((share) => share > 0).length / 2);
  return effectiveGames < enough ? tempered(shares.map(Math.sqrt)) : weights;
}

export interface Piloted {
  readonly tilt: Tilt;
  /** Of every figure that the pilot has met. */
  readonly profiles: Profile[];
  /** Fresh games under the tilt, to judge it by. */
  readonly trial: Round;
  readonly scouted: Round;
}

/**
 * Undefined where there is nothing to steer for. A thorough pilot looks harder, and at every figure, not just the points.
 * `onSearched` hears up to how many outcomes it has listed every move.
 */
export function* pilot(
  stepper: Stepper,
  isThorough: boolean,
  onSearched: (outcomes: number) => void,
): Work<Piloted | undefined> {
  const random = new Random("pilot");
  let learnt = new LearntTilt();
  const plain = yield* playRound(stepper, learnt.steering(random), {
    games: PLAIN_GAMES,
    longest: 10 * LONGEST_MEAN,
  });
  const { meanSteps } = plain;
  if (plain.givenUp > 0 || meanSteps > LONGEST_MEAN) return undefined;
  const games = Math.max(
    ROUND.leastGames,
    Math.min(ROUND.mostGames, Math.round(((isThorough ? 1 : 0.4) * ROUND.steps) / meanSteps)),
  );
  const size = { games, longest: 10_000 + 100 * meanSteps };
  const profilesOf = (outcomes: readonly Outcome[]): Profile[] =>
    columnsOf(stepper).flatMap(({ figure }, column) => {
      const profile = isThorough || figure === "points" ? profileOf(outcomes, column) : undefined;
      return profile && (figure !== "turns" || profile.distance > LEAST_SHIFT_OF_TURNS * profile.baseline)
        ? [profile]
        : [];
    });
  const tried = function* (tilt: Tilt, profiles: Profile[], scouted: Round): Work<Piloted> {
    return { tilt, profiles, scouted, trial: yield* playRound(stepper, tilt(random), size) };
  };

  let paths: Path[] = [];
  const notePath = (path: Path): number => paths.push(path);
  let moves: WideMove[] = [];
  const steering = (own: Random, onGame?: typeof notePath, guide?: Steering): Steering =>
    byLandings(learnt.steering(own, onGame, guide), moves, stepper, own);
  const ways = waysFor(meanSteps);
  const scouts = measuringWidth(new Scouts(ways));
  let climbs = isThorough && stepper.hasScore;
  const scouting = {
    games: ways.length * Math.ceil(((isThorough ? 4 : 0.5) * games) / ways.length),
    longest: 200 + 20 * meanSteps,
    climbs,
  };
  let round = yield* playRound(stepper, steering(random, notePath, scouts), scouting);

  const listing = isThorough && scouts.widest <= MOST_LISTING_WORK && (yield* listGame(stepper));
  if (listing) {
    onSearched(Infinity);
    const profiles = profilesOf(listing.outcomes);
    const targets = targetsOf(profiles, isThorough);
    return targets.length > 0 ? yield* tried(listing.tiltFor(targets), profiles, round) : undefined;
  }

  const surveyed = yield* survey(stepper);
  moves = yield* listWideMoves(
    stepper,
    surveyed,
    isThorough ? THOROUGH_LISTING : { all: LISTING_WORK.high, elsewhere: 0 },
  );
  if (unsearchedIn(surveyed, moves).length === 0)
    onSearched(Math.max(0, ...surveyed.wide.map(({ outcomes }) => outcomes)));
  const gap = isThorough && gapWarning(stepper.model.source, moves);
  if (gap) stepper.model.host.notify(gap);
  if (hasRareLanding(moves)) {
    [learnt, paths] = [new LearntTilt(), []];
    round = yield* playRound(stepper, steering(random, notePath, scouts), scouting);
  }

  const scouted = round;
  for (let [rounds, settled, level] = [0, 0, -Infinity]; round.games.length > 0; rounds++) {
    const { games: played, numbers } = round;
    const profiles = profilesOf(played);
    const climb = climbs ? climbOf(played) : undefined;
    climbs = climb !== undefined && rounds < ROUNDS.toClimb && climb.level !== level;
    const targets = targetsOf(profiles, isThorough).map((target) => ({
      share: target.share,
      weights: played.map(({ values, weight }) => weight * distanceOf(target, values)),
    }));
    if (climb && climbs) {
      targets.push({ share: 1, weights: climb.weights });
      level = climb.level;
    }
    if (targets.length === 0) return undefined;
    const lessons = targets.map(({ share, weights }) => ({ share, weights: tempered(weights) }));
    learnt.learn(
      numbers.map((number) => paths[number]),
      lessons,
    );
    if (!climbs && lessons.every(({ weights }, target) => weights === targets[target].weights)) settled++;
    if (settled === ROUNDS.settled || rounds === ROUNDS.most)
      return yield* tried(steering, profiles, scouted);
    paths = [];
    round = yield* playRound(stepper, steering(random, notePath), { ...size, climbs });
  }
  return undefined;
}
