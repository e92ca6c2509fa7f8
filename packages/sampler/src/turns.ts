import type { RowProgress } from "./row-progress.ts";
import type { Task } from "./task.ts";

/** How many times its games a row may have after its turn. A large one gets few turns, since each may set it up again. */
const GROWTH = { usual: 2, large: 32 };

/**
 * Hands out the tasks of a run's rows. Every row is opened before any gets more, so that mistakes show early. Then they
 * take turns, and a row that is ahead waits, so that a run which is stopped has about as many games in each.
 */
export class Turns {
  private readonly rows: readonly RowProgress[];
  private readonly seed: string;
  private opened = 0;
  /** The row whose turn it is, and the games at which that ends. */
  private place = -1;
  private turnEnd = 0;
  /** A row with fewer games gets a turn in this round. */
  private level = 0;

  constructor(rows: readonly RowProgress[], seed: string) {
    this.rows = rows;
    this.seed = seed;
  }

  /** Undefined if there is none to hand out just now. */
  next(seconds: number): { row: RowProgress; task: Task } | undefined {
    const { rows, seed } = this;
    while (this.opened < rows.length) {
      const row = rows[this.opened++];
      const task = row.nextTask(seed, seconds);
      if (task) return { row, task };
    }
    for (let rounds = 0; rounds < 2; ) {
      const row = rows[this.place];
      const task = row && (row.handedOut < this.turnEnd || !row.wantsGames) && row.nextTask(seed, seconds);
      if (task) return { row, task };
      this.place = (this.place + 1) % rows.length;
      if (this.place === 0) {
        const least = rows.reduce(
          (games, own) => (own.wantsGames ? Math.min(games, own.handedOut) : games),
          Infinity,
        );
        this.level = GROWTH.usual * least;
        rounds++;
      }
      const { isLarge, handedOut } = rows[this.place];
      this.turnEnd = isLarge && handedOut < this.level ? GROWTH.large * handedOut : this.level;
    }
    return undefined;
  }
}
