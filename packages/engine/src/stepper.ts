// The one place that says what a step of a game means. Playing, sampling and listing all go through it:
//
//   stepper.enter(state, memory)     stand in a live state, and take the view of the seat to move
//   stepper.choose()                 the forced move, or the strategy's choice      Chance<action>
//   stepper.play(action)             where that leads                               Chance<step>
//   stepper.follow(draw, drawn)      one outcome of either chance
//   stepper.land(step)               sets result, reward, turns, shuffledDeck and nextMemory, and notes gains
//
// Each function of a user's has two call sites. The plain one is all that most calls pay for, and stays
// monomorphic. The other goes through the inspector. Neither changes what is played.

import { firstAction, isRecord } from "./actions.ts";
import { type Dealing, withCardsSeen } from "./burnt-cards.ts";
import { type Callees, type Chooser, calleesOf, choosersOf, type GameFunction } from "./callees.ts";
import { assertNoStrayField, type Chance, DRAW, type Draw, isDraw } from "./chance.ts";
import {
  checkActions,
  checkChoice,
  checkDeck,
  checkMemory,
  checkResult,
  checkScore,
  checkSeat,
  checkStep,
  resultFields,
} from "./checks/answers.ts";
import { MUTATED } from "./checks/inspector.ts";
import { type Callee, mistake } from "./checks/mistake.ts";
import { strictView } from "./checks/strict.ts";
import { Watch } from "./checks/watch.ts";
import { type Deck, emptyDeckProblem } from "./decks.ts";
import { OddsmithError } from "./errors.ts";
import { GainSheet } from "./gains.ts";
import type { Result, Rules, SeatedResult, SeatedStep, Step, StrategyContext } from "./game.ts";
import { hasMemory, isOpenGame, type Knowledge, type Match, type Model, type Player } from "./model.ts";
import { assertNothingHidden, hashData } from "./plain-data.ts";
import type { HelperWays } from "./procedure/helper-ways.ts";
import type { ShowingStep } from "./procedure/machine.ts";
import { actionsAt, machineOf } from "./procedure/machine.ts";
import { type Procedure, procedureOf } from "./procedure/procedure.ts";
import { type SharedResult, sharedResult } from "./seats.ts";
import { ALL_SEATS, type Telling } from "./sightings.ts";
import type { Onlooker } from "./table.ts";

/** Whose draw it is: the strategy's, which leads to an action, or the game's, which leads to a step. */
export type Drawer = "strategy" | "game";

export interface Snapshot {
  readonly state: unknown;
  readonly memory: unknown;
  readonly seat: number;
  readonly view: unknown;
  readonly action: unknown;
  readonly legal: readonly unknown[];
}

/** For fields that comparing would pass over. */
const STATES_SEARCHED = 500;
const NO_TELLINGS: readonly Telling[] = [];

export class Stepper implements Knowledge {
  readonly model: Model;
  readonly watch: Watch;
  /** Whether any function is checked. If none is, the strategy is asked for forced moves too, which is faster than finding them. */
  readonly isChecked: boolean;
  /** The position. The state is undefined before the start. */
  state: unknown = undefined;
  /** With several seats, it is a list of theirs, if any has one. */
  memory: unknown = undefined;
  /** The seat to move, whose view this is. */
  seat = 0;
  view: unknown = undefined;
  action: unknown = undefined;
  /** Whether the chance that was returned last is a draw. */
  drew = false;
  /** What the step that last landed comes to. */
  result: Result | undefined = undefined;
  reward = 0;
  turns = 0;
  shuffledDeck: Deck | undefined = undefined;
  nextMemory: unknown = undefined;
  /** Each landing adds to it. Its reader clears it. */
  readonly gains: GainSheet;
  /** The cards that are gone in this position. Whoever keeps the decks sets it. */
  gone: () => string = () => "";
  /** Undefined for a state machine. */
  readonly procedure: Procedure | undefined;
  /** Whether every outcome is followed, and not just one. A game that is one function then takes shorter steps. */
  isListing = false;
  /** Whether the steps of such a game hold its notes, which only people and checks read. */
  keepsNotes = false;
  /** Whoever plays such a game sets this, so that it need not stop at each draw. */
  drawNow: ((draw: Draw<unknown>) => unknown) | undefined = undefined;
  /** Whoever lists such a game may set this, so that all the draws of a wide helper are one move. */
  helperWays: HelperWays | undefined = undefined;
  readonly choosers: readonly Chooser[];
  readonly firstMemory: unknown;
  /** Whether any player has `recall`. */
  readonly recalls: boolean;
  /** Whether `tellingsOf` is to be complete for a state machine without a `view`, which takes time. */
  isWatched: boolean;
  private readonly player: Player | undefined;
  private readonly isSeated: boolean;
  private readonly game: Model["game"];
  private readonly rules: Rules;
  private readonly callees: Callees;

