// A chain of a game for several is seat 0's. Its marks hold what the other seats get.
import { countWinners, hasWon, type Result, shareOfWin, WINNERS, type Work } from "@oddsmith/engine";
import type { Budget } from "./budget.ts";
import { type Chain, ENDLESS } from "./chain.ts";
import { gainsOf } from "./exact-measures.ts";
import { accumulate } from "./graph/accumulate.ts";
import { type Marks, valueOn } from "./marks.ts";

/** The same games, with another seat's wins and points, and no measures. */
export function chainOfSeat(chain: Chain, marks: Marks, seat: number): Chain {
  const endings: Result[] = [chain.endings[~ENDLESS]];
  const endingOfMark = new Map<number, number>();
  const [target, reward] = [chain.target.slice(), new Float64Array(chain.target.length)];
  for (let edge = 0; edge < target.length; edge++) {
    const points = valueOn(marks, edge, seat);
    if (target[edge] >= ENDLESS) {
      reward[edge] = points;
      continue;
    }
    const mark = marks.ofEdge[edge];
    if (!endingOfMark.has(mark))
      endingOfMark.set(mark, endings.push({ won: hasWon(valueOn(marks, edge, WINNERS), seat), points }) - 1);
    target[edge] = ~(endingOfMark.get(mark) as number);
  }
  return {
    ...chain,
    target,
    reward,
    rewarded: reward.some((gained) => gained !== 0),
    endings,
    marks: undefined,
  };
}

/** The chance that a game ends with no winner. */
export function* drawRateOf(chain: Chain, marks: Marks, budget: Budget): Work<number> {
  const isDraw = (edge: number): boolean =>
    chain.target[edge] < ENDLESS && valueOn(marks, edge, WINNERS) === 0;
  if (!chain.target.some((_, edge) => isDraw(edge))) return 0;
  if (chain.target.every((to, edge) => to >= 0 || isDraw(edge))) return 1;
  const draws = gainsOf(chain, (edge) => Number(isDraw(edge)));
  yield* accumulate(chain, chain.components, [draws], budget);
  return Math.min(1, draws[0]);
}

/** Each seat's mean share of a win, where a win among k counts 1/k. Undefined where no win is shared. */
export function* winSharesOf(chain: Chain, marks: Marks, budget: Budget): Work<number[] | undefined> {
  const winnersOn = (edge: number): number =>
    chain.target[edge] < ENDLESS ? valueOn(marks, edge, WINNERS) : 0;
  if (!chain.target.some((_, edge) => countWinners(winnersOn(edge)) > 1)) return undefined;
  const shares = Array.from({ length: marks.sheet.seats }, (_, seat) =>
    gainsOf(chain, (edge) => shareOfWin(winnersOn(edge), seat)),
  );
  yield* accumulate(chain, chain.components, shares, budget);
  return shares.map(([share]) => Math.min(1, share));
}
