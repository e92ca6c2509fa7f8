// What all stages of a game have in common. Within a stage, one field of the state stays the same, such as the
// scorecard during a turn. Most answers of the game do not depend on it, and are asked for once for all stages:
//
//   play({ card: ?, dice: [1, 1, 2, 5, 6] }, { keep: [1, 1] })   never looks into the card   kept for every card
//   actions({ card: ?, dice: [1, 1, 2, 5, 6], rolls: 0 })        reads card.open             asked in each stage
//
// The ? is a stand-in that notes any look into it. identity.ts covers what it cannot note, so nothing rests on a
// promise of the game's author.

import type { Draw } from "@oddsmith/engine";
import {
  actionPicker,
  countActions,
  hashData,
  isBurnt,
  isRecord,
  type Step,
  type Stepper,
} from "@oddsmith/engine";
import { type Limits, SIDE_BUDGET } from "../budget.ts";
import { MoveLister } from "../move-lister.ts";

import { StateIndex } from "../state-index.ts";

export type Fields = Record<string, unknown>;

/** Thrown where a game cannot be solved by stages. The message ends the sentence "It is solved without, since". */
export class NoStages extends Error {}

/** An answer that depends on the stage. */
export const ASK = Symbol("ask");
type Answer<Value> = Value | typeof ASK;

/** What one stage may hold. As many states again may be kept from earlier ones. */
export const STAGE_LIMITS: Limits = { ...SIDE_BUDGET, states: 200_000, moves: 2_000_000 };

const GRAPH_LIMITS = { states: 2 * STAGE_LIMITS.states, words: 2 * STAGE_LIMITS.words };

export class Vertex {
  readonly id: number;
  /** Tells a search whether it has been here. */
  mark = 0;
  /** A move's outcomes, or the moves of a node that are the same in every stage. */
  links: Vertex[] | undefined = undefined;
  /** Of a move. */
  chances: number[] | undefined = undefined;
  turns = 0;
  /** Of a node: a state with null for its stage, and the cards that are gone. */
  state: Fields | undefined = undefined;
  gone = "";
  /** Each is undefined until it is needed. `moves` goes by the number of an action. */
  isLive: Answer<boolean> | undefined = undefined;
  actions: Answer<readonly number[]> | undefined = undefined;
  readonly moves: (Answer<Vertex> | undefined)[] = [];

  constructor(id: number) {
    this.id = id;
  }
}

/** Whether a step adds to the points or to a measure. Such a step ends its stage. */
export function gains({ reward, measures, highest, observe }: Step<unknown>): boolean {
  if (reward || highest || observe?.length) return true;
  for (const name in measures) if (measures[name]) return true;
  return false;
}

export class StageGraph {
  readonly field: string;
  /** The number of vertices. */
  size = 0;
  /** The stage whose answers are being asked for. */
  stage: Fields = {};
  private readonly stepper: Stepper;
  /** Whether a strategy makes the choices. */
  private readonly isPlayed: boolean;
  private index = new StateIndex(GRAPH_LIMITS);
  private nodes: Vertex[] = [];
  private readonly moves = new Map<string, Vertex>();
  private readonly actionIndex = new StateIndex(STAGE_LIMITS);
  private readonly simpleActions = new Map<unknown, number>();
  private latest: { actions?: readonly unknown[]; numbers: number[] } = { numbers: [] };
  /** Undefined while the real stage is asked about. */
  private hasLooked: boolean | undefined;
  private readonly onMove: () => void;

  /** `onMove` hears of each move that has been listed and kept. It may throw, and the same call then gets further next time. */
  constructor(stepper: Stepper, isPlayed: boolean, onMove: () => void) {
    this.onMove = onMove;
    this.stepper = stepper;
    this.isPlayed = isPlayed;
    this.field = stepper.model.game.stage as string;
  }

  /** Only the solver that lists every state can tell whether the best play rests on a burnt card. */
  readonly onDeal = (deal: Draw<unknown>): void => {
    if (!this.isPlayed && isBurnt(this.stepper.model, deal)) throw new NoStages("it burns a card");
  };

  newVertex(): Vertex {
    return new Vertex(this.size++);
  }

  /** The node of a state, whatever its stage. */
  nodeOf(state: Fields, gone: string): Vertex {
    const blank = { ...state };
    blank[this.field] = null;
    const key = gone === "" ? blank : [blank, gone];
    // Finding it looks into any stand-in that it holds, before it can be kept.
    const known = this.index.find(key);
    if (this.hasLooked) throw ASK;
    const number = known < 0 ? this.index.add(key) : known;
    this.nodes[number] ??= Object.assign(this.newVertex(), { state: blank, gone });
    return this.nodes[number];
  }

  /** Puts the stepper in a node of the present stage, and returns that state. */
  enter(node: Vertex, stage: unknown = this.stage): Fields {
    const state = { ...node.state };
    state[this.field] = stage;
    this.stepper.enter(state, undefined);
    return state;
  }

  actionAt(number: number): unknown {
    return this.actionIndex.states[number];
  }

  /** The numbers of the actions to follow from the stepper's position, or undefined if the strategy tosses a coin. */
  askActions(node: Vertex): readonly number[] | undefined {
    const { stepper } = this;
    if (this.isPlayed) {
      stepper.gone = () => node.gone;
      const action = stepper.choose();
      return stepper.drew ? undefined : [this.numberOf(action)];
    }
    const actions = stepper.actionsIn(stepper.view);
    if (actions !== this.latest.actions) this.latest = { actions, numbers: this.numbersOf(actions) };
    return this.latest.numbers;
  }

