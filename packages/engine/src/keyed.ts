/** Where a game that is one function has got to. */
export interface Whereabouts {
  readonly place: { readonly file: string; readonly line: number } | undefined;
  readonly moves: readonly unknown[];
}

/** A variable of a state. Its `key` is the same for equal values. */
export interface Part {
  readonly name: string;
  /** With its line, for a message. */
  readonly label: string;
  readonly value: unknown;
  readonly key: string;
}

/**
 * A state of the engine's own making. It is compared by a 128-bit digest alone, which means nothing to another thread. Among a
 * billion states, two share one with a chance of about 1e-21.
 */
export abstract class Keyed {
  declare readonly a: number;
  declare readonly b: number;
  declare readonly c: number;
  declare readonly d: number;

  constructor(digest: Int32Array) {
    this.a = digest[0];
    this.b = digest[1];
    this.c = digest[2];
    this.d = digest[3];
  }

  get key(): string {
    return `${this.a} ${this.b} ${this.c} ${this.d}`;
  }

  equals(other: Keyed): boolean {
    return this.a === other.a && this.b === other.b && this.c === other.c && this.d === other.d;
  }

  toJSON(): string {
    return this.key;
  }

  /** About how many 8-byte words it takes. */
  abstract get words(): number;

  /** Lets go of what can be worked out again, and returns the words that this frees. */
  abstract release(): number;

  abstract parts(): Part[];

  /** Given what a user's function threw in this state, the place is that of the throw. */
  abstract whereabouts(thrown?: unknown): Whereabouts;
}
