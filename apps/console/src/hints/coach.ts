import {
  actionPicker,
  actionText,
  countActions,
  counted,
  type Objective,
  type Outlook,
  sameData,
} from "@oddsmith/engine";
import { exactPercent, exactText } from "@oddsmith/results";
import { explain, say } from "../dialogue.ts";
import type { Adviser } from "./adviser.ts";

const MOST_OPTIONS = 12;

/** Every action where they are few, or else some, evenly spaced. */
function someOptions(actions: readonly unknown[]): unknown[] {
  const count = countActions(actions);
  const shown = Math.min(count, MOST_OPTIONS);
  const actionAt = actionPicker(actions);
  return Array.from({ length: shown }, (_, place) =>
    actionAt(count === shown ? place : Math.round((place * (count - 1)) / (shown - 1))),
  );
}

/** What a choice gives up against the best one. It is 0 where they differ by rounding alone. */
function lossBetween(best: Outlook, chosen: Outlook, objective: Objective): number {
  const [loss, error] =
    objective === "points"
      ? [best.meanPoints - chosen.meanPoints, (best.pointsError ?? 0) + (chosen.pointsError ?? 0)]
      : [best.winRate - chosen.winRate, 1e-12 * best.winRate];
  return loss > error ? loss : 0;
}

/** Gives hints, and keeps count of how the player's choices compare with the best. */
export class Coach {
  private readonly adviser: Adviser;
  private choices = 0;
  private bestChoices = 0;
  private worst: { loss: number; chosen: unknown; best: unknown } | undefined;

  constructor(adviser: Adviser) {
    this.adviser = adviser;
  }

  /** `rewards` are the points gained so far, which the solver's values leave out. */
  advise(view: unknown, actions: readonly unknown[], rewards = 0): void {
    const { best, outlook, objective } = this.adviser;
    const advised = best(view);
    say(
      `Hint: the best choice ${objective === "points" ? "for points" : "for winning"} is ${actionText(advised)}.`,
      "cyan",
    );
    if (outlook === undefined) return;
    const options = someOptions(actions);
    const shown = options.some((option) => sameData(option, advised)) ? options : [advised, ...options];
    const width = Math.max(...shown.map((option) => actionText(option).length));
    for (const option of shown) {
      const { winRate, meanPoints, pointsError = 0 } = outlook(view, option);
      const total = Math.abs(meanPoints + rewards) <= pointsError ? 0 : meanPoints + rewards;
      const points = total === winRate && winRate > 0 ? "" : `, ${exactText(total)} points on average`;
      say(`  ${`${actionText(option)}:`.padEnd(width + 1)} ${exactPercent(winRate)} to win${points}`, "dim");
    }
    if (shown.length < countActions(actions))
      say(`  That is ${shown.length} of ${counted(countActions(actions), "option")}.`, "dim");
  }

  record(view: unknown, chosen: unknown): void {
    const { outlook, objective } = this.adviser;
    const best = this.adviser.best(view);
    const loss = outlook ? lossBetween(outlook(view, best), outlook(view, chosen), objective) : 0;
    this.choices++;
    if (outlook ? loss === 0 : sameData(chosen, best)) this.bestChoices++;
    else if (loss > (this.worst?.loss ?? 0)) this.worst = { loss, chosen, best };
  }

  /** Says how the choices since the last review compared with the best. */
  review(): void {
    const { choices, bestChoices, worst } = this;
    if (choices === 0) return;
    const cost = (loss: number): string =>
      this.adviser.objective === "points"
        ? `${exactText(loss)} points on average`
        : `${exactText(100 * loss)} percentage points of the chance to win`;
    const slip = worst
      ? ` The costliest was ${actionText(worst.chosen)} in place of ${actionText(worst.best)}, which gave up ${cost(worst.loss)}.`
      : "";
    explain(`You made the best choice in ${bestChoices} of ${counted(choices, "choice")}.${slip}`, "cyan");
    Object.assign(this, { choices: 0, bestChoices: 0, worst: undefined });
  }
}
