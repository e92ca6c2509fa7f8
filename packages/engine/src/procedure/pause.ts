// A position of a game that is one function: the call at which it waits. That is its latest checkpoint, and the moves since. Most
// calls are a checkpoint themselves. Without any, it is all the moves from the start, which is always right and never merges.

import type { Part } from "../keyed.ts";
import { Keyed, type Whereabouts } from "../keyed.ts";
import { dataWords } from "../plain-data.ts";
import type { Checkpoint } from "./checkpoint.ts";
import { GO_ON, type Request } from "./script.ts";

/** The moves of one game that has come to a position, the latest first. */
export interface History {
  readonly move: unknown;
  readonly before: History | undefined;
}

/** From the start, or from an earlier history of the same game. */
export function movesOf(history: History | undefined, since?: History): unknown[] {
  const moves: unknown[] = [];
  for (let own = history; own && own !== since; own = own.before) moves.push(own.move);
  return moves.reverse();
}

/** The draws and actions among them. */
export function withoutPauses(moves: readonly unknown[]): unknown[] {
  return moves.filter((move) => move !== GO_ON);
}

/** Explains the positions of one game. */
interface Explainer {
  partsOf(pause: Pause): Part[];
  readonly locator: { placed(error: unknown, moves: readonly unknown[]): Whereabouts };
}

const WORDS = { ofPause: 28, perSaved: 1.5 };

export class Pause extends Keyed {
  declare readonly request: Request;
  declare checkpoint: Checkpoint | undefined;
  /** Undefined once both have been released. */
  declare since: readonly unknown[] | undefined;
  /** These two are those of the first game that came here. */
  declare readonly history: History | undefined;
  declare readonly score: number | readonly number[] | undefined;
  declare private readonly explainer: Explainer;

  constructor(
    explainer: Explainer,
    digest: Int32Array,
    request: Request,
    checkpoint: Checkpoint | undefined,
    since: readonly unknown[],
    history: History | undefined,
    score: Pause["score"],
  ) {
    super(digest);
    this.explainer = explainer;
    this.request = request;
    this.checkpoint = checkpoint;
    this.since = since;
    this.history = history;
    this.score = score;
  }

  get words(): number {
    const { request, since, checkpoint } = this;
    // Views that follow one another share most of their lists.
    const view = request.kind === "choose" ? dataWords(request.view) / 2 : 0;
    return WORDS.ofPause + view + (since?.length ?? 0) + WORDS.perSaved * (checkpoint?.length ?? 0);
  }

  release(): number {
    const { words } = this;
    this.checkpoint = this.since = undefined;
    return words - this.words;
  }

  parts(): Part[] {
    return this.explainer.partsOf(this);
  }

  whereabouts(thrown?: unknown): Whereabouts {
    return this.explainer.locator.placed(thrown, movesOf(this.history));
  }
}
