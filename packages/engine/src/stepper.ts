// The one place that says what a step of a game means. Playing, sampling and listing all go through it:
//
//   stepper.enter(state, memory)     stand in a live state, and take its view
//   stepper.choose()                 the forced move, or the strategy's choice      Chance<action>
//   stepper.play(action)             where that leads                               Chance<step>
//   stepper.follow(draw, drawn)      one outcome of either chance
//   stepper.land(step)               sets result, reward, turns, shuffled and nextMemory, and notes measures
//
// Each function of a user's has two call sites. The plain one is all that most calls pay for, and stays
// monomorphic. The other goes through the inspector. Neither changes what is played.
import { firstAction, isRecord } from "./actions.ts";
import { type Chance, DRAW, type Draw, isDraw, strayFieldOf } from "./chance.ts";
import {
  checkActions,
  checkChoice,
  checkDeck,
  checkMemory,
  checkResult,
  checkStep,
} from "./checks/answers.ts";
import { MUTATED } from "./checks/inspector.ts";
import { type Callee, mistake } from "./checks/mistake.ts";
import { strictView } from "./checks/strict.ts";
import { Watch } from "./checks/watch.ts";
import type { Deck } from "./decks.ts";
import { OddsmithError } from "./errors.ts";
import type { Move, Result, Rules, Step, StrategyContext } from "./game.ts";
import { MeasureSheet } from "./measures.ts";
import { givenContext, type Model, type Player } from "./model.ts";

/** Whose draw it is: the strategy's, which leads to an action, or the game's, which leads to a step. */
export type Drawer = "strategy" | "game";

export interface Position {
  readonly state: unknown;
  readonly memory: unknown;
  readonly view: unknown;
  readonly action: unknown;
  readonly legal: readonly unknown[];
}

type GameFunction = "start" | "result" | "view" | "actions" | "play" | "describe";
/** Undefined for trusted code. */
type Callees = Readonly<Record<GameFunction | "choose" | "remember", Callee | undefined>>;

function calleesOf(model: Model, player: Player | undefined): Callees {
  const ofGame = (name: string): Callee | undefined =>
    model.trusted ? undefined : { source: model.source, name: `${name}()` };
  const ofPlayer = (name: string): Callee | undefined =>
    player === undefined || player.trusted ? undefined : { source: player.source, name };
  return {
    start: ofGame("start"),
    result: ofGame("result"),
    view: ofGame("view"),
    actions: ofGame("actions"),
    play: ofGame("play"),
    describe: ofGame("describe"),
    choose: ofPlayer("the strategy"),
    remember: ofPlayer("remember()"),
  };
}

export class Stepper {
  readonly model: Model;
  readonly watch: Watch;
  /** The position. The state is undefined before the start. */
  state: unknown = undefined;
  memory: unknown = undefined;
  view: unknown = undefined;
  action: unknown = undefined;
  /** Whether the chance that was returned last is a draw. */
  drew = false;
  /** What the step that last landed comes to. */
  result: Result | undefined = undefined;
  reward = 0;
  turns = 0;
  shuffled: Deck | undefined = undefined;
  nextMemory: unknown = undefined;
  /** Each landing adds to it. Its reader clears it. */
  readonly measures = new MeasureSheet();
  /** The cards that are gone in this position. Whoever keeps the decks sets it. */
  gone: () => string = () => "";
  private readonly player: Player | undefined;
  private readonly game: Model["game"];
  private readonly rules: Rules;
  private readonly context: StrategyContext<Rules> | undefined;
  private readonly callees: Callees;
  /** Without any, nothing is checked, and the strategy is trusted to know the forced moves. */
  private readonly hasUserCode: boolean;
  private legal: readonly unknown[] = [];
  private hasChoice = false;
  private readonly strayFields = new Set<string>();

  constructor(model: Model, player?: Player) {
    this.model = model;
    this.player = player;
    this.game = model.game;
    this.rules = model.givenRules;
    this.context = player && givenContext(player);
    this.callees = calleesOf(model, player);
    this.hasUserCode = !model.trusted || player?.trusted === false;
    this.watch = new Watch(this.hasUserCode ? model.host : undefined, () => this.state);
  }

