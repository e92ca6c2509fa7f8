// Lists one stage, from the position at which it begins to its exits: the steps that change the stage or gain
// something, and the ends of the game. The part that is the same in every stage is listed once for each beginning.

import type { Chance } from "@oddsmith/engine";
import { type Drawer, isRecord, isTooLarge, Pace, type Step, type Stepper, sameData } from "@oddsmith/engine";
import { show } from "@oddsmith/engine/common";
import { MoveLister } from "../move-lister.ts";
import { holds, outcomesOf } from "./identity.ts";
import { Program } from "./program.ts";
import { ASK, type Fields, gains, NoStages, STAGE_LIMITS, StageGraph, type Vertex } from "./stage-graph.ts";

const NOTHING = new Program();

/** A move that has been asked for in one stage. Without a node it is the start, and without an action the strategy's coin. */
interface Move {
  readonly node: Vertex | undefined;
  readonly action: number | undefined;
  readonly links: Vertex[];
  readonly chances: number[];
  turns: number;
  /** The stages that it leads to when it is asked for again. */
  again?: Set<unknown>;
}

export interface Exit {
  /** Undefined for the end of a game within the stage. */
  readonly move: Move | undefined;
  readonly vertex: number;
  readonly step: Step<unknown>;
  readonly gone: string;
  /** Of the position that it leads to, once that is solved. */
  record: number;
}

export class Listing {
  root = 0;
  /** What has been asked for this stage. It is weighed before `shared`, which may lead into it. */
  readonly own = new Program();
  shared = NOTHING;
  exits: Exit[] = [];
  /** The most chance that a draw leaves out. */
  leftOut = 0;
  /** Whether a state or an action within the stage holds it a second time. */
  isAliased = false;
}

/** All that a node leads to in every stage, up to the nodes that must be asked about. */
interface Shared {
  readonly program: Program;
  readonly frontier: Vertex[];
}

/** A node and a move each count as one. It keeps the search within the call stack. */
const MOST_DEPTH = 1000;
/** Leaves the search of a stage from any depth, so that its caller can pause. */
const PAUSE = Symbol("pause");
const MOST_SHARED = 1000;

const drawerOf = ({ node, action }: Move): Drawer => (node && action === undefined ? "strategy" : "game");

export class StageLister {
  readonly graph: StageGraph;
  private readonly stepper: Stepper;
  private readonly shared = new Map<Vertex, Shared>();
  /** Vertices that every listing uses again, for its exits and for the moves that it asks about. */
  private readonly spare: Vertex[] = [];
  private spareUsed = 0;
  /** A vertex with this mark is being searched, and one with the next is done. */
  private mark = 0;
  private listing = new Listing();
  private lister: MoveLister | undefined;
  /** The move that the lister is filling. */
  private move: Move = { node: undefined, action: undefined, links: [], chances: [], turns: 0 };

  constructor(stepper: Stepper, isPlayed: boolean) {
    this.stepper = stepper;
    const pace = new Pace();
    this.graph = new StageGraph(stepper, isPlayed, () => {
      if (pace.isDue()) throw PAUSE;
    });
  }

  /** Lets go of what earlier stages have shared, once that is much. Returns whether it has. Call it between stages. */
  makeRoom(): boolean {
    const hasForgotten = this.graph.forgetIfFull();
    if (hasForgotten) this.shared.clear();
    return hasForgotten;
  }

  /** `state` is a live one, or undefined before the start. Returns false if it has paused, and must be called again. */
  list(state: unknown, gone: string, listing: Listing): boolean {
    const { graph, stepper } = this;
    this.listing = listing;
    this.spareUsed = 0;
    this.lister = new MoveLister(stepper, STAGE_LIMITS, this.onStep, graph.onDeal);
    listing.isAliased = false;
    listing.own.clear();
    listing.shared = NOTHING;
    listing.exits = [];
    try {
      if (state === undefined) listing.root = this.askMove(undefined, undefined, 0).id;
      else {
        const stage = isRecord(state) ? state[graph.field] : undefined;
        if (!isRecord(stage))
          throw new NoStages(`${show(graph.field)} is no record in the state ${show(state)}`);
        graph.stage = stage;
        this.noteAliases(state as Fields);
        const root = graph.nodeOf(state as Fields, gone);
        const { program, frontier } = this.sharedFrom(root);
        this.mark += 2;
        for (const node of frontier) this.visit(node, 0);
        listing.root = root.id;
        listing.shared = program;
      }
    } catch (error) {
      if (error === PAUSE) return false;
      throw isTooLarge(error) ? new NoStages(`within one stage ${error.message}`) : error;
    }
    listing.leftOut = this.lister.leftOut;
    return true;
  }

