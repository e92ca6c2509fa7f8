import type { BuiltInGame } from "@oddsmith/engine";
import { draw } from "@oddsmith/engine/author";
import { bisect, outlook } from "./optimum.ts";
import {
  actions,
  type HiLoGuessRules,
  type HiLoGuessView,
  play,
  result,
  type State,
  start,
  view,
} from "./rules.ts";

export const hiLoGuess: BuiltInGame<State, number, HiLoGuessRules, HiLoGuessView> = {
  name: "hi-lo-guess",
  summary: "Find a secret number, told only too high or too low.",
  rules: {
    max: { default: 10, min: 1, max: 1e9, summary: "the secret is from 1 to max" },
    tries: { default: 3, min: 1, max: 1e6, summary: "guesses allowed" },
  },
  start,
  view,
  actions,
  play,
  result,
  score: ({ found }) => (found ? 1 : 0),
  outlook,
  pointsRange: () => [0, 1],
  strategies: {
    bisect: { summary: "guess the lower middle of what is still possible", choose: bisect },
    "count-up": { summary: "guess 1, 2, 3 and so on", choose: ({ low }) => low },
    random: {
      summary: "guess any number that is still possible",
      choose: ({ low, high }) => draw(low, high, (guess) => guess),
    },
    optimal: { summary: "the best play, which is to bisect", choose: bisect },
  },
  lineUp: ["bisect", "count-up", "random"],
};