  start(): Chance<Step<unknown>> {
    this.state = undefined;
    this.memory = this.player?.memory;
    const inspected = this.calls(this.callees.start, undefined);
    return this.stepOrDraw(inspected ? this.inspectGame("start") : this.game.start(this.rules));
  }

  enter(state: unknown, memory: unknown): void {
    this.state = state;
    this.memory = memory;
    this.view = this.viewOf(state);
  }

  viewOf(state: unknown): unknown {
    if (this.game.view === undefined) return state;
    return this.returns(
      this.calls(this.callees.view, state)
        ? this.inspectGame("view", state)
        : this.game.view(state, this.rules),
    );
  }

  actionsIn(view: unknown): readonly unknown[] {
    const actions: readonly unknown[] = this.calls(this.callees.actions, view)
      ? this.inspectGame("actions", view)
      : this.game.actions(view, this.rules);
    this.hasChoice = checkActions(actions);
    return this.returns(actions);
  }

  describe(view: unknown): string | undefined {
    if (this.game.describe === undefined) return undefined;
    return this.returns(
      this.calls(this.callees.describe, view)
        ? this.inspectGame("describe", view)
        : this.game.describe(view, this.rules),
    );
  }

  resultOf(state: unknown): Result | undefined {
    const result: Result | undefined = this.calls(this.callees.result, state)
      ? this.inspectGame("result", state)
      : this.game.result(state, this.rules);
    if (result !== undefined && this.watch.callee) {
      const stray = checkResult(result, this.measures);
      if (stray !== undefined) this.warnOf(stray, "result", "A result has only won, points and measures.");
    }
    return this.returns(result);
  }

  /** A strategy is not asked where only one action is legal. */
  choose(): Chance<unknown> {
    const { view } = this;
    if (this.hasUserCode) {
      this.legal = this.actionsIn(view);
      if (!this.hasChoice) return this.settled(firstAction(this.legal));
    }
    const { choose, countsCards } = this.player as Player;
    return this.actionOrDraw(
      this.calls(this.callees.choose, view)
        ? this.inspectChoice()
        : choose(view, this.context as StrategyContext<Rules>, countsCards ? this.gone() : this.memory),
    );
  }

  play(action: unknown): Chance<Step<unknown>> {
    const { state } = this;
    this.action = action;
    return this.stepOrDraw(
      this.calls(this.callees.play, state)
        ? this.inspectGame("play", state, action)
        : this.game.play(state, action, this.rules),
    );
  }

  /** The draw must come from the position that the stepper stands in. */
  follow<T>(draw: Draw<T>, drawn: unknown, drawer: Drawer): Chance<T> {
    if (!this.hasUserCode) {
      const trusted = draw.next(drawn);
      this.drew = isDraw(trusted);
      return trusted;
    }
    const inspected = this.calls(this.drawerOf(drawer), drawer === "game" ? this.state : this.view);
    const chance = inspected ? this.inspectOutcome(draw, drawn, drawer) : draw.next(drawn);
    return (
      drawer === "game" ? this.stepOrDraw(chance as Chance<Step<unknown>>) : this.actionOrDraw(chance)
    ) as Chance<T>;
  }

  /** The user's function that a draw in this position comes from. */
  drawerOf(drawer: Drawer): Callee | undefined {
    const { callees } = this;
    return drawer === "strategy" ? callees.choose : this.state === undefined ? callees.start : callees.play;
  }

