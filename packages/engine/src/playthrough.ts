import { type Chance, type DrawSource, isDraw, pick } from "./chance.ts";
import { type Callee, mistake } from "./checks/mistake.ts";
import { OddsmithError } from "./errors.ts";
import type { Step } from "./game.ts";
import { LIMITS } from "./limits.ts";
import { type Match, sourceOf } from "./model.ts";
import type { Drawer, Stepper } from "./stepper.ts";
import { grouped, show } from "./text.ts";

export function neverEnds(match: Match, state: unknown, finding: string): OddsmithError {
  return new OddsmithError(
    `${sourceOf(match)}: ${finding}, for example from the state ${show(state)}. Make \`result\` end the game there, or choose actions that lead to an end.`,
  );
}

/** One game after another, played draw by draw straight from the definition: the reference for every faster way. */
export class Playthrough {
  readonly stepper: Stepper;
  /** True before the first game too. */
  isOver = true;
  won = false;
  /** Still going at the limit of steps. It counts as lost, with 0 points and as many turns as the limit. */
  cutOff = false;
  /** The rewards so far, and once the game is over, its final points. */
  points = 0;
  turns = 0;
  /** The actions taken. */
  steps = 0;
  /** The latest step. */
  step: Step<unknown> = { state: undefined };

  constructor(stepper: Stepper) {
    this.stepper = stepper;
  }

  begin(source: DrawSource): void {
    this.isOver = this.cutOff = false;
    this.points = this.turns = this.steps = 0;
    this.take(this.sample(this.stepper.start(), source, "game"));
  }

  /** The strategy's action. */
  choose(source: DrawSource): unknown {
    return this.sample(this.stepper.choose(), source, "strategy");
  }

  move(action: unknown, source: DrawSource): void {
    this.steps++;
    this.take(this.sample(this.stepper.play(action), source, "game"));
  }

  /** Begins a game, or lets the strategy make one move in the game that is going on. */
  advance(source: DrawSource): void {
    if (this.isOver) this.begin(source);
    else this.move(this.choose(source), source);
    if (this.steps < LIMITS.stepsPerGame || this.isOver) return;
    this.isOver = this.cutOff = true;
    this.won = false;
    this.points = 0;
    this.turns = LIMITS.stepsPerGame;
  }

  private sample<T>(first: Chance<T>, source: DrawSource, drawer: Drawer): T {
    let chance = first;
    for (let draws = 0; isDraw(chance); draws++) {
      if (draws > LIMITS.stepsPerGame) throw this.endlessDraws(drawer);
      chance = this.stepper.follow(chance, pick(chance, source), drawer);
    }
    return chance;
  }

  private take(step: Step<unknown>): void {
    const { stepper } = this;
    stepper.land(step);
    this.step = step;
    this.points += stepper.reward;
    this.turns += stepper.turns;
    const { result } = stepper;
    if (result === undefined) {
      stepper.enter(step.state, stepper.nextMemory);
      return;
    }
    this.isOver = true;
    this.won = result.won;
    this.points += result.points;
  }

  private endlessDraws(drawer: Drawer): OddsmithError {
    const { state } = this.stepper;
    return mistake(
      this.stepper.drawerOf(drawer) as Callee,
      state,
      `It made over ${grouped(LIMITS.stepsPerGame)} draws in a row. Let every draw lead to an outcome in the end.`,
    );
  }
}
