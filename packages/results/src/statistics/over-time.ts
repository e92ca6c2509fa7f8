// How games unfold, from the scores of some games at some turns.
import type { Band, OverTime } from "../run-file/run.ts";
import { Recorder } from "../tally/recorder.ts";
import { pointsOf } from "../tally/tally.ts";
import { wilson } from "./intervals.ts";
import { meanInterval } from "./sample.ts";

/** One seat's part in one game. */
export interface Course {
  /** At each of the turns that are followed, until the game has ended. */
  readonly scores: Float64Array;
  readonly lastScore: number;
  readonly turns: number;
  readonly points: number;
  readonly won: boolean;
  /** Neither won nor drawn. */
  readonly lost: boolean;
  /** The first turn at which the score was 0 or below, or Infinity. */
  readonly ruinedAt: number;
}

const SAMPLE_GAMES = 5;
const FIRST_ESTIMATE = 10;

function bandAt(courses: readonly Course[], turn: number, place: number, canBeRuined: boolean): Band {
  const scores = new Float64Array(courses.length);
  let [going, lost] = [0, 0];
  courses.forEach((course, game) => {
    const isOver = course.turns <= turn;
    scores[game] = isOver ? course.lastScore : course.scores[place];
    going += +!isOver;
    lost += +(isOver && course.lost);
  });
  scores.sort();
  const at = (percent: number): number => scores[Math.ceil((percent * scores.length) / 100) - 1] + 0;
  return {
    turn,
    going: going / courses.length,
    lost: lost / courses.length,
    ...(canBeRuined && {
      ruined: courses.filter(({ ruinedAt }) => ruinedAt <= turn).length / courses.length,
    }),
    p5: at(5),
    p25: at(25),
    median: at(50),
    p75: at(75),
    p95: at(95),
  };
}

/** The estimates after 10, 13, 17... games, and after the last. */
function settlingOf(courses: readonly Course[]): OverTime["settling"] {
  const recorder = new Recorder();
  let next = FIRST_ESTIMATE;
  return courses.flatMap(({ won, points }, place) => {
    const games = place + 1;
    recorder.score(won, points, 1);
    if (games < Math.min(next, courses.length)) return [];
    next = Math.ceil(1.25 * games);
    const tally = recorder.finish();
    return [
      { games, winRate: wilson(tally.wins, games), meanPoints: meanInterval(pointsOf(tally), undefined) },
    ];
  });
}

/** `turns` ascend, and the last is that of the longest game or later. A game that has ended keeps its last score.
 * `firstScored` is the turn whose score stands for what a game begins with. */
export function overTimeOf(
  courses: readonly Course[],
  turns: readonly number[],
  hasScore: boolean,
  firstScored = 0,
): OverTime {
  // A game that begins with nothing has nothing to lose.
  const canBeRuined =
    hasScore && turns[0] <= firstScored && courses.every(({ ruinedAt }) => ruinedAt > turns[0]);
  return {
    games: courses.length,
    hasScore,
    turns: turns.map((turn, place) => bandAt(courses, turn, place, canBeRuined)),
    samples: courses
      .slice(0, SAMPLE_GAMES)
      .map((course) => [
        ...turns.flatMap((turn, place) => (turn < course.turns ? [course.scores[place] + 0] : [])),
        course.lastScore + 0,
      ]),
    settling: settlingOf(courses),
  };
}
