// A stand-in notes every look into it, but not being compared, as in `card === FRESH`. A pure game can tell its stage from
// a stand-in that way only if it holds the same object elsewhere too: in a constant, a cache, or another field. So such a
// stage is listed twice, as it is and with a copy. A game that answers alike for a copy does so for the stand-in.
import {
  actionPicker,
  type Chance,
  countActions,
  type Drawer,
  isRecord,
  type Step,
  type Stepper,
  sameData,
} from "@oddsmith/engine";
import { MoveLister } from "../move-lister.ts";
import { type Position, positionsOf } from "../positions.ts";
import { type Fields, gains, NoStages, STAGE_LIMITS } from "./stage-graph.ts";

/** For all shared stages together, which is a few seconds' work. */
const MOST_STEPS = 4_000_000;
/** The first stages are compared in part even if they are not shared, for a game that marks them in a WeakSet as it makes them. */
const UNSHARED = { stages: 3, steps: 3000 };

/** Whether `part` is, or lies anywhere within, `data`. */
export function holds(data: unknown, part: object): boolean {
  return (
    data === part ||
    (typeof data === "object" && data !== null && Object.values(data).some((inner) => holds(inner, part)))
  );
}

type Outcome = [step: Step<unknown>, chance: number, gone: string];

export function outcomesOf(
  stepper: Stepper,
  chance: Chance<unknown>,
  drawer: Drawer,
  gone: string,
): Outcome[] {
  const outcomes: Outcome[] = [];
  const lister = new MoveLister(stepper, STAGE_LIMITS, (...outcome) => outcomes.push(outcome));
  lister.begin(chance, drawer, gone);
  lister.finish();
  return outcomes;
}

export class IdentityCheck {
  private readonly stepper: Stepper;
  private readonly isPlayed: boolean;
  private readonly field: string;
  private stages = 0;
  private steps = 0;

  constructor(stepper: Stepper, isPlayed: boolean) {
    this.stepper = stepper;
    this.isPlayed = isPlayed;
    this.field = stepper.model.game.stage as string;
  }

  /** Throws NoStages where the stage that begins here is told from a copy of it. */
  check(first: Fields, firstGone: string, isShared: boolean): void {
    if (!isShared && this.stages++ >= UNSHARED.stages) return;
    const { field } = this;
    const end = isShared ? Infinity : this.steps + UNSHARED.steps;
    const positions = positionsOf({ model: this.stepper.model }, STAGE_LIMITS);
    const waiting = [positions.add(first, undefined, firstGone)];
    for (let next = waiting.pop(); next !== undefined && this.steps < end; next = waiting.pop()) {
      const { state, gone } = positions.at(next) as Position & { state: Fields };
      const answers = this.answersIn(state, gone);
      const copy = { ...state, [field]: { ...(state[field] as Fields) } };
      if (!sameData(answers, this.answersIn(copy, gone)))
        throw new NoStages(
          `it goes by which object its ${field} is, as with ===, and not only by what that holds`,
        );
      this.steps += 1 + answers.outcomes.length;
      if (this.steps > MOST_STEPS)
        throw new NoStages(`it uses the same objects for its ${field} again and again. Make each one anew`);
      for (const [step, , after] of answers.outcomes) {
        if (gains(step) || !isRecord(step.state) || !sameData(step.state[field], first[field])) continue;
        const known = positions.size;
        if (positions.add(step.state, undefined, after) === known) waiting.push(known);
      }
    }
  }

  private answersIn(state: Fields, gone: string): { asked: unknown; outcomes: Outcome[] } {
    const { stepper } = this;
    const result = stepper.resultOf(state);
    if (result) return { asked: result, outcomes: [] };
    stepper.enter(state, undefined);
    stepper.gone = () => gone;
    if (this.isPlayed)
      return { asked: null, outcomes: outcomesOf(stepper, stepper.choose(), "strategy", gone) };
    const actions = stepper.actionsIn(state);
    const pick = actionPicker(actions);
    const moves = Array.from({ length: countActions(actions) }, (_, place) =>
      outcomesOf(stepper, stepper.play(pick(place)), "game", gone),
    );
    return { asked: [actions, moves.map(({ length }) => length)], outcomes: moves.flat() };
  }
}
