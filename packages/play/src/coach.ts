import type { Lacks } from "@oddsmith/engine";
import { actionPicker, countActions, type Objective, type Outlook, sameValues } from "@oddsmith/engine";
import { evenlySpacedPlaces } from "@oddsmith/engine/common";
import type { Adviser } from "./adviser.ts";

const MOST_OPTIONS = 12;

export interface Advice {
  readonly best: unknown;
  readonly lacks?: Lacks;
  /** Every action where they are few, or else a sample and the best. Empty where their worth is not known. */
  readonly options: (Outlook & { readonly action: unknown; readonly tiesWithBest: boolean })[];
}

export interface Review {
  choices: number;
  bestChoices: number;
  /** The costliest slip. Its loss is in the adviser's objective. */
  worst?: { readonly loss: number; readonly chosen: unknown; readonly best: unknown };
}

/** Where both sides play best, a draw counts as half a win. */
function shareOf({ winRate, lossRate }: Outlook): number {
  return lossRate === undefined ? winRate : (1 + winRate - lossRate) / 2;
}

/** What a choice gives up against the best one. It is 0 where they differ by rounding alone. */
function lossBetween(best: Outlook, chosen: Outlook, objective: Objective): number {
  const [loss, error] =
    objective === "points"
      ? [best.meanPoints - chosen.meanPoints, (best.pointsError ?? 0) + (chosen.pointsError ?? 0)]
      : [shareOf(best) - shareOf(chosen), (best.lossRate === undefined ? 1e-12 : 1e-10) * shareOf(best)];
  return loss > error ? loss : 0;
}

/** Works out hints, and keeps count of how the player's choices compare with the best. */
export class Coach {
  readonly adviser: Adviser;
  private review: Review = { choices: 0, bestChoices: 0 };

  constructor(adviser: Adviser) {
    this.adviser = adviser;
  }

  /** `rewards` are the points gained so far, which the solver's values leave out. */
  advise(view: unknown, actions: readonly unknown[], rewards = 0, gone?: string, state?: unknown): Advice {
    const { outlook, objective } = this.adviser;
    const best = this.adviser.best(view, gone, state);
    if (outlook === undefined) return { best, options: [] };
    const sample = evenlySpacedPlaces(countActions(actions), MOST_OPTIONS).map(actionPicker(actions));
    const ofBest = outlook(view, best, gone, state);
    const options = (sample.some((action) => sameValues(action, best)) ? sample : [best, ...sample]).map(
      (action) => {
        const ofAction = outlook(view, action, gone, state);
        const { winRate, lossRate, meanPoints, pointsError = 0 } = ofAction;
        return {
          action,
          tiesWithBest: lossBetween(ofBest, ofAction, objective) === 0,
          winRate,
          lossRate,
          meanPoints: Math.abs(meanPoints + rewards) <= pointsError ? 0 : meanPoints + rewards,
        };
      },
    );
    return { best, options, lacks: this.adviser.lacks };
  }

  /** Returns the best action, and what the chosen one gives up against it where that is known. */
  record(view: unknown, chosen: unknown, gone?: string, state?: unknown): { best: unknown; loss?: number } {
    const { review } = this;
    const { outlook, objective } = this.adviser;
    const best = this.adviser.best(view, gone, state);
    const loss = outlook
      ? lossBetween(outlook(view, best, gone, state), outlook(view, chosen, gone, state), objective)
      : 0;
    review.choices++;
    if (outlook ? loss === 0 : sameValues(chosen, best)) review.bestChoices++;
    else if (loss > (review.worst?.loss ?? 0)) review.worst = { loss, chosen, best };
    return { best, loss: outlook || sameValues(chosen, best) ? loss : undefined };
  }

  /** How the choices since the last review compared with the best. */
  takeReview(): Review {
    const { review } = this;
    this.review = { choices: 0, bestChoices: 0 };
    return review;
  }
}
