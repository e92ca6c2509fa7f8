import { actionText, countActions } from "@oddsmith/engine";
import { counted } from "@oddsmith/engine/common";
import { Coach } from "@oddsmith/play";
import { exactPercent, exactText } from "@oddsmith/results";
import { explain, say } from "../dialogue.ts";

/** A coach who prints. */
export class Hints extends Coach {
  printAdvice(view: unknown, actions: readonly unknown[], rewards = 0, gone?: string, state?: unknown): void {
    const { best, options } = this.advise(view, actions, rewards, gone, state);
    say(
      `Hint: the best choice ${this.adviser.objective === "points" ? "for points" : "for winning"} is ${actionText(best)}.`,
      "cyan",
    );
    const width = Math.max(...options.map(({ action }) => actionText(action).length));
    const pointsAreWins = options.every(({ winRate, meanPoints }) => meanPoints === winRate);
    const mayDraw = options.some(({ winRate, lossRate = 1 }) => winRate + lossRate < 1 - 1e-9);
    for (const { action, winRate, lossRate = 0, meanPoints } of options) {
      const losing = mayDraw ? `, ${exactPercent(lossRate)} to lose` : "";
      const points = pointsAreWins ? "" : `, ${exactText(meanPoints)} points on average`;
      say(
        `  ${`${actionText(action)}:`.padEnd(width + 1)} ${exactPercent(winRate)} to win${losing}${points}`,
        "dim",
      );
    }
    if (options.length > 0 && options.length < countActions(actions))
      say(`  That is ${options.length} of ${counted(countActions(actions), "option")}.`, "dim");
  }

  printReview(who = "You"): void {
    const { choices, bestChoices, worst } = this.takeReview();
    if (choices === 0) return;
    const cost = (loss: number): string =>
      this.adviser.objective === "points"
        ? `${exactText(loss)} points on average`
        : `${exactText(100 * loss)} percentage points of the chance to win`;
    const slip = worst
      ? ` The costliest was ${actionText(worst.chosen)} in place of ${actionText(worst.best)}, which gave up ${cost(worst.loss)}.`
      : "";
    explain(`${who} made the best choice in ${bestChoices} of ${counted(choices, "choice")}.${slip}`, "cyan");
  }
}
