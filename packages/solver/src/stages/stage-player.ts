// Plays by the values between stages. The choices within a stage are found again when a game first comes to it.
import {
  actionPicker,
  countActions,
  type Model,
  type Objective,
  Pace,
  Random,
  type Stepper,
  type Work,
} from "@oddsmith/engine";
import { uncheckedStepper, type Worth } from "../policy/policy.ts";
import { digestOf } from "../records/digest.ts";
import { FIELD } from "../records/records.ts";
import type { Fields, Vertex } from "./stage-graph.ts";
import { Listing, StageLister } from "./stage-lister.ts";
import { StageWeigher } from "./stage-weigher.ts";

/** For each node that has a choice, in the order in which they were met, the best action's place plus 1, or 0. */
type Choices = Uint8Array | Int32Array;

/** The choices that are kept take up to twice this many bytes. */
const BYTES_KEPT = 80e6;
const BYTES_PER_STAGE = 500;
const MOST_BEGINNINGS = 8;
/** A few seconds' work. A game of fewer stages is checked whole. */
const STAGES_CHECKED = 20_000;

interface Values {
  readonly doubles: Float64Array;
  /** The word at which a position's record begins, or -1. */
  readonly find: (state: unknown, gone: string) => number;
}

export class StagePlayer {
  private readonly records: Values;
  private readonly misfit: (state: unknown) => Error;
  private readonly stepper: Stepper;
  private readonly lister: StageLister;
  private readonly weigher: StageWeigher;
  private readonly listing = new Listing();
  /** Nodes at which some stage has begun. Listing from there finds all of a stage's choices at once. */
  private readonly beginnings = new Set<Vertex>();
  /** By a node's id, its place in `Choices`. */
  private places: number[] = [];
  private placesUsed = 0;
  /** By a stage's digest. When the recent ones fill their share, the older ones go. */
  private recent = new Map<string, Choices>();
  private older = new Map<string, Choices>();
  private bytes = 0;
  private latest: { stage?: unknown; key: string } = { key: "" };

  constructor(model: Model, objective: Objective, records: Values, misfit: (state: unknown) => Error) {
    this.records = records;
    this.misfit = misfit;
    this.stepper = uncheckedStepper(model);
    this.lister = new StageLister(this.stepper, false);
    this.weigher = new StageWeigher(this.lister.graph, objective);
  }

  worthOf(state: unknown, gone: string): Worth {
    const { doubles } = this.records;
    const record = this.records.find(state, gone);
    if (record < 0) return this.solve(state, gone);
    const [winRate, points, size] = [FIELD.winRate, FIELD.points, FIELD.size].map(
      (field) => doubles[record + field],
    );
    return { winRate, points, size };
  }

  bestAction(state: unknown, gone: string): unknown {
    const { graph } = this.lister;
    if (this.lister.makeRoom())
      [this.recent, this.older, this.places, this.placesUsed] = [new Map(), new Map(), [], 0];
    const given = (state as Fields)[graph.field];
    const node = graph.nodeOf(state as Fields, gone);
    if (this.latest.stage !== given) this.latest = { stage: given, key: keyOf(given) };
    const { key } = this.latest;
    let choices = this.recent.get(key) ?? this.older.get(key) ?? this.choicesIn(given);
    const actions = this.stepper.actionsIn(state);
    if (countActions(actions, 2) > 1 && !choices[this.places[node.id]])
      choices = this.withChoices(choices, state, gone);
    if (this.recent.get(key) !== choices) this.keep(key, choices);
    return actionPicker(actions)((choices[this.places[node.id]] || 1) - 1);
  }

  /** Goes down seeded paths from the start, each of which ends at a stage that has been checked. */
  *check(): Work<void> {
    const random = new Random("check");
    const waiting: { state: unknown; gone: string }[] = [{ state: undefined, gone: "" }];
    const [seen, pace] = [new Set<number>(), new Pace()];
    for (let checked = 0, fresh = 1; waiting.length > 0 && checked < STAGES_CHECKED; checked++) {
      const place = waiting.length - 1 - random.below(fresh || waiting.length);
      const { state, gone } = waiting[place];
      waiting.copyWithin(place, waiting.length - 1).pop();
      this.lister.makeRoom();
      this.solve(state, gone);
      const before = waiting.length;
      for (const { step, gone: after, record } of this.listing.exits) {
        const result = this.stepper.resultOf(step.state);
        const { doubles } = this.records;
        if (result === undefined) {
          if (!seen.has(record)) waiting.push({ state: step.state, gone: after });
          seen.add(record);
        } else if (
          doubles[record + FIELD.points] !== result.points ||
          doubles[record + FIELD.winRate] !== +result.won
        )
          throw this.misfit(step.state);
      }
      fresh = waiting.length - before;
      if (pace.isDue()) yield;
    }
  }

  /** All that follow from where the stage can begin. */
  private choicesIn(stage: unknown): Choices {
    let choices: Choices = new Uint8Array(0);
    for (const { state, gone } of [...this.beginnings]) {
      const first = { ...state, [this.lister.graph.field]: stage };
      if (this.records.find(first, gone) >= 0) choices = this.withChoices(choices, first, gone);
    }
    return choices;
  }

  private keep(key: string, choices: Choices): void {
    this.bytes += choices.byteLength + BYTES_PER_STAGE;
    if (this.bytes > BYTES_KEPT) [this.older, this.recent, this.bytes] = [this.recent, new Map(), 0];
    this.recent.set(key, choices);
  }

  private withChoices(known: Choices, state: unknown, gone: string): Choices {
    this.solve(state, gone);
    const found: number[] = [];
    let isSmall = known instanceof Uint8Array;
    this.weigher.eachChoice(this.listing, (node, place) => {
      this.places[node] ??= this.placesUsed++;
      found.push(this.places[node], place + 1);
      isSmall &&= place < 255;
    });
    const places = isSmall ? new Uint8Array(this.placesUsed) : new Int32Array(this.placesUsed);
    places.set(known);
    for (let at = 0; at < found.length; at += 2) places[found[at]] = found[at + 1];
    return places;
  }

  private solve(state: unknown, gone: string): Worth {
    const { lister, listing, records } = this;
    while (!lister.list(state, gone, listing));
    for (const exit of listing.exits) {
      exit.record = records.find(exit.step.state, exit.gone);
      if (exit.record < 0) throw this.misfit(exit.step.state);
    }
    const [{ step, gone: goneThen }] = listing.exits;
    if (this.beginnings.size < MOST_BEGINNINGS && this.stepper.resultOf(step.state) === undefined)
      this.beginnings.add(lister.graph.nodeOf(step.state as Fields, goneThen));
    const own = records.find(state, gone);
    const fits = (found: number, field: number): boolean =>
      own < 0 || Math.abs(found - records.doubles[own + field]) <= 1e-9 * (1 + Math.abs(found));
    // An earlier release's file may have let rounding break a tie, and is played as it was saved.
    for (const allowsForCancelling of [true, false]) {
      const worth = this.weigher.weigh(listing, records.doubles, allowsForCancelling);
      if (fits(worth.points, FIELD.points) && fits(worth.winRate, FIELD.winRate)) return worth;
    }
    throw this.misfit(state);
  }
}

function keyOf(stage: unknown): string {
  return String.fromCharCode(...new Uint16Array(digestOf(stage, "").buffer));
}
