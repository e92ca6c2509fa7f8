// Tests an idea against the best play, through the library: node examples/compare.mjs
import { report, simulate, solve } from "oddsmith";

const run = await simulate({
  game: "never-over-50",
  strategies: ["stop-at:40", ({ score, turns }) => (score >= 40 || turns >= 5 ? "stop" : "continue")],
  seed: "example",
});
console.log(await report([run]));

const { results } = await solve({ game: "never-over-50", strategies: ["optimal"], policy: true });
console.log(`The best play: ${results[0].policy?.summary}`);
