import { countWinners, hasWon, isSeatMeasure, seatMeasure, WINNERS } from "@oddsmith/engine";
import { measureOf, pointsOf, type Tally, tallyOf } from "./tally.ts";

/** A tally for each seat, from seat 0's, whose measures hold the winners and the other seats' points. */
export function talliesOfSeats(joint: Tally, seats: number): Tally[] {
  if (seats === 1) return [joint];
  const { games, cutOff, turnSum } = joint;
  const { values, counts } = measureOf(joint, seatMeasure(WINNERS)).histogram;
  const gamesWith = (fits: (winners: number) => boolean): number =>
    values.reduce((sum, winners, bin) => sum + (fits(winners) ? counts[bin] : 0), 0);
  const draws = gamesWith((winners) => winners === 0);
  const sharedBy = (seat: number): number[] =>
    Array.from({ length: seats - 1 }, (_, place) =>
      gamesWith((winners) => hasWon(winners, seat) && countWinners(winners) === place + 2),
    );
  const measures = Object.entries(joint.measures ?? {}).filter(([name]) => !isSeatMeasure(name));
  return Array.from({ length: seats }, (_, seat) =>
    tallyOf(
      {
        games,
        wins: gamesWith((winners) => hasWon(winners, seat)),
        draws,
        sharedWins: sharedBy(seat),
        cutOff,
        turnSum,
      },
      seat === 0 ? pointsOf(joint) : measureOf(joint, seatMeasure(seat)),
      measures,
    ),
  );
}
