import { fileURLToPath } from "node:url";

const NAMES = [
  "blackjack",
  "craps",
  "farkle",
  "kuhn-poker",
  "pig",
  "pig-duel",
  "roulette",
  "slot-machine",
  "starter",
  "tic-tac-toe",
  "yahtzee",
];

/** The paths of the example games, by name. They are relative to the bundle, which lies in dist/. */
export const EXAMPLES: ReadonlyMap<string, string> = new Map(
  NAMES.map((name) => [name, fileURLToPath(new URL(`../examples/${name}.ts`, import.meta.url))]),
);
