// Compiled, never run, in a strict project that has installed Oddsmith.
import { type Run, report, simulate, solve } from "oddsmith";
import pigMachine from "./machines/pig.js";
import duelMachine from "./machines/pig-duel.js";
import pig from "./pig.js";
import duel from "./pig-duel.js";

const run: Run = await simulate({
  game: "high-low",
  strategies: ["kelly", ({ points }) => ({ wager: points, predict: "low" })],
  rules: { rounds: [5, "10..12"] },
  signal: new AbortController().signal,
  onProgress: ({ games, totalGames }) => games / totalGames,
});
export const low: number = run.results[0].winRate.low;
export const page: string = await report([run], { format: "html" });

await solve({ game: pig, strategies: [({ turnTotal }) => (turnTotal > 20 ? "hold" : "roll")] });
// @ts-expect-error: "fly" is no action of Pig.
await solve({ game: pigMachine, strategies: [() => "fly"] });
// @ts-expect-error: Pig has no such rule.
await solve({ game: pig, strategies: [(_view, { rules }) => (rules.goal > 20 ? "hold" : "roll")] });
// @ts-expect-error: the secret is not in the view.
await simulate({ game: "hi-lo-guess", strategies: [(view) => view.secret] });

await simulate({
  game: duel,
  seats: ["optimal", ({ turnTotal }, { seat }) => (turnTotal > 20 + seat ? "hold" : "roll")],
});
// @ts-expect-error: "fly" is no action of Pig for two either.
await solve({ game: duelMachine, seats: ["optimal", () => "fly"] });
