import {
  ALL_SEATS,
  cutOff,
  type Dealer,
  type Draw,
  type DrawSource,
  distinctActions,
  finish,
  isBurnt,
  LIMITS,
  type Match,
  type Model,
  type Onlooker,
  PickingDealer,
  Playthrough,
  type Result,
  randomPlayer,
  type Seen,
  type ShowingStep,
  type Step,
  Stepper,
  seatsOf,
  withSighting,
} from "@oddsmith/engine";
import type { Situation } from "@oddsmith/solver";

/** What stays the same from game to game. */
export interface Sitting {
  readonly model: Model;
  /** Missing where a person plays alone. */
  readonly player?: Match["player"];
  readonly draws: DrawSource;
  /** For a strategy's own coin tosses, so that they take nothing from the game's draws. */
  readonly coins: DrawSource;
}

const INSPECTED = { steps: 1000, callsPerRequest: 100 };

/** One game in progress, a move at a time. */
export class LiveGame<View = unknown, Action = unknown> {
  /** What has been shown since the latest move, with the notes of a game that is one function. */
  shown: NonNullable<ShowingStep["shown"]> = [];
  /** All that each seat has seen. */
  private readonly sightings: Seen[];
  /** Those of the latest step, with the numbers, faces and cards of each. */
  private draws: { draw: Draw<unknown>; each: readonly unknown[] }[] = [];
  /** Kept until the next move, since each call under a deadline is slow. */
  private legal: readonly unknown[] | undefined;
  private step: Step<unknown> = { state: undefined };
  private readonly sitting: Sitting;
  private readonly stepper: Stepper;
  private readonly game: Playthrough;
  private readonly coins: Dealer;

  constructor(sitting: Sitting) {
    this.sitting = sitting;
    this.stepper = new Stepper(sitting.model, sitting.player);
    this.coins = new PickingDealer(this.stepper, sitting.coins);
    const dealer = new PickingDealer(this.stepper, sitting.draws);
    this.game = new Playthrough(this.stepper, {
      newGame: (gone) => dealer.newGame(gone),
      shuffle: (deck) => dealer.shuffle(deck),
      gone: () => dealer.gone(),
      draw: (draw) => {
        const drawn = dealer.draw(draw);
        const each = Array.isArray(drawn) && draw.form !== "card" ? drawn : [drawn];
        this.draws.push({ draw, each: draw.shown?.(drawn as never, draw) ?? each });
        return drawn;
      },
    });
    this.stepper.isWatched = this.stepper.keepsNotes = true;
    this.sightings = Array(sitting.model.seats).fill(null);
    this.game.onStep = (step: ShowingStep) => {
      const { stepper, sightings } = this;
      this.step = step;
      for (const { sighting, seats } of [...stepper.ownTellings(), ...stepper.tellingsOf(step)])
        for (const [seat, seen] of sightings.entries())
          if ((seats >> seat) & 1) sightings[seat] = withSighting(seen, sighting);
      if (step.show !== undefined) this.shown = [{ what: step.show, seats: ALL_SEATS, isNote: false }];
      if (step.shown) this.shown = [...this.shown, ...step.shown];
    };
    this.watched(() => this.game.begin());
    this.playToChoice();
  }

  get model(): Model {
    return this.sitting.model;
  }

  /** The numbers, faces and cards drawn in the latest step. */
  get drawn(): unknown[] {
    return this.draws.flatMap(({ each }) => each);
  }

  /** The same without a state machine's burnt cards, until the game is over. */
  get drawnOpenly(): unknown[] {
    const isHidden = (draw: Draw<unknown>): boolean =>
      draw.deck !== undefined && !this.game.isOver && isBurnt(this.model, draw);
    return this.watched(() => this.draws.flatMap(({ draw, each }) => (isHidden(draw) ? [] : each)));
  }

  /** Of the seat to move, for an adviser. */
  get situation(): Situation {
    const { seat, view, state, stepper } = this;
    const offered = this.watched(() => stepper.actionsIn(stepper.view));
    return { seat, view, offered, seen: this.sightings[seat], gone: stepper.gone(), state };
  }

  /** The measures that a finished game has named, by name. */
  get measures(): [name: string, value: number][] {
    return this.stepper.gains.measures.map(({ name, place }) => [name, this.game.total(place)]);
  }

  get state(): unknown {
    return this.step.state;
  }

  /** With several seats, it may be a list. */
  get note(): unknown {
    return this.step.note;
  }

  get turns(): number {
    return this.game.turns;
  }

  /** The rewards so far. */
  get points(): number {
    return this.game.points;
  }

  /** The seat to move. */
  get seat(): number {
    return this.stepper.seat;
  }

  /** Of a finished game: a bit for each seat that has won. */
  get winners(): number {
    return this.game.winners;
  }

  pointsOf(seat: number): number {
    return this.game.pointsOf(seat);
  }

  /** Its points include the rewards. Undefined while the game goes on. */
  get result(): Result | undefined {
    const { isOver, won, points } = this.game;
    return isOver ? { won, points } : undefined;
  }

  get view(): View {
    return this.viewOf(this.seat);
  }

  viewOf(seat: number): View {
    return this.watched(() => this.stepper.viewOf(this.state, seat)) as View;
  }

  tableOf(view: unknown, onlooker: Onlooker): unknown {
    return this.watched(() => this.stepper.table(view, onlooker));
  }

  get actions(): readonly unknown[] {
    this.legal ??= distinctActions(this.watched(() => this.stepper.actionsIn(this.stepper.view)));
    return this.legal;
  }

  get description(): string | undefined {
    return this.watched(() =>
      this.stepper.describe(
        this.game.isOver ? this.stepper.viewOf(this.state, this.seat) : this.stepper.view,
      ),
    );
  }

  /** What the strategy chooses, or undefined where a person plays. */
  autoChoice(): Action | undefined {
    const { player } = this.sitting;
    if (player === undefined || seatsOf(player)[this.seat].kind === "person") return undefined;
    return this.watched(() => this.game.choose(this.coins)) as Action;
  }

  act(action: Action): void {
    const { model, player } = this.sitting;
    if (this.game.steps >= LIMITS.stepsPerGame)
      throw cutOff({ model, player: player ?? randomPlayer(model) }, this.state);
    [this.draws, this.shown, this.legal] = [[], [], undefined];
    this.watched(() => this.game.move(action));
    this.playToChoice();
  }

  private playToChoice(): void {
    const { game, stepper } = this;
    const goesOn = (): boolean => !game.isOver && stepper.isBetweenChoices;
    finish(
      stepper.watch.run(0, () => {
        while (goesOn() && !stepper.watch.pace.isDue()) {
          if (game.steps >= LIMITS.stepsPerGame)
            throw cutOff({ model: this.model, player: randomPlayer(this.model) }, this.state);
          game.move(undefined);
        }
        return !goesOn();
      }),
    );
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