  private legal: readonly unknown[] = [];
  private hasChoice = false;
  private statesSearched = 0;
  private readonly strayFields = new Set<string>();

  constructor(model: Model, player?: Player, checksGame = !model.isBuiltIn) {
    this.model = model;
    this.player = player;
    this.isSeated = model.seats > 1;
    this.gains = new GainSheet(model.seats);
    this.choosers = player ? choosersOf(model, player) : [];
    const memories = this.choosers.map((chooser) => chooser.player.memory);
    this.firstMemory = this.isSeated && hasMemory(player) ? memories : memories[0];
    this.recalls = this.isWatched = this.choosers.some((chooser) => chooser.player.recall);
    this.procedure = procedureOf(model);
    this.game = this.procedure ? machineOf(model, this.procedure, this) : model.game;
    this.rules = model.givenRules;
    this.callees = calleesOf(model, checksGame);
    this.isChecked = checksGame || (player !== undefined && !player.isBuiltIn);
    this.watch = new Watch(
      this.isChecked ? model.host : undefined,
      () => this.state,
      () => this.procedure?.hang(),
    );
  }

  /** Of a stepper that has a player. */
  get match(): Match {
    return { model: this.model, player: this.player as Player };
  }

  get hasScore(): boolean {
    return this.procedure?.givesScore ?? this.game.score !== undefined;
  }

  /** Whether it stands where a game that is one function asks nobody. */
  get isBetweenChoices(): boolean {
    return this.procedure !== undefined && this.view === undefined;
  }

  readonly actions = (): readonly unknown[] => (this.isChecked ? this.legal : this.actionsIn(this.view));

  start(): Chance<Step<unknown>> {
    this.state = this.action = undefined;
    this.memory = this.firstMemory;
    const inspected = this.calls(this.callees.start, undefined);
    return this.stepOrDraw(inspected ? this.inspectGame("start", []) : this.game.start(this.rules));
  }

  enter(state: unknown, memory: unknown): void {
    this.state = state;
    this.memory = memory;
    if (this.isSeated) this.seat = this.seatOf(state);
    this.view = this.viewOf(state, this.seat);
  }

  /** The seat to move in a live state. */
  seatOf(state: unknown): number {
    const { game } = this;
    if (game.toMove === undefined) return 0;
    const seat: number = this.calls(this.callees.toMove, state)
      ? this.inspectGame("toMove", [state])
      : game.toMove(state, this.rules);
    checkSeat(seat, this.model.seats);
    return this.returns(seat);
  }

  viewOf(state: unknown, seat = this.seatOf(state)): unknown {
    if (this.game.view === undefined) return state;
    return this.returns(
      this.calls(this.callees.view, state)
        ? this.inspectGame("view", [state], seat)
        : this.game.view(state, this.rules, seat),
    );
  }

  /** A game that is one function goes by the state. */
  actionsIn(view: unknown, state = this.state): readonly unknown[] {
    const actions: readonly unknown[] = this.procedure
      ? actionsAt(state)
      : this.calls(this.callees.actions, view)
        ? this.inspectGame("actions", [view])
        : this.game.actions(view, this.rules);
    this.hasChoice = checkActions(actions);
    return this.returns(actions);
  }

  describe(view: unknown): string | undefined {
    if (this.game.describe === undefined || (this.procedure && view === undefined)) return undefined;
    return this.returns(
      this.calls(this.callees.describe, view)
        ? this.inspectGame("describe", [view])
        : this.game.describe(view, this.rules),
    );
  }

