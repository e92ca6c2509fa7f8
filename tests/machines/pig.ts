// Solitaire Pig: reach the target in as few turns as you can.
import { defineGame, draw, type Step } from "oddsmith";

type State = { banked: number; turnTotal: number };
type Action = "hold" | "roll";
type Rules = { target: number };

// Each turn costs a point as it begins. As a reward, the count stays out of the state, which keeps the
// states finite although a game can last for any number of turns.
function newTurn(banked: number, note: string): Step<State> {
  return { state: { banked, turnTotal: 0 }, reward: -1, turns: 1, note };
}

export default defineGame<State, Action, Rules>({
  name: "pig",
  summary: "Roll to build up a turn's total, and hold to bank it. A 1 loses it.",
  rules: { target: { default: 100, min: 1, max: 1000, summary: "the score to reach" } },

  start: () => newTurn(0, "Your first turn."),
  actions: ({ turnTotal }) => (turnTotal === 0 ? ["roll"] : ["hold", "roll"]),
  play: ({ banked, turnTotal }, action) => {
    if (action === "hold") return newTurn(banked + turnTotal, `You bank ${turnTotal}.`);
    return draw(1, 6, (face) =>
      face === 1
        ? newTurn(banked, "You roll a 1, and lose the turn's total.")
        : { state: { banked, turnTotal: turnTotal + face }, turns: 0, note: `You roll a ${face}.` },
    );
  },
  result: ({ banked, turnTotal }, { target }) =>
    banked + turnTotal >= target ? { won: true, points: 0 } : undefined,
  describe: ({ banked, turnTotal }) => `Banked ${banked}, this turn ${turnTotal}.`,

  strategies: {
    "hold-at": {
      summary: "hold once the turn's total is the value or more",
      value: { min: 1, whole: true },
      choose: ({ turnTotal }, { value }) => (turnTotal >= value ? "hold" : "roll"),
    },
  },
  lineUp: ["hold-at:15", "hold-at:20", "hold-at:25"],
});