  private sharedFrom(root: Vertex): Shared {
    const known = this.shared.get(root);
    if (known) return known;
    const shared: Shared = { program: new Program(), frontier: [] };
    const search = (vertex: Vertex, depth: number): void => {
      if (!this.opens(vertex, depth)) return;
      if (this.graph.isFixed(vertex)) {
        for (const link of vertex.links as Vertex[]) search(link, depth + 1);
        shared.program.add(vertex.id, vertex.links as Vertex[], vertex.chances, vertex.turns);
      } else shared.frontier.push(vertex);
      vertex.mark++;
    };
    this.mark += 2;
    search(root, 0);
    if (this.shared.size === MOST_SHARED) this.shared.clear();
    this.shared.set(root, shared);
    return shared;
  }

  /** Begins to search a vertex, unless that has been done. */
  private opens(vertex: Vertex, depth: number): boolean {
    if (vertex.mark === this.mark + 1) return false;
    if (vertex.mark === this.mark) throw new NoStages("a game can come back to a state");
    if (depth > MOST_DEPTH) throw new NoStages(`a stage can last more than ${MOST_DEPTH / 2} steps`);
    vertex.mark = this.mark;
    return true;
  }

  private visit(vertex: Vertex, depth: number): void {
    if (!this.opens(vertex, depth)) return;
    const { links } = vertex;
    if (links === undefined) this.askNode(vertex, depth);
    else {
      for (let link = 0; link < links.length; link++) this.visit(links[link], depth + 1);
      this.listing.own.add(vertex.id, links, vertex.chances, vertex.turns);
    }
    vertex.mark++;
  }

  private askNode(node: Vertex, depth: number): void {
    const { graph, stepper } = this;
    const isLive = graph.isLive(node);
    if (isLive !== true) {
      const state = graph.enter(node);
      if (isLive === false || stepper.resultOf(state) !== undefined) {
        this.listing.exits.push({
          move: undefined,
          vertex: node.id,
          step: { state },
          gone: node.gone,
          record: -1,
        });
        return;
      }
    }
    let actions: ReturnType<StageGraph["actionsOf"]> | undefined = graph.actionsOf(node);
    if (actions === ASK) {
      graph.enter(node);
      actions = graph.askActions(node);
      for (const action of actions ?? [])
        this.listing.isAliased ||= holds(graph.actionAt(action), graph.stage);
    }
    const moves: Vertex[] = [];
    if (actions === undefined) moves.push(this.askMove(node, undefined, depth));
    for (const action of actions ?? []) {
      const move = graph.moveOf(node, action);
      if (move !== ASK) {
        if (move.mark !== this.mark + 1) this.visit(move, depth + 1);
        moves.push(move);
        continue;
      }
      moves.push(this.askMove(node, action, depth));
    }
    this.listing.own.add(node.id, moves);
  }

  /** Whether the stage that an exit leads to is an object that outlives its step. `stage` is the one that it leaves. */
  isReused({ move, step }: Exit, stage: unknown): boolean {
    if (move === undefined) return false;
    const stageAfter = ({ state }: Step<unknown>): unknown =>
      isRecord(state) ? state[this.graph.field] : undefined;
    move.again ??= new Set(
      outcomesOf(this.stepper, this.chanceOf(move, stage), drawerOf(move), move.node?.gone ?? "").map(
        ([own]) => stageAfter(own),
      ),
    );
    return move.again.has(stageAfter(step));
  }

  private chanceOf({ node, action }: Move, stage: unknown): Chance<unknown> {
    const { graph, stepper } = this;
    if (node === undefined) return stepper.start();
    graph.enter(node, stage);
    return action === undefined ? stepper.choose() : stepper.play(graph.actionAt(action));
  }

  private noteAliases(state: Fields): void {
    const { field, stage } = this.graph;
    for (const name in state) this.listing.isAliased ||= name !== field && holds(state[name], stage);
  }

  private askMove(node: Vertex | undefined, action: number | undefined, depth: number): Vertex {
    const lister = this.lister as MoveLister;
    this.move = { node, action, links: [], chances: [], turns: 0 };
    const { move } = this;
    lister.begin(this.chanceOf(move, this.graph.stage), drawerOf(move), node?.gone ?? "");
    lister.finish();
    for (const link of move.links) if (link.state !== undefined) this.visit(link, depth + 2);
    const vertex = this.spareVertex();
    this.listing.own.add(vertex.id, move.links, move.chances, move.turns);
    return vertex;
  }

  private readonly onStep = (step: Step<unknown>, chance: number, gone: string): void => {
    const { graph, stepper, move } = this;
    const { state } = step;
    const stays =
      stepper.state !== undefined &&
      !gains(step) &&
      isRecord(state) &&
      sameData(state[graph.field], graph.stage);
    if (stays) this.noteAliases(state);
    const vertex = stays ? graph.nodeOf(state, gone) : this.spareVertex();
    if (!stays) this.listing.exits.push({ move, vertex: vertex.id, step, gone, record: -1 });
    move.links.push(vertex);
    move.chances.push(chance);
    move.turns += chance * stepper.turnsOf(step);
  };

  private spareVertex(): Vertex {
    this.spare[this.spareUsed] ??= this.graph.newVertex();
    return this.spare[this.spareUsed++];
  }
}