  /** Of a game that has one. Its shape is not yet checked. */
  table(view: unknown, onlooker: Onlooker): unknown {
    return this.returns(
      this.calls(this.callees.table, view)
        ? this.inspectGame("table", [view], onlooker)
        : this.game.table?.(view, this.rules, onlooker),
    );
  }

  scoreOf(state: unknown, seat: number): number | undefined {
    if (this.game.score === undefined) return undefined;
    const score: number = this.calls(this.callees.score, state)
      ? this.inspectGame("score", [state], seat)
      : this.game.score(state, this.rules, seat);
    if (!this.procedure) checkScore(score);
    return this.returns(score);
  }

  /** With several seats, it is a `SharedResult`. */
  resultOf(state: unknown): Result | undefined {
    const result: Result | undefined = this.calls(this.callees.result, state)
      ? this.inspectGame("result", [state])
      : this.game.result(state, this.rules);
    if (result !== undefined && this.watch.callee) {
      const stray = checkResult(result, this.model.seats, this.gains);
      if (stray !== undefined) this.warnOf(stray);
    }
    return this.returns(
      this.isSeated && result ? sharedResult(result as unknown as SeatedResult, this.model.hero) : result,
    );
  }

  /** A user's strategy is not asked where only one action is legal. */
  choose(): Chance<unknown> {
    const { view } = this;
    this.action = undefined;
    if (this.isChecked) {
      this.legal = this.actionsIn(view);
      if (!this.hasChoice) return this.settled(firstAction(this.legal));
    }
    const { player, choose: callee } = this.choosers[this.seat];
    return this.actionOrDraw(this.calls(callee, view) ? this.inspectChoice() : player.choose(this));
  }

  play(action: unknown): Chance<Step<unknown>> {
    const { state } = this;
    this.action = action;
    return this.stepOrDraw(
      this.calls(this.callees.play, state)
        ? this.inspectGame("play", [state, action])
        : this.game.play(state, action, this.rules),
    );
  }

  /** The draw must come from the position that the stepper stands in. */
  follow<T>(draw: Draw<T>, drawn: unknown, drawer: Drawer): Chance<T> {
    if (!(this.isWatched && drawer === "game" && isOpenGame(this.model)))
      return this.outcomeOf(draw, drawn, drawer);
    // The game may change its list of cards.
    const cards = draw.form === "hand" ? [...(drawn as unknown[])] : drawn;
    return withCardsSeen(this.model, draw, cards, this.outcomeOf(draw, drawn, drawer));
  }

  private outcomeOf<T>(draw: Draw<T>, drawn: unknown, drawer: Drawer): Chance<T> {
    if (!this.isChecked) {
      const outcome = draw.next(drawn);
      this.drew = isDraw(outcome);
      return outcome;
    }
    const inspected = this.calls(this.calleeOf(drawer), drawer === "game" ? this.state : this.view);
    const chance = inspected ? this.inspectOutcome(draw, drawn, drawer) : draw.next(drawn);
    return (
      drawer === "game" ? this.stepOrDraw(chance as Chance<Step<unknown>>) : this.actionOrDraw(chance)
    ) as Chance<T>;
  }

  /** The user's function that a draw in this position comes from. */
  calleeOf(drawer: Drawer): Callee | undefined {
    const { callees } = this;
    return drawer === "strategy"
      ? this.choosers[this.seat].choose
      : this.state === undefined
        ? callees.start
        : callees.play;
  }

  rewardOf(step: Step<unknown>): number {
    const reward = (step.reward ?? 0) as number | readonly number[];
    return typeof reward === "number" ? reward : reward[this.model.hero];
  }

  turnsOf(step: Step<unknown>): number {
    return step.turns ?? (this.state === undefined ? 0 : 1);
  }

  shuffledBy({ shuffle }: Step<unknown>): Deck | undefined {
    return shuffle === undefined ? undefined : this.model.decks.get(shuffle);
  }

  /** Of a draw of cards. */
  deckOf({ deck }: Draw<unknown>): Deck {
    return this.model.decks.get(deck as string) as Deck;
  }

  emptyDeck(deck: Deck): OddsmithError {
    const resumer = this.procedure?.resumer;
    const problem = emptyDeckProblem(deck, resumer !== undefined);
    return mistake(
      resumer?.callee ?? (this.calleeOf("game") as Callee),
      resumer?.position ?? this.state,
      problem,
    );
  }