  /** Whether a node's game goes on, in every stage. */
  isLive(node: Vertex): Answer<boolean> {
    node.isLive ??= this.withStandIn(node, (state) => this.stepper.resultOf(state) === undefined);
    return node.isLive;
  }

  /** Of a live node. */
  actionsOf(node: Vertex): Answer<readonly number[]> {
    node.actions ??= this.withStandIn(node, () => {
      this.latest = { numbers: [] };
      return this.askActions(node) ?? ASK;
    });
    return node.actions;
  }

  moveOf(node: Vertex, action: number): Answer<Vertex> {
    const known = node.moves[action];
    if (known !== undefined) return known;
    node.moves[action] = this.withStandIn(node, (state) => this.listMove(node, action, state[this.field]));
    this.onMove();
    return node.moves[action];
  }

  /** Whether a vertex leads to the same `links` in every stage. */
  isFixed(vertex: Vertex): boolean {
    if (vertex.state === undefined) return true;
    if (this.isLive(vertex) !== true) return false;
    if (vertex.links) return true;
    const actions = this.actionsOf(vertex);
    if (actions === ASK || actions.some((action) => this.moveOf(vertex, action) === ASK)) return false;
    vertex.links = actions.map((action) => vertex.moves[action] as Vertex);
    return true;
  }

  /** Later vertices get new numbers, so what has been listed can still be weighed. */
  forgetIfFull(): boolean {
    if (this.nodes.length < STAGE_LIMITS.states) return false;
    this.assertUnchanged();
    [this.index, this.nodes] = [new StateIndex(GRAPH_LIMITS), []];
    this.moves.clear();
    return true;
  }

  assertUnchanged(): void {
    this.index.assertUnchanged(this.stepper.model.source);
  }

  private numbersOf(actions: readonly unknown[]): number[] {
    if (actions.every((action) => !isRecord(action))) return actions.map((action) => this.numberOf(action));
    const count = countActions(actions);
    if (count > STAGE_LIMITS.states) throw new NoStages("a state has too many actions");
    const pick = actionPicker(actions);
    return Array.from({ length: count }, (_, place) => this.numberOf(pick(place)));
  }

  private numberOf(action: unknown): number {
    if (typeof action === "object") {
      this.assertBlind(action);
      return this.actionIndex.add(action);
    }
    let number = this.simpleActions.get(action);
    if (number === undefined) {
      number = this.actionIndex.add(action);
      this.simpleActions.set(action, number);
    }
    return number;
  }

  /** Moves that lead to the same nodes share a vertex, as when the same dice are kept from different rolls. */
  private listMove(node: Vertex, action: number, standIn: unknown): Answer<Vertex> {
    const { stepper, field } = this;
    const outcomes = new Map<Vertex, number>();
    let turns = 0;
    const lister = new MoveLister(
      stepper,
      STAGE_LIMITS,
      (step, chance, gone) => {
        const { state } = step;
        if (!isRecord(state) || state[field] !== standIn || gains(step)) throw ASK;
        const next = this.nodeOf(state, gone);
        outcomes.set(next, (outcomes.get(next) ?? 0) + chance);
        turns += chance * stepper.turnsOf(step);
      },
      this.onDeal,
    );
    lister.begin(stepper.play(this.actionAt(action)), "game", node.gone);
    lister.finish();
    if (lister.leftOut > 0) return ASK;
    const [links, chances] = [[...outcomes.keys()], [...outcomes.values()]];
    const key = `${turns} ${links.map(({ id }) => id)} ${chances}`;
    if (!this.moves.has(key)) this.moves.set(key, Object.assign(this.newVertex(), { links, chances, turns }));
    return this.moves.get(key) as Vertex;
  }

  /** Data that is to be kept must not rest on a look into a stand-in, or hold one. */
  private assertBlind(data: unknown): void {
    if (this.hasLooked === undefined) return;
    hashData(data);
    if (this.hasLooked) throw ASK;
  }

  /**
   * Asks with a stand-in for the stage. Whatever is thrown will be thrown again when the real stage is asked about.
   * Each question gets a stand-in of its own, so that a game's cache cannot hide a look.
   */
  private withStandIn<Value>(node: Vertex, ask: (state: Fields) => Value): Answer<Value> {
    const noting =
      (_: object, trap: keyof typeof Reflect) =>
      (_target: object, ...rest: unknown[]): unknown => {
        if (this.hasLooked === false) this.hasLooked = true;
        return Reflect.apply(Reflect[trap], undefined, [{ ...this.stage }, ...rest]);
      };
    // Node's inspect() goes past a proxy, to its target.
    const shown = { [Symbol.for("nodejs.util.inspect.custom")]: noting({}, "ownKeys") };
    const { inspector } = this.stepper.watch;
    const { allowance } = inspector;
    inspector.allowance = 0;
    this.hasLooked = false;
    try {
      const answer = ask(this.enter(node, new Proxy(shown, new Proxy({}, { get: noting }))));
      return this.hasLooked ? ASK : answer;
    } catch {
      return ASK;
    } finally {
      this.hasLooked = undefined;
      inspector.allowance = allowance;
      this.stepper.watch.callee = undefined;
    }
  }
}
