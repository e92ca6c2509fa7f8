// What each worker thread runs. It is an entry point of the bundle.

import { Console } from "node:console";
import { Catalog } from "@oddsmith/catalog";
import { OddsmithError, type UserFile } from "@oddsmith/engine";
import { type Assignment, assignmentPlayer, type TaskFailure, type TaskResult } from "@oddsmith/sampler";
import { workerData } from "piscina";
import { AS_FLAGS, nodeHost } from "./host.ts";

// A thread shares the process's stdout, which is for results and not for what a user's file logs.
Object.defineProperty(process, "stdout", { value: process.stderr });
globalThis.console = new Console(process.stderr);

const notices: string[] = [];
const catalog = new Catalog(nodeHost({ notify: (text) => notices.push(text), ...AS_FLAGS, threads: 1 }));
const play = assignmentPlayer(catalog, notices);
let loading: Promise<void> | undefined;

export default async function runTask(assignment: Assignment): Promise<TaskResult | TaskFailure> {
  try {
    loading ??= catalog.code.reload(workerData as UserFile[]);
    await loading;
    return play(assignment);
  } catch (error) {
    if (error instanceof OddsmithError) return { failure: { message: error.message, code: error.code } };
    throw error;
  }
}
