import type { Objective } from "./game.ts";

/** What is played: one game, under one set of rules, by one strategy. It is data, never code. */
export interface Row {
  readonly game: string;
  /** Each is a number, null, true, false or a word, as its game has it. */
  // biome-ignore lint/suspicious/noExplicitAny: programs that take every rule for a number must still compile.
  readonly rules: Readonly<Record<string, any>>;
  /** With its value, as in `stop-at:40`. */
  readonly strategy: string;
  /** For `optimal` alone. */
  readonly objective?: Objective;
  /** The SHA-256 of a user's game file and of the local files that it imports. */
  readonly gameHash?: string;
  /** The same, for a user's strategy file. */
  readonly strategyHash?: string;
}

/** A user's game or strategy file. */
export interface UserFile {
  /** As the user wrote it. */
  readonly name: string;
  readonly path: string;
  readonly hash: string;
}

/** The row alone, out of anything that holds one. */
export function rowOf({ game, rules, strategy, objective, gameHash, strategyHash }: Row): Row {
  return {
    game,
    rules,
    strategy,
    ...(objective && { objective }),
    ...(gameHash && { gameHash }),
    ...(strategyHash && { strategyHash }),
  };
}

/** Equal for rows of the same game under the same rules, whatever the order of the rules. */
export function setupKey({ game, gameHash, rules }: Row): string {
  return JSON.stringify([game, gameHash, Object.entries(rules).sort(([a], [b]) => (a < b ? -1 : 1))]);
}

export function rowKey(row: Row): string {
  return setupKey(row) + JSON.stringify([row.strategy, row.strategyHash, row.objective]);
}

const CODE_FILE = /^(.*\.[cm]?[jt]s)(?::(.*))?$/is;

/** Whether a strategy is a saved policy: a path, or a name with an extension, that is no file of code. */
export function isPolicyFile(strategy: string): boolean {
  return (
    !CODE_FILE.test(strategy) &&
    /^[a-z]:[\\/]|^[^:]*[\\/](?!\d+$)|^\.*[\\/]|^[^:]*\.[a-z]\w*$/i.test(strategy)
  );
}

/** Splits `name:value`. The colon of a Windows drive, as in `C:\mine.ts`, separates nothing. */
export function splitStrategy(strategy: string): { name: string; value: string | undefined } {
  const match = isPolicyFile(strategy)
    ? null
    : (CODE_FILE.exec(strategy) ?? /^([^:]*)(?::(.*))?$/s.exec(strategy));
  return { name: match?.[1] ?? strategy, value: match?.[2] };
}
