// What a user's file gets from Oddsmith, and what Oddsmith takes from it.
import { type GivenGame, type Host, isRecord, OddsmithError } from "@oddsmith/engine";
import * as author from "@oddsmith/engine/author";
import { type CheckOptions, checkGame } from "./check-game.ts";

/** What importing "oddsmith" gives. */
export function libraryFor(host: Host): Record<string, unknown> {
  return {
    ...author,
    checkGame: (game: GivenGame, options?: CheckOptions) => checkGame(host, game, options),
  };
}

export function defaultExportOf({ default: exported }: Record<string, unknown>, name: string): unknown {
  if (exported !== undefined && !(isRecord(exported) && Object.keys(exported).length === 0)) return exported;
  throw new OddsmithError(
    `${name} has no default export. Write "export default" before the game or strategy.`,
  );
}
