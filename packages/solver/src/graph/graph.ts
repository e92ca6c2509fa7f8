/** Node n owns the edges from `first[n]` up to `first[n + 1]`. An edge with a negative target leaves the graph. */
export interface Graph {
  readonly first: Int32Array;
  readonly target: Int32Array;
  readonly chance: Float64Array;
}

/** A copy with four times the room. The system commits no memory to the part that stays unwritten. */
export function enlarged<T extends Int32Array | Float64Array>(array: T): T {
  const larger = new (array.constructor as new (length: number) => T)(array.length * 4);
  larger.set(array);
  return larger;
}
