// An error that nothing catches, such as that of a promise or a timer which a user's file has left behind.
import { messageOf, OddsmithError } from "@oddsmith/engine";

/** The name of each file of code that has been loaded, by the paths of its own and of those that it imports. */
const names = new Map<string, string>();

export function noteLoading(name: string, paths: readonly string[]): void {
  for (const path of paths) names.set(path, name);
}

/** Undefined unless a user's file is to blame. A rejection from within Node or a package has none of its lines in its stack. */
export function strayError(error: unknown, isRejection: boolean): OddsmithError | undefined {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const culprit = [...names].find(([path]) => stack.includes(`${path}:`))?.[1];
  const suspects = culprit ?? (isRejection ? [...new Set(names.values())].join(" or ") : "");
  if (suspects === "") return undefined;
  const reason = messageOf(error);
  return new OddsmithError(
    isRejection
      ? `${suspects} left a promise rejected with "${reason}". Await it or catch its error, and keep a game's functions synchronous.`
      : `${suspects} threw "${reason}" from a timer or a callback. Catch that, or take it out.`,
  );
}
