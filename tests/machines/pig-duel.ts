// Pig for two. Roll a die as often as you dare, at least once a turn, and hold to bank the turn's total. A 1 loses it.
// You win as soon as your bank and your turn's total reach the target.
import { defineGame, draw, type SeatedStep } from "oddsmith";

/** The banks are those of the seat to move and of the other. */
type State = { seat: number; mine: number; theirs: number; turnTotal: number };
type Action = "hold" | "roll";
type Rules = { target: number };

function pass({ seat, mine, theirs }: State, banked: number, note: string): SeatedStep<State> {
  return { state: { seat: 1 - seat, mine: theirs, theirs: mine + banked, turnTotal: 0 }, turns: 1, note };
}

export default defineGame<State, Action, Rules>({
  name: "pig-duel",
  summary:
    "Roll to build up a turn's total, and hold to bank it. A 1 loses it. The first to the target wins.",
  rules: { target: { default: 100, min: 1, max: 1000, summary: "the score to reach" } },
  players: 2,
  toMove: ({ seat }) => seat,

  start: () => ({ state: { seat: 0, mine: 0, theirs: 0, turnTotal: 0 }, turns: 1 }),
  actions: ({ turnTotal }) => (turnTotal === 0 ? ["roll"] : ["hold", "roll"]),
  play: (state, action, { target }) => {
    const { seat, mine, theirs, turnTotal } = state;
    if (action === "hold") return pass(state, turnTotal, "The turn's total is banked.");
    return draw(1, 6, (face): SeatedStep<State> => {
      if (face === 1) return pass(state, 0, "A 1 loses the turn's total.");
      const hasWon = mine + turnTotal + face >= target;
      return {
        state: hasWon
          ? { seat, mine: target, theirs: 0, turnTotal: 0 }
          : { seat, mine, theirs, turnTotal: turnTotal + face },
        turns: 0,
      };
    });
  },
  result: ({ seat, mine }, { target }) =>
    mine >= target ? { winners: [seat], points: seat === 0 ? [1, -1] : [-1, 1] } : undefined,
  describe: ({ mine, theirs, turnTotal }) =>
    `You have banked ${mine} against ${theirs}, and this turn has ${turnTotal}.`,

  strategies: {
    "hold-at": {
      summary: "hold once the turn's total is the value or more",
      value: { min: 1, whole: true },
      choose: ({ turnTotal }, { value }) => (turnTotal >= value ? "hold" : "roll"),
    },
  },
  lineUp: ["hold-at:20", "hold-at:25"],
});
