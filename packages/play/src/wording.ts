// What a player is told, in words that every front end uses.
import type { Lacks } from "@oddsmith/engine";
import {
  actionText,
  isRecord,
  Keyed,
  lacksOf,
  type Model,
  type Objective,
  type Result,
} from "@oddsmith/engine";
import { counted, show } from "@oddsmith/engine/common";
import { exactPercent, exactText } from "@oddsmith/results";
import type { Advice, Review } from "./coach.ts";

export function dataText(data: unknown): string {
  return isRecord(data) && !(data instanceof Keyed)
    ? Object.entries(data)
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => `${name}: ${show(value)}`)
        .join(", ")
    : show(data);
}

function pointsText(points: number): string {
  return `${exactText(points)} ${exactText(points) === "1" ? "point" : "points"}`;
}

export function resultText({ won, points }: Result, turns: number, model?: Model): string {
  const after = turns > 0 || !model?.game.run ? ` after ${counted(turns, "turn")}` : "";
  const { hasNoWinner, hasNoPoints }: Lacks = model ? lacksOf(model) : {};
  if (hasNoWinner && !won) return `You end with ${pointsText(points)}${after}.`;
  if (hasNoPoints && points === 0) return `You ${won ? "won" : "did not win"}${after}.`;
  // A game does not say whether it was lost or tied.
  return `You ${won ? "won" : points < 0 ? "lost" : "did not win"}, with ${pointsText(points)}${after}.`;
}

export function adviceText({ best }: Advice, objective: Objective, label = actionText): string {
  return `the best choice ${objective === "points" ? "for points" : "for winning"} is ${label(best)}.`;
}

/** One for each option. */
export function chancesTexts({ options, lacks }: Advice): string[] {
  if (lacks?.hasNoWinner) return options.map(({ meanPoints }) => `${pointsText(meanPoints)} on average`);
  const pointsAddNothing = options.every(
    ({ winRate, meanPoints }) => meanPoints === (lacks?.hasNoPoints ? 0 : winRate),
  );
  const mayDraw = options.some(({ winRate, lossRate = 1 }) => winRate + lossRate < 1 - 1e-9);
  return options.map(({ winRate, lossRate = 0, meanPoints }) => {
    const losing = mayDraw ? `, ${exactPercent(lossRate)} to lose` : "";
    const points = pointsAddNothing ? "" : `, ${pointsText(meanPoints)} on average`;
    return `${exactPercent(winRate)} to win${losing}${points}`;
  });
}

export function lossText(loss: number, objective: Objective): string {
  return objective === "points"
    ? `${exactText(loss)} points on average`
    : `${exactText(100 * loss)} percentage points of the chance to win`;
}

/** Undefined where there were no choices. */
export function reviewText(
  { choices, bestChoices, worst }: Review,
  objective: Objective,
  who = "You",
  label = actionText,
): string | undefined {
  if (choices === 0) return undefined;
  const slip = worst
    ? ` The costliest was ${label(worst.chosen)} in place of ${label(worst.best)}, which gave up ${lossText(worst.loss, objective)}.`
    : "";
  return `${who} made the best choice in ${bestChoices} of ${counted(choices, "choice")}.${slip}`;
}
