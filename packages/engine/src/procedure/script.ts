// A game that is played from a script: the moves that it has made before, in order. Past the script's end, each call is a
// request, and what the game gains is noted.

import { isRecord, ownAction, placeOf } from "../actions.ts";
import { type Draw, type Pairs, PendingDraw, shapeOf, weightedPlace, weightsOf } from "../chance.ts";
import { checkChoice } from "../checks/answers.ts";
import type { Deck, Decks } from "../decks.ts";
import { GainSheet } from "../gains.ts";
import type { By, Observation, Result, SeatedResult } from "../game.ts";
import { copyData, hashData, sameData } from "../plain-data.ts";
import { type Driver, same } from "./driver.ts";

export type Request =
  | { readonly kind: "draw"; readonly draw: Draw<unknown> }
  | {
      readonly kind: "choose";
      readonly actions: readonly unknown[];
      readonly view: unknown;
      readonly seat: number;
    }
  | { readonly kind: "left" | "shuffle"; readonly deck: Deck }
  | { readonly kind: "turn" }
  | { readonly kind: "end"; readonly result: Result | SeatedResult };

/** The move that answers a shuffle, or the end of a turn. */
export const GO_ON = Object.freeze({ goes: "on" });
export const TURN: Request = { kind: "turn" };

/** Plain data that some seats, with a bit for each, are shown. A note is for people alone. */
export interface Shown {
  readonly what: unknown;
  readonly seats: number;
  readonly isNote: boolean;
}

/** What a game has gained and told between two calls. */
export interface Gained {
  reward: number | readonly number[] | undefined;
  turns: number;
  measures: Record<string, number | undefined> | undefined;
  highest: Record<string, number | undefined> | undefined;
  observe: Observation[] | undefined;
  shown: Shown[] | undefined;
}

const nothingYet = (): Gained => ({
  reward: undefined,
  turns: 0,
  measures: undefined,
  highest: undefined,
  observe: undefined,
  shown: undefined,
});

/** Most steps gain nothing, and share this. */
export const NOTHING: Readonly<Gained> = nothingYet();

/** A hash of a request and of what led up to it, which is all that two ways to play a game must agree in. */
export function signatureOf(request: Request, { shown, ...gained }: Gained): number {
  const asked =
    request.kind === "draw"
      ? shapeOf(request.draw)
      : "deck" in request
        ? [request.kind, request.deck.name]
        : request;
  return hashData([asked, gained, shown?.filter(({ isNote }) => !isNote) ?? []]);
}

const requestFor = (draw: Draw<unknown>): Request & { kind: "draw" } => ({ kind: "draw", draw });

const placeInPile = (place: number, { high }: Draw<unknown>): string[] => [`item ${place} of ${high}`];

export const isFromPile = ({ shown }: Draw<unknown>): boolean => shown === placeInPile;

export abstract class Scripted implements Driver {
  readonly seats: number;
  readonly decks: Decks;
  /** How many of the script's moves have been made. */
  at = 0;
  gained = NOTHING;
  /** The latest that a turn has given. */
  score: number | readonly number[] | undefined = undefined;
  keepsNotes = false;
  protected script: unknown[] = [];
  protected isMuted = false;
  private latestNumber = requestFor(new PendingDraw("number", 0, 0, same));
  private latestWeighted = this.latestNumber;
  /** It only checks the measures and the observations. */
  private readonly sheet = new GainSheet();

  constructor({ seats, decks }: Pick<Driver, "seats" | "decks">) {
    this.seats = seats;
    this.decks = decks;
  }

  /** The move for a call past the script's end. */
  protected abstract answer(request: Request): unknown;

  // Many positions wait at the same draw, and share one request for it.
  number(low: number, high: number, isFromPile = false): number | undefined {
    if (this.hasMove) return this.script[this.at++] as number;
    const { draw } = this.latestNumber;
    const shown = isFromPile ? placeInPile : undefined;
    if (draw.low !== low || draw.high !== high || draw.shown !== shown)
      this.latestNumber = requestFor(new PendingDraw("number", low, high, same, { shown }));
    return this.answer(this.latestNumber) as number;
  }

