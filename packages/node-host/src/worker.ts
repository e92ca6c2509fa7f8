// What each worker thread runs. It is an entry point of the bundle.

import { Console } from "node:console";
import { Catalog } from "@oddsmith/catalog";
import { finish, OddsmithError, type UserFile } from "@oddsmith/engine";
import { type TaskFailure, TaskPlayer, type TaskResult } from "@oddsmith/sampler";
import { workerData } from "piscina";
import { asFlag, nodeHost } from "./host.ts";
import type { Assignment } from "./threads.ts";

// A thread shares the process's stdout, which is for results and not for what a user's file logs.
globalThis.console = new Console(process.stderr);

const notices: string[] = [];
const catalog = new Catalog(nodeHost({ notify: (text) => notices.push(text), spell: asFlag, threads: 1 }));
const player = new TaskPlayer(catalog);
let loading: Promise<void> | undefined;

export default async function runTask({ task, policy }: Assignment): Promise<TaskResult | TaskFailure> {
  try {
    loading ??= catalog.code.reload(workerData as UserFile[]);
    await loading;
    if (policy) catalog.policies.adopt(task.row, catalog.modelOf(task.row), policy);
    return { ...finish(player.play(task)), notices: notices.splice(0) };
  } catch (error) {
    if (error instanceof OddsmithError) return { failure: { message: error.message, code: error.code } };
    throw error;
  }
}
