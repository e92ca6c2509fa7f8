// A small game to start your own from. Change it, then play, simulate and solve it with oddsmith.
import { defineGame, dice } from "oddsmith";

// The state is plain data that says where a game stands. Never change one: return a new one.
type State = { pot: number; ended?: "cashed" | "bust" };
type Action = "cash" | "roll";
type Rules = { limit: number };

export default defineGame<State, Action, Rules>({
  name: "sevens",
  summary: "Roll two dice to fill the pot, and cash it before a 7 empties it.",

  // Numbers that can be changed or swept: --rule limit=30..60:10
  rules: { limit: { default: 60, min: 2, max: 500, summary: "a pot this large is cashed at once" } },

  start: () => ({ state: { pot: 0 } }),

  // What the player may do, the most cautious first. For numbers, use range(1, 10).
  actions: () => ["cash", "roll"],

  // Where an action leads. Chance comes from dice(), draw() or weighted(), never from Math.random.
  play: ({ pot }, action) => {
    if (action === "cash") return { state: { pot, ended: "cashed" }, turns: 0 };
    return dice(2, 6, ([a, b]) => ({
      state: a + b === 7 ? { pot: 0, ended: "bust" } : { pot: pot + a + b },
      note: `You roll ${a} and ${b}.`,
    }));
  },

  // The result, or undefined while the game goes on.
  result: ({ pot, ended }, { limit }) => (ended || pot >= limit ? { won: pot > 0, points: pot } : undefined),

  // What a person sees before each choice.
  describe: ({ pot }) => `The pot holds ${pot}.`,

  // A strategy turns what the player sees into an action. Its value can be swept: -s cash-at:10..50:5
  strategies: {
    "cash-at": {
      summary: "cash once the pot is the value or more",
      value: { min: 1, whole: true },
      choose: ({ pot }, { value }) => (pot >= value ? "cash" : "roll"),
    },
  },

  // What runs when no strategy is named.
  lineUp: ["cash-at:10", "cash-at:30", "cash-at:50"],
});
