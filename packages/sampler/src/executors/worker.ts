// What each worker thread runs. It is an entry point of the bundle.
import { Console } from "node:console";
import { Catalog } from "@oddsmith/catalog";
import { OddsmithError, type UserFile } from "@oddsmith/engine";
import { workerData } from "piscina";
import { type Task, type TaskFailure, TaskPlayer, type TaskResult } from "../task.ts";

// A thread shares the process's stdout, which is for results and not for what a user's file logs.
globalThis.console = new Console(process.stderr);

let player: TaskPlayer | undefined;

export default async function runTask(task: Task): Promise<TaskResult | TaskFailure> {
  try {
    player ??= new TaskPlayer(await Catalog.of(workerData as UserFile[]));
    const playing = player.play(task);
    for (;;) {
      const { done, value } = playing.next();
      if (done) return value;
    }
  } catch (error) {
    if (error instanceof OddsmithError) return { failure: { message: error.message, code: error.code } };
    throw error;
  }
}
