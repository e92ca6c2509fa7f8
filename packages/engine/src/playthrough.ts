import type { Chance, Draw, DrawSource } from "./chance.ts";
import { type Callee, mistake } from "./checks/mistake.ts";
import { type Dealer, PickingDealer } from "./dealer.ts";
import { OddsmithError } from "./errors.ts";
import { WINNERS } from "./gains.ts";
import type { Step } from "./game.ts";
import { LIMITS } from "./limits.ts";
import { type Match, sourceOf } from "./model.ts";
import type { SharedResult } from "./seats.ts";
import type { Drawer, Stepper } from "./stepper.ts";
import { grouped, show } from "./text.ts";
import { Totals } from "./totals.ts";

/** `state` is undefined where none is known. */
export function neverEnds(match: Match, state: unknown, finding: string): OddsmithError {
  const where = state === undefined ? "" : `, for example from the state ${show(state)}`;
  return new OddsmithError(
    `${sourceOf(match)}: ${finding}${where}. Make \`${match.model.game.run ? "run" : "result"}\` end the game there, or choose actions that lead to an end.`,
  );
}

/** Such a game has no points to count, and leaving it out would favour short ones, so it ends the work. */
export function cutOff(match: Match, state: unknown): OddsmithError {
  return neverEnds(match, state, `a game did not end within ${grouped(LIMITS.stepsPerGame)} steps`);
}

/** One game after another, played draw by draw straight from the definition: the reference for every faster way. */
export class Playthrough extends Totals {
  readonly stepper: Stepper;
  /** True before the first game too. */
  isOver = true;
  won = false;
  turns = 0;
  /** The actions taken. */
  steps = 0;
  /** Where the latest step led, even if that ended the game. */
  state: unknown = undefined;
  onStep: ((step: Step<unknown>) => void) | undefined = undefined;
  /** Hears of each of the game's own draws, before it is made. */
  onDraw: ((draw: Draw<unknown>) => void) | undefined = undefined;
  private readonly dealer: Dealer;
  /** Those of a game that is one function. */
  private draws = 0;
  constructor(stepper: Stepper, draws: Dealer | DrawSource) {
    super(stepper.gains);
    this.stepper = stepper;
    this.dealer = "pick" in draws ? new PickingDealer(stepper, draws) : draws;
    stepper.gone = () => this.dealer.gone();
  }

  /** The same for every column so far. */
  allTotals(): number[] {
    return this.stepper.gains.columns.map((_, place) => this.total(place));
  }

  /** A seat's rewards so far, and once the game is over, its final points. */
  pointsOf(seat: number): number {
    return seat === 0 ? this.points : this.total(seat) + this.stepper.gains.values[seat];
  }

  /** A seat's `score` with its rewards. In a game without one, it is `pointsOf`. */
  scoreOf(seat: number): number {
    const { stepper } = this;
    const score = stepper.scoreOf(this.state, seat);
    const result = this.isOver && score !== undefined ? (stepper.result as SharedResult) : undefined;
    const rewards = this.pointsOf(seat) - (result ? (result.scores?.[seat] ?? result.points) : 0);
    return (score ?? 0) + rewards;
  }

  /** Of a game that is over: a bit for each seat that has won. */
  get winners(): number {
    return this.stepper.model.seats > 1 ? this.total(WINNERS) : +this.won;
  }

  begin(): void {
    this.reset("");
    this.stepper.drawNow = this.drawNow;
    this.take(this.sample(this.stepper.start(), "game", this.dealer));
  }

  /** Begins a game in a live state, with no points so far. */
  beginAt(state: unknown, memory: unknown, gone: string): void {
    this.reset(gone);
    this.stepper.enter(state, memory);
  }

  /** The strategy's action. Its own chance comes from `coins`. */
  choose(coins = this.dealer): unknown {
    return this.sample(this.stepper.choose(), "strategy", coins);
  }

  move(action: unknown): void {
    this.steps++;
    this.stepper.drawNow = this.drawNow;
    this.take(this.sample(this.stepper.play(action), "game", this.dealer));
  }

  /** Begins a game, or lets the strategy make one move in the game that is going on. */
  advance(): void {
    if (this.isOver) this.begin();
    else if (this.steps < LIMITS.stepsPerGame) this.move(this.choose());
    else throw cutOff(this.stepper.match, this.state);
  }

  private readonly drawNow = (draw: Draw<unknown>): unknown => {
    if (++this.draws > LIMITS.stepsPerGame) throw this.endlessDraws("game");
    this.onDraw?.(draw);
    return this.dealer.draw(draw);
  };

  private reset(gone: string): void {
    this.isOver = false;
    this.turns = this.steps = this.draws = 0;
    this.clear();
    this.dealer.newGame(gone);
  }

  private sample<T>(first: Chance<T>, drawer: Drawer, dealer: Dealer): T {
    let chance = first;
    for (let draws = 0; this.stepper.drew; draws++) {
      if (draws === 0) this.settle();
      else if (draws > LIMITS.stepsPerGame) throw this.endlessDraws(drawer);
      if (drawer === "game") this.onDraw?.(chance as Draw<T>);
      chance = this.stepper.follow(chance as Draw<T>, dealer.draw(chance as Draw<T>), drawer);
    }
    return chance as T;
  }

  private take(step: Step<unknown>): void {
    const { stepper } = this;
    stepper.land(step);
    this.state = step.state;
    this.onStep?.(step);
    this.recentPoints += stepper.reward;
    this.turns += stepper.turns;
    const { result, shuffledDeck } = stepper;
    if (result === undefined) {
      if (shuffledDeck) this.dealer.shuffle(shuffledDeck);
      stepper.enter(step.state, stepper.nextMemory);
      return;
    }
    this.isOver = true;
    this.won = result.won;
    this.recentPoints += result.points;
    this.settle();
  }

  private endlessDraws(drawer: Drawer): OddsmithError {
    const state = this.stepper.procedure?.resumer.position ?? this.stepper.state;
    return mistake(
      this.stepper.calleeOf(drawer) ?? (this.stepper.procedure?.resumer.callee as Callee),
      state,
      `It made over ${grouped(LIMITS.stepsPerGame)} draws in a row. Let every draw lead to an outcome in the end.`,
    );
  }
}