  rewardOf(step: Step<unknown>): number {
    return step.reward ?? 0;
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

  emptyDeck({ name }: Deck): OddsmithError {
    return mistake(
      this.drawerOf("game") as Callee,
      this.state,
      `It deals from the deck "${name}", which is empty. Give the deck more cards, end the game sooner, or return a step with shuffle: "${name}".`,
    );
  }

  /** For a position that was changed while a draw from it was followed. */
  mutated(drawer: Drawer): OddsmithError {
    return mistake((this.drawerOf(drawer) ?? this.callees.choose) as Callee, this.state, MUTATED);
  }

  /** The position with its latest action, from which a draw can be followed later. */
  save(): Position {
    const { state, memory, view, action, legal } = this;
    return { state, memory, view, action, legal };
  }

  restore(position: Position): void {
    this.state = position.state;
    this.memory = position.memory;
    this.view = position.view;
    this.action = position.action;
    this.legal = position.legal;
  }

  land(step: Step<unknown>): void {
    const atStart = this.state === undefined;
    this.reward = this.rewardOf(step);
    this.turns = this.turnsOf(step);
    this.shuffled = this.shuffledBy(step);
    this.result = this.resultOf(step.state);
    if (step.measures !== undefined) this.measures.note(step.measures);
    if (step.highest !== undefined) this.measures.note(step.highest);
    if (this.result?.measures !== undefined) this.measures.note(this.result.measures);
    const remembers = this.player?.remember !== undefined && !atStart && this.result === undefined;
    this.nextMemory = remembers ? this.remember(this.viewOf(step.state)) : this.memory;
  }

  private remember(after: unknown): unknown {
    const remember = this.player?.remember as NonNullable<Player["remember"]>;
    const move = { before: this.view, action: this.action, after };
    const memory = this.calls(this.callees.remember, after)
      ? this.inspectMemory(remember, move)
      : remember(this.memory, move, this.context as StrategyContext<Rules>);
    if (this.watch.callee) checkMemory(memory);
    return this.returns(memory);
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
    if (!this.drew) checkStep(chance as Step<unknown>, this.model.decks, this.measures);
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

  private warnOf(field: string, holder: string, fix: string): void {
    if (this.strayFields.has(field)) return;
    this.strayFields.add(field);
    const { source, name } = this.watch.callee as Callee;
    this.model.host.notify(
      `warning: ${source}: ${name} returns a ${holder} with the field "${field}", which is ignored. ${fix}`,
    );
  }

  private inspect<Answer>(given: unknown, call: () => Answer): Answer {
    const { inspector, callee, state } = this.watch;
    return inspector.inspect(callee as Callee, state, given, call, (answer) => {
      if (isDraw(answer)) {
        const stray = strayFieldOf(answer);
        if (stray !== undefined) this.warnOf(stray, "draw", "Put it in each step that the draw leads to.");
      } else if (callee === this.callees.result && answer !== undefined)
        checkResult(answer as Result, this.measures);
      else if (callee === this.callees.start || callee === this.callees.play)
        checkStep(answer as Step<unknown>, this.model.decks, this.measures);
      else if (callee === this.callees.choose) checkChoice(this.legal, answer);
    });
  }

  private inspectGame<Answer>(name: GameFunction, ...args: unknown[]): Answer {
    const { game, rules } = this;
    return this.inspect(args[0], () => Reflect.apply(game[name] as () => Answer, game, [...args, rules]));
  }

  private inspectChoice(): Chance<unknown> {
    const { view, memory, context } = this;
    const { choose } = this.player as Player;
    const shown = isRecord(view) ? strictView(view, this.model.trusted) : view;
    return this.inspect([shown, memory], () => choose(shown, context as StrategyContext<Rules>, memory));
  }

  private inspectOutcome<T>(draw: Draw<T>, drawn: unknown, drawer: Drawer): Chance<T> {
    // A game may sort or change the list of faces or cards, so each call gets its own.
    const given = drawer === "game" ? this.state : [this.view, this.memory];
    return this.inspect(given, () =>
      draw.next(Array.isArray(drawn) && !Object.isFrozen(drawn) ? [...drawn] : drawn),
    );
  }

  private inspectMemory(remember: NonNullable<Player["remember"]>, move: Move<unknown, unknown>): unknown {
    const { memory, context } = this;
    return this.inspect([memory, move], () => remember(memory, move, context as StrategyContext<Rules>));
  }
}