  weighted(pairs: Pairs): number | undefined {
    if (this.hasMove) return this.script[this.at++] as number;
    const weights = weightsOf(pairs);
    if (!sameData(weights, this.latestWeighted.draw.weights))
      this.latestWeighted = requestFor(weightedPlace(weights, same));
    return this.answer(this.latestWeighted) as number;
  }

  dice(count: number, sides: number): number[] | undefined {
    return this.draw(new PendingDraw("dice", 1, sides, same, { count })) as number[];
  }

  draw(draw: Draw<unknown>): unknown {
    const drawn = this.hasMove ? this.script[this.at++] : this.answer(requestFor(draw));
    // The game may sort or change its list of faces or cards.
    return Array.isArray(drawn) && draw.form !== "card" ? [...drawn] : drawn;
  }

  choose(actions: readonly unknown[], view: unknown, seat: number): unknown {
    const action = this.hasMove
      ? this.script[this.at++]
      : this.answer({ kind: "choose", actions, view, seat });
    if (action === undefined) return undefined;
    const place = placeOf(actions, action);
    if (place < 0) checkChoice(actions, action);
    return ownAction(actions[place], action);
  }

  left(deck: Deck): number | undefined {
    return this.moveFor({ kind: "left", deck }) as number;
  }

  shuffle(deck: Deck): void {
    this.moveFor({ kind: "shuffle", deck });
  }

  turn(score: number | readonly number[] | undefined): void {
    if (this.isHeard) {
      this.gaining().turns++;
      this.score = copyData(score) ?? this.score;
    }
    this.moveFor(TURN);
  }

  reward(points: number | readonly number[]): void {
    if (!this.isHeard) return;
    const before = this.gained.reward;
    this.gaining().reward =
      typeof points === "number"
        ? ((before as number) ?? 0) + points
        : points.map((own, seat) => ((before as number[])?.[seat] ?? 0) + own);
  }

  measure(name: string, value: number | boolean | undefined, isHighest: boolean): void {
    this.sheet.placeOf(name, value, isHighest);
    if (!this.isHeard) return;
    const field = isHighest ? "highest" : "measures";
    const all = this.gained[field] ?? {};
    const before = Object.hasOwn(all, name) ? all[name] : undefined;
    const after =
      value === undefined
        ? before
        : isHighest
          ? Math.max(before ?? -Infinity, +value)
          : (before ?? 0) + +value;
    this.gaining()[field] = { ...all, [name]: after };
  }

  observe(name: string, value: number | boolean, by: By | undefined, per: number | undefined): void {
    this.sheet.observed.add(name, value, by, per);
    if (!this.isHeard) return;
    const gained = this.gaining();
    gained.observe ??= [];
    gained.observe.push({ name, value, by, per });
  }

  show(what: unknown, seats: number): void {
    if (this.isHeard) this.tell({ what: copyData(what), seats, isNote: false });
  }

  note(what: unknown, seats: number): void {
    if (this.keepsNotes && this.isHeard)
      this.tell({ what: isRecord(what) ? copyData(what) : String(what), seats, isNote: true });
  }

  private tell(shown: Shown): void {
    const gained = this.gaining();
    gained.shown ??= [];
    gained.shown.push(shown);
  }

  private gaining(): Gained {
    if (this.gained === NOTHING) this.gained = nothingYet();
    return this.gained;
  }

  private get hasMove(): boolean {
    return this.at < this.script.length;
  }

  /** What comes before the script's last move has been counted already. */
  private get isHeard(): boolean {
    return !(this.isMuted || this.hasMove);
  }

  private moveFor(request: Request): unknown {
    return this.hasMove ? this.script[this.at++] : this.answer(request);
  }
}
