import {
  type Chance,
  type DrawSource,
  type Guarded,
  grouped,
  guard,
  LIMITS,
  type Match,
  neverEnds,
  type Result,
  type Setup,
  type Step,
  sample,
  viewOf,
} from "@oddsmith/engine";

/** What stays the same from game to game at the console. */
export interface Seat {
  /** A match where a strategy plays, under `--auto`. */
  readonly setup: Setup | Match;
  readonly draws: DrawSource;
  /** For a strategy's own coin tosses, so that they take nothing from the game's draws. */
  readonly coins: DrawSource;
}

const THOROUGH_STEPS = 1000;

/** One game in progress. Every rule comes from the game's definition. */
export class Sitting<View = unknown, Action = unknown> {
  state: unknown;
  result: Result | undefined;
  turns = 0;
  rewards = 0;
  /** The numbers drawn in the latest step, and its note. */
  drawn: number[] = [];
  note: string | undefined;
  private readonly seat: Seat;
  private readonly guarded: Guarded<Setup | Match>;
  private memory: unknown;
  private steps = 0;

  constructor(seat: Seat) {
    this.seat = seat;
    this.guarded = guard(seat.setup);
    this.memory = "player" in seat.setup ? seat.setup.player.memory : undefined;
    this.advance(({ game, rules }) => game.start(rules), 0);
  }

  get view(): View {
    return this.call((setup) => viewOf(setup, this.state)) as View;
  }

  get actions(): readonly unknown[] {
    const { view } = this;
    return this.call(({ game, rules }) => game.actions(view, rules));
  }

  get description(): string | undefined {
    const { view } = this;
    return this.call(({ game, rules }) => game.describe?.(view, rules));
  }

  /** What the strategy chooses, or undefined where a person plays. */
  autoChoice(): Action | undefined {
    const { view, seat } = this;
    if ("player" in seat.setup && this.steps >= LIMITS.stepsPerGame) {
      throw neverEnds(
        seat.setup,
        this.state,
        `the game did not end within ${grouped(LIMITS.stepsPerGame)} steps`,
      );
    }
    return this.call((match) =>
      "player" in match
        ? (sample(match.player.choose(view, match.player.context, this.memory), seat.coins) as Action)
        : undefined,
    );
  }

  act(action: Action): void {
    const { state, view: before } = this;
    this.steps++;
    this.advance(({ game, rules }) => game.play(state, action, rules), 1);
    if (this.result) return;
    const move = { before, action, after: this.view };
    this.memory = this.call((match) =>
      "player" in match ? match.player.remember?.(this.memory, move, match.player.context) : undefined,
    );
  }

  private advance(next: (setup: Setup) => Chance<Step<unknown>>, usualTurns: number): void {
    const drawn: number[] = [];
    const pick: DrawSource["pick"] = (draw) => drawn[drawn.push(this.seat.draws.pick(draw)) - 1];
    const step = this.call((setup) => sample(next(setup), { pick }));
    Object.assign(this, { drawn, state: step.state, note: step.note });
    this.turns += step.turns ?? usualTurns;
    this.rewards += step.reward ?? 0;
    const result = this.call(({ game, rules }) => game.result(step.state, rules));
    this.result = result && { won: result.won, points: result.points + this.rewards };
  }

  private call<Value>(work: (setup: Setup | Match) => Value): Value {
    const { checked, watch } = this.guarded;
    return watch({ calls: this.steps < THOROUGH_STEPS ? 100 : 0, seconds: LIMITS.secondsPerGame }, () =>
      work(checked),
    );
  }
}
