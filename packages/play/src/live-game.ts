import {
  type DrawSource,
  finish,
  LIMITS,
  type Match,
  type Model,
  neverEnds,
  Playthrough,
  type Result,
  Stepper,
} from "@oddsmith/engine";
import { grouped } from "@oddsmith/engine/common";

/** What stays the same from game to game. */
export interface Table {
  readonly model: Model;
  /** Missing where a person plays. */
  readonly player?: Match["player"];
  readonly draws: DrawSource;
  /** For a strategy's own coin tosses, so that they take nothing from the game's draws. */
  readonly coins: DrawSource;
}

const INSPECTED = { steps: 1000, callsPerRequest: 100 };

/** One game in progress, a move at a time. */
export class LiveGame<View = unknown, Action = unknown> {
  /** The numbers drawn in the latest step. */
  drawn: number[] = [];
  private readonly table: Table;
  private readonly stepper: Stepper;
  private readonly game: Playthrough;
  private readonly source: DrawSource;

  constructor(table: Table) {
    this.table = table;
    this.stepper = new Stepper(table.model, table.player);
    this.game = new Playthrough(this.stepper);
    this.source = { pick: (draw) => this.drawn[this.drawn.push(table.draws.pick(draw)) - 1] };
    this.watched(() => this.game.begin(this.source));
  }

  get state(): unknown {
    return this.game.step.state;
  }

  get note(): string | undefined {
    return this.game.step.note;
  }

  get turns(): number {
    return this.game.turns;
  }

  /** The rewards so far. */
  get points(): number {
    return this.game.points;
  }

  /** Its points include the rewards. Undefined while the game goes on. */
  get result(): Result | undefined {
    const { isOver, won, points } = this.game;
    return isOver ? { won, points } : undefined;
  }

  get view(): View {
    return this.watched(() => this.stepper.viewOf(this.state)) as View;
  }

  get actions(): readonly unknown[] {
    return this.watched(() => this.stepper.actionsIn(this.stepper.view));
  }

  get description(): string | undefined {
    return this.watched(() => this.stepper.describe(this.stepper.view));
  }

  /** What the strategy chooses, or undefined where a person plays. */
  autoChoice(): Action | undefined {
    const { model, player, coins } = this.table;
    if (player === undefined) return undefined;
    if (this.game.steps >= LIMITS.stepsPerGame)
      throw neverEnds(
        { model, player },
        this.state,
        `the game did not end within ${grouped(LIMITS.stepsPerGame)} steps`,
      );
    return this.watched(() => this.game.choose(coins)) as Action;
  }

  act(action: Action): void {
    this.drawn = [];
    this.watched(() => this.game.move(action, this.source));
  }

  private watched<Value>(work: () => Value): Value {
    let value: Value | undefined;
    const once = (): boolean => {
      value = work();
      return true;
    };
    finish(this.stepper.watch.run(this.game.steps < INSPECTED.steps ? INSPECTED.callsPerRequest : 0, once));
    return value as Value;
  }
}