  /** For a position that was changed while a draw from it was followed. */
  mutated(drawer: Drawer): OddsmithError {
    return mistake((this.calleeOf(drawer) ?? this.calleeOf("strategy")) as Callee, this.state, MUTATED);
  }

  /** The position with its latest action, from which a draw can be followed later. */
  save(): Snapshot {
    const { state, memory, seat, view, action, legal } = this;
    return { state, memory, seat, view, action, legal };
  }

  restore(position: Snapshot): void {
    this.state = position.state;
    this.memory = position.memory;
    this.seat = position.seat;
    this.view = position.view;
    this.action = position.action;
    this.legal = position.legal;
  }

  land(step: Step<unknown>): void {
    this.reward = this.rewardOf(step);
    this.turns = this.turnsOf(step);
    this.shuffledDeck = this.shuffledBy(step);
    this.result = this.resultOf(step.state);
    if (step.measures !== undefined) this.gains.note(step.measures, false);
    if (step.highest !== undefined) this.gains.note(step.highest, true);
    if (step.observe !== undefined) this.gains.observed.addAll(step.observe);
    if (this.result?.measures !== undefined) this.gains.note(this.result.measures, false);
    if (this.isSeated) this.noteSeats(step as SeatedStep<unknown>);
    this.nextMemory = this.memory;
    if (this.memory !== undefined && this.result === undefined) this.nextMemory = this.memoryAfter(step);
  }

  /** Every seat's, after a step that does not end the game. */
  memoryAfter(step: Step<unknown>): unknown {
    const memory = this.state === undefined ? this.memory : this.remember(step.state);
    return this.recalls ? this.tellingsOf(step).reduce(this.told, memory) : memory;
  }

  /** What the seat to move learns by making its move. */
  ownTellings(): Telling[] {
    if (this.state === undefined || this.isBetweenChoices) return [];
    const { view, action } = this;
    const seats = 1 << this.seat;
    return [
      { sighting: { view, actions: this.actionsIn(view) }, seats },
      { sighting: { action }, seats },
    ];
  }

  /** What a step from this position lets be seen. */
  tellingsOf({ shown, show, state, shuffle, dealt = "" }: ShowingStep & Dealing): readonly Telling[] {
    if (shown) {
      const tellings: Telling[] = [];
      for (const { what, seats, isNote } of shown)
        if (!isNote) tellings.push({ sighting: { shown: what }, seats });
      return tellings;
    }
    const told = show === undefined ? NO_TELLINGS : [{ sighting: { shown: show }, seats: ALL_SEATS }];
    if (!(this.isWatched && isOpenGame(this.model))) return told;
    return [
      ...told,
      { sighting: { step: { action: this.action, state, dealt, shuffle } }, seats: ALL_SEATS },
    ];
  }

  /** The memory, once those who `recall` have been told something. */
  readonly told = (memory: unknown, { sighting, seats }: Telling): unknown => {
    const after = (own: unknown, seat: number): unknown => {
      const { recall } = this.choosers[seat].player;
      return recall && (seats >> seat) & 1 ? recall(own as never, sighting) : own;
    };
    return this.isSeated ? (memory as unknown[]).map(after) : after(memory, 0);
  };

  private noteSeats({ reward }: SeatedStep<unknown>): void {
    const result = this.result as SharedResult | undefined;
    if (reward) this.gains.noteSeats(reward);
    if (result) this.gains.noteSeats(result.scores, result.winners);
  }

  get ownMemory(): unknown {
    return this.isSeated ? (this.memory as unknown[] | undefined)?.[this.seat] : this.memory;
  }

  get context(): StrategyContext<Rules> {
    return this.choosers[this.seat].context;
  }

  /** Only the seat that has moved remembers anything, since its action may be a secret. */
  remember(state: unknown): unknown {
    const { seat } = this;
    const { player, context, remember: callee } = this.choosers[seat];
    const { remember, recall } = player;
    if (recall) return this.ownTellings().reduce(this.told, this.memory);
    if (remember === undefined) return this.memory;
    const move = { before: this.view, action: this.action, after: this.viewOf(state, seat) };
    const before = this.ownMemory;
    const memory = this.calls(callee, move.after)
      ? this.inspect([before, move], () => remember(before, move, context))
      : remember(before, move, context);
    if (this.watch.callee) checkMemory(memory);
    return this.returns(this.isSeated ? (this.memory as unknown[]).with(seat, memory) : memory);
  }

