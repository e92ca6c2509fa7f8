// Follows some games turn by turn. Scores are kept at every turn up to 100, and then at turns 5% apart, so even the
// longest game takes only a few hundred numbers.
import {
  hasSearch,
  hasWon,
  LIMITS,
  lacksOf,
  type Match,
  Playthrough,
  type Random,
  rollOut,
  Stepper,
  type Work,
} from "@oddsmith/engine";
import { type Course, type OverTime, overTimeOf } from "@oddsmith/results";

const EVERY_TURN_UP_TO = 100;
/** Long or slow games are followed in smaller numbers, down to `LEAST_GAMES`. */
const MOST_STEPS = { usual: 10_000_000, withSearch: 10_000 };
const LEAST_GAMES = 20;
const INSPECTED_CALLS = 10_000;

export function gamesToFollow(games: number): number {
  return Math.min(games, LIMITS.gamesFollowed);
}

function turnAfter(turn: number): number {
  return turn < EVERY_TURN_UP_TO ? turn + 1 : turn + Math.floor(turn / 20);
}

/** For each seat. A game's score at a turn is that after its last step of that turn. */
export function* followGames(match: Match, games: number, random: Random): Work<OverTime[]> {
  const { model, player } = match;
  const game = new Playthrough(new Stepper(model, player), random);

  const seats = Array.from({ length: model.seats }, () => ({
    courses: [] as Course[],
    scores: [] as number[],
    score: 0,
    ruinedAt: Infinity,
  }));
  const mostSteps = hasSearch(match) ? MOST_STEPS.withSearch : MOST_STEPS.usual;
  const canBeWon = !lacksOf(model).hasNoWinner;
  const turns = [0];
  let [passed, earliest, longest] = [0, Infinity, 0];

  const step = (isNew: boolean): void => {
    const turnsBefore = game.turns;
    game.advance();
    // A game that is one function has a score only as a turn ends.
    while (model.game.run && !game.isOver && game.turns === (isNew ? 0 : turnsBefore)) game.advance();
    if (isNew) [passed, earliest] = [0, Math.min(earliest, game.turns)];
    const before = passed;
    for (; turns[passed] < game.turns; passed++) turns[passed + 1] ??= turnAfter(turns[passed]);
    seats.forEach((own, seat) => {
      const score = game.scoreOf(seat);
      for (let turn = before; turn < passed; turn++) own.scores.push(isNew ? score : own.score);
      if (!isNew && game.turns > turnsBefore && own.score <= 0)
        own.ruinedAt = Math.min(own.ruinedAt, turnsBefore);
      own.score = score;
      if (isNew) own.ruinedAt = Infinity;
      // Within a turn, a stake may be on the table.
      if (score <= 0 && (isNew || game.isOver)) own.ruinedAt = Math.min(own.ruinedAt, game.turns);
      if (!game.isOver) return;
      const won = hasWon(game.winners, seat);
      own.courses.push({
        scores: Float64Array.from(own.scores.splice(0)),
        lastScore: score,
        turns: game.turns,
        points: game.pointsOf(seat),
        won,
        lost: !won && canBeWon && (model.seats === 1 || game.winners !== 0),
        ruinedAt: own.ruinedAt,
      });
    });
    if (game.isOver) longest = Math.max(longest, game.turns);
  };
  yield* rollOut(game, {
    games,
    until: (done) => done.isBetweenGames && done.steps > mostSteps && done.games >= LEAST_GAMES,
    inspected: INSPECTED_CALLS,
    step,
  });

  // A game may begin with a turn, and has no score before that.
  const first = turns.findIndex((turn) => turn >= Math.max(earliest, model.game.run && longest > 0 ? 1 : 0));
  return seats.map(({ courses }) =>
    overTimeOf(
      courses.map((course) => ({ ...course, scores: course.scores.subarray(first) })),
      turns.slice(first).map((turn) => Math.min(turn, longest)),
      game.stepper.hasScore,
      model.game.run ? 1 : 0,
    ),
  );
}
