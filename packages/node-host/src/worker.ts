// What each worker thread runs. It is an entry point of the bundle.
import { Console } from "node:console";
import { Catalog } from "@oddsmith/catalog";
import { finish, OddsmithError, type UserFile } from "@oddsmith/engine";
import { type Task, type TaskFailure, TaskPlayer, type TaskResult } from "@oddsmith/sampler";
import { workerData } from "piscina";
import { asFlag, nodeHost } from "./host.ts";

// A thread shares the process's stdout, which is for results and not for what a user's file logs.
globalThis.console = new Console(process.stderr);

const notices: string[] = [];
let player: Promise<TaskPlayer> | undefined;

async function createPlayer(): Promise<TaskPlayer> {
  const catalog = new Catalog(nodeHost({ notify: (text) => notices.push(text), spell: asFlag }));
  await catalog.code.reload(workerData as UserFile[]);
  return new TaskPlayer(catalog);
}

export default async function runTask(task: Task): Promise<TaskResult | TaskFailure> {
  try {
    player ??= createPlayer();
    return { ...finish((await player).play(task)), notices: notices.splice(0) };
  } catch (error) {
    if (error instanceof OddsmithError) return { failure: { message: error.message, code: error.code } };
    throw error;
  }
}
