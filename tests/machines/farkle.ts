// Solitaire Farkle: reach the target in as few turns as you can. Each turn costs a point.
//
// Roll six dice. Every die that scores is set aside. Then bank the turn's total, or roll the others, or all
// six again if all have scored. A roll in which nothing scores is a bust, and loses the turn's total.
import { defineGame, pool, type Step } from "oddsmith";

/** `dice` is how many are left to roll. */
type State = { banked: number; turnTotal: number; dice: number };
type Action = "bank" | "roll";
type Rules = { target: number };

/** A straight or three pairs is 1,500. Three alike are 100 times the face, or 1,000 for ones, and each more doubles that. A lone 1 is 100, and a lone 5 is 50. */
function scoreOf(faces: number[]): { points: number; used: number } {
  const counts = [1, 2, 3, 4, 5, 6].map((face) => faces.filter((shown) => shown === face).length);
  if (counts.every((count) => count === 1) || counts.filter((count) => count === 2).length === 3)
    return { points: 1500, used: 6 };
  let points = 0;
  let used = 0;
  for (const [place, count] of counts.entries()) {
    const face = place + 1;
    if (count >= 3) points += (face === 1 ? 1000 : 100 * face) * 2 ** (count - 3);
    else if (face === 1 || face === 5) points += (face === 1 ? 100 : 50) * count;
    else continue;
    used += count;
  }
  return { points, used };
}

function newTurn(banked: number): Step<State> {
  return { state: { banked, turnTotal: 0, dice: 6 }, reward: -1, turns: 1, measures: { turns: 1 } };
}

export default defineGame<State, Action, Rules>({
  name: "farkle",
  summary: "Roll six dice, set aside those that score, and bank before a roll scores nothing.",
  rules: { target: { default: 10_000, min: 50, max: 100_000, summary: "the score to bank" } },

  start: () => newTurn(0),
  actions: ({ turnTotal }) => (turnTotal === 0 ? ["roll"] : ["bank", "roll"]),
  play: ({ banked, turnTotal, dice }, action, { target }) => {
    const bank = (total: number): Step<State> => ({
      ...(banked + total < target
        ? newTurn(banked + total)
        : { state: { banked: target, turnTotal: 0, dice: 6 }, turns: 0 }),
      highest: { biggestTurn: total },
    });
    if (action === "bank") return bank(turnTotal);
    return pool(dice, 6, (faces): Step<State> => {
      const { points, used } = scoreOf(faces);
      if (points === 0) return { ...newTurn(banked), measures: { turns: 1, busts: 1 } };
      // A turn that reaches the target is banked at once.
      if (banked + turnTotal + points >= target) return bank(turnTotal + points);
      return { state: { banked, turnTotal: turnTotal + points, dice: dice - used || 6 }, turns: 0 };
    });
  },
  result: ({ banked }, { target }) => (banked >= target ? { won: true, points: 0 } : undefined),
  describe: ({ banked, turnTotal, dice }) =>
    `Banked ${banked}, this turn ${turnTotal}, with ${dice} to roll.`,

  strategies: {
    "bank-at": {
      summary: "bank once the turn's total is the value or more",
      value: { min: 1, whole: true },
      choose: ({ turnTotal }, { value }) => (turnTotal >= value ? "bank" : "roll"),
    },
    "mind-the-dice": {
      summary: "roll five or six dice; bank 1,000 with four, 450 with three, and 300 with fewer",
      choose: ({ turnTotal, dice }) =>
        turnTotal >= [300, 300, 450, 1000, Infinity, Infinity][dice - 1] ? "bank" : "roll",
    },
  },
  lineUp: ["bank-at:300", "bank-at:500", "mind-the-dice"],
});