  /** Notes whose code runs next, and returns whether to inspect that call. */
  private calls(callee: Callee | undefined, state: unknown): boolean {
    if (callee === undefined) return false;
    const { watch } = this;
    watch.callee = callee;
    watch.given = state === this.state ? undefined : state;
    return watch.inspector.allowance > 0;
  }

  private returns<Answer>(answer: Answer): Answer {
    this.watch.callee = undefined;
    return answer;
  }

  private settled(action: unknown): unknown {
    this.drew = false;
    return action;
  }

  // These two do not call isDraw, so that each reads `kind` from the few shapes of object that it meets itself.
  private stepOrDraw(chance: Chance<Step<unknown>>): Chance<Step<unknown>> {
    const draw = chance as Draw<unknown>;
    this.drew = draw?.kind === DRAW;
    if (this.watch.callee === undefined) return chance;
    if (!this.drew) checkStep(chance as Step<unknown>, this.model, this.gains);
    else if ("reward" in draw || "measures" in draw) assertNoStrayField(draw);
    else if (draw.deck !== undefined) checkDeck(draw.deck, this.model.decks);
    return this.returns(chance);
  }

  private actionOrDraw(chance: Chance<unknown>): Chance<unknown> {
    const draw = chance as Draw<unknown>;
    this.drew = typeof draw === "object" && draw?.kind === DRAW;
    if (this.watch.callee === undefined) return chance;
    if (!this.drew) checkChoice(this.legal, chance);
    else if (draw.deck !== undefined)
      throw new OddsmithError("It deals a card, which only the game may do. Use draw() or weighted().");
    return this.returns(chance);
  }

  private warnOf(field: string): void {
    if (this.strayFields.has(field)) return;
    this.strayFields.add(field);
    const { source, name } = this.watch.callee as Callee;
    this.model.host.notify(
      `warning: ${source}: ${name} returns a result with the field "${field}", which is ignored. ${resultFields(this.model.seats)}`,
    );
  }

  private inspect<Answer>(given: unknown, call: () => Answer): Answer {
    const { inspector, callee, state } = this.watch;
    return inspector.inspect(callee as Callee, state, given, call, (answer) => {
      if (isDraw(answer)) assertNoStrayField(answer);
      else if (callee === this.callees.result && answer !== undefined)
        checkResult(answer as Result, this.model.seats, this.gains);
      else if (callee === this.callees.start || callee === this.callees.play) {
        checkStep(answer as Step<unknown>, this.model, this.gains);
        if (this.statesSearched++ < STATES_SEARCHED) {
          hashData((answer as Step<unknown>).state);
          assertNothingHidden((answer as Step<unknown>).state);
        }
      } else if (callee === this.choosers[this.seat]?.choose) checkChoice(this.legal, answer);
    });
  }

  /** The rules follow `args`, and then any seat or onlooker. */
  private inspectGame<Answer>(name: GameFunction, args: unknown[], ...last: unknown[]): Answer {
    const { game, rules } = this;
    return this.inspect(args[0], () =>
      Reflect.apply(game[name] as () => Answer, game, [...args, rules, ...last]),
    );
  }

  private inspectChoice(): Chance<unknown> {
    const { ownMemory, context, state, gone, legal } = this;
    const { player } = this.choosers[this.seat];
    const view = isRecord(this.view) ? strictView(this.view, this.model.isBuiltIn) : this.view;
    return this.inspect([view, ownMemory], () =>
      player.choose({ view, ownMemory, context, state, gone, actions: () => legal }),
    );
  }

  private inspectOutcome<T>(draw: Draw<T>, drawn: unknown, drawer: Drawer): Chance<T> {
    // A game may sort or change the list of faces or cards, so each call gets its own.
    const given = drawer === "game" ? this.state : [this.view, this.ownMemory];
    return this.inspect(given, () =>
      draw.next(Array.isArray(drawn) && !Object.isFrozen(drawn) ? [...drawn] : drawn),
    );
  }
}
