// Playing on other threads, whichever kind a host has.

import type { Catalog } from "@oddsmith/catalog";
import { finish, rowsOfSeating } from "@oddsmith/engine";
import type { PolicyData } from "@oddsmith/solver";
import { callingThread } from "./calling-thread.ts";
import { type Executor, type Task, TaskPlayer, type TaskResult } from "./task.ts";

/** Threads take a while to start and to warm up. They pay once a run is this old and has this much left. */
const THREADS_PAY = {
  usual: { afterSeconds: 0.1, secondsLeft: 0.5 },
  /** Each thread compiles and tries it again, and its first games are far slower than the rest. */
  procedure: { afterSeconds: 2, secondsLeft: 3 },
};

/** In flight, so that a thread never waits for its next. */
export const TASKS_PER_THREAD = 2;

/** A task, with the policy of each of its seats where that has been solved. */
export interface Assignment {
  readonly task: Task;
  readonly policies: readonly (PolicyData | undefined)[];
}

/** Plays on the calling thread, and moves to those of `startThreads` once they pay, or else `atOnce`. */
export function threadsOnceTheyPay(
  catalog: Catalog,
  threads: number,
  startThreads: () => Promise<Executor>,
  atOnce = false,
): Executor {
  const here = callingThread(catalog);
  const began = performance.now();
  let pool: Promise<Executor> | undefined;
  let due: typeof THREADS_PAY.usual | undefined;
  const move = (): void => {
    if (threads > 1 && !catalog.code.hasInlineCode) pool ??= startThreads();
  };
  return {
    capacity: () => (pool ? TASKS_PER_THREAD * threads : 1),
    taskSeconds: here.taskSeconds,
    run: async (task) => {
      if (atOnce) move();
      due ??= THREADS_PAY[catalog.modelOf(task.row).game.run ? "procedure" : "usual"];
      return (pool ? await pool : here).run(task);
    },
    statesListed: here.statesListed,
    expect: (secondsLeft) => {
      if (due && secondsLeft > due.secondsLeft && performance.now() - began > 1000 * due.afterSeconds) move();
    },
    close: async () => {
      await here.close();
      await (await pool)?.close();
    },
  };
}

/** What another thread does with an assignment. `notices` is where its host keeps what it is told. */
export function assignmentPlayer(
  catalog: Catalog,
  notices: string[],
): (assignment: Assignment) => TaskResult {
  const player = new TaskPlayer(catalog);
  return ({ task, policies }) => {
    for (const [seat, row] of rowsOfSeating(task.row).entries())
      if (policies[seat]) catalog.policies.adopt(row, catalog.modelOf(row), policies[seat]);
    return { ...finish(player.play(task)), notices: notices.splice(0) };
  };
}
