import type { Scorer } from "@oddsmith/engine";
import { type Tally, tallyOf } from "./tally.ts";
import { ValueRecorder } from "./value-recorder.ts";

/** Turns finished games into a tally. A kernel may give the wins, the points and each measure apart. */
export class Recorder implements Scorer {
  wins = 0;

  readonly points = new ValueRecorder();
  private turnSum = 0n;
  private readonly measures = new Map<string, ValueRecorder>();

  score(won: boolean, points: number, games: number): void {
    this.wins += +won * games;
    this.points.add(points, games);
  }

  /** A game for which a measure is not given has 0. */
  addMeasure(name: string, value: number, games: number): void {
    if (value === 0) return;
    if (!this.measures.has(name)) this.measures.set(name, new ValueRecorder());
    this.measures.get(name)?.add(value, games);
  }

  addTurns(turns: number, times = 1): void {
    this.turnSum += BigInt(turns) * BigInt(times);
  }

  /** Call it after at least one game. */
  finish(): Tally {
    const { games } = this.points;
    for (const values of this.measures.values())
      if (values.games < games) values.add(0, games - values.games);
    return tallyOf(
      { games, wins: this.wins, cutOff: 0, turnSum: String(this.turnSum) },
      this.points.finish(),
      [...this.measures].map(([name, values]) => [name, values.finish()]),
    );
  }
}
