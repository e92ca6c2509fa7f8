import { type Context, createContext, Script } from "node:vm";

let runner: { script: Script; context: Context } | undefined;

/** Runs synchronous work, and stops it from outside if it takes too long. This is no sandbox. */
export function withDeadline<Value>(seconds: number, work: () => Value, late: () => Error): Value {
  runner ??= { script: new Script("work()"), context: createContext() };
  runner.context.work = work;
  try {
    return runner.script.runInContext(runner.context, { timeout: seconds * 1000, displayErrors: false });
  } catch (error) {
    throw (error as NodeJS.ErrnoException | undefined)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT"
      ? late()
      : error;
  }
}
