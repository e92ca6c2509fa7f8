// The two kinds of number that cycles are solved in. Doubles serve nearly always. Wide floats serve where a
// chance is too small for a double, or where two choices differ by less than a double can show.

export interface Arithmetic<Value> {
  readonly of: (value: number) => Value;
  readonly toNumber: (value: Value) => number;
  readonly plus: (a: Value, b: Value) => Value;
  readonly times: (a: Value, b: Value) => Value;
  readonly over: (a: Value, b: Value) => Value;
  /** Whether a product has been so small that it may have lost digits. */
  readonly hasUnderflowed?: boolean;
}

/** A number for each node of a graph. */
export type Vector<Value> = { [node: number]: Value };

export function doubles(): Arithmetic<number> {
  const arithmetic = {
    hasUnderflowed: false,
    of: (value: number) => value,
    toNumber: (value: number) => value,
    plus: (a: number, b: number) => a + b,
    times: (a: number, b: number) => {
      const product = a * b;
      if (product < 1e-290 && product > -1e-290 && a !== 0 && b !== 0) arithmetic.hasUnderflowed = true;
      return product;
    },
    over: (a: number, b: number) => a / b,
  };
  return arithmetic;
}

/** `digits` × 2^`exponent`, where `digits` is 0 or has exactly as many bits as its arithmetic keeps. */
export interface Wide {
  readonly digits: bigint;
  readonly exponent: number;
}

export interface WideArithmetic extends Arithmetic<Wide> {
  readonly minus: (a: Wide, b: Wide) => Wide;
  /** The logarithm to base 2 of the absolute value, to within 1. It is -Infinity for 0. */
  readonly log2: (value: Wide) => number;
}

const ZERO: Wide = { digits: 0n, exponent: 0 };
/** An overflowed double stays far too large for one, whatever chance it is multiplied by. */
const INFINITE_EXPONENT = 1e9;
const double = new DataView(new ArrayBuffer(8));

export function absolute({ digits, exponent }: Wide): Wide {
  return { digits: digits < 0n ? -digits : digits, exponent };
}

function bitLength(digits: bigint): number {
  const hex = (digits < 0n ? -digits : digits).toString(16);
  return 4 * hex.length - (Math.clz32(Number.parseInt(hex[0], 16)) - 28);
}

/** Binary floating point with `bits` digits, at least 64, and no limit on the exponent. */
export function wideArithmetic(bits: number): WideArithmetic {
  const rounded = (digits: bigint, exponent: number): Wide => {
    if (digits === 0n) return ZERO;
    const excess = bitLength(digits) - bits;
    return { digits: digits >> BigInt(excess), exponent: exponent + excess };
  };
  const plus = (a: Wide, b: Wide): Wide => {
    if (a.digits === 0n || b.digits === 0n) return a.digits === 0n ? b : a;
    const gap = a.exponent - b.exponent;
    if (gap < 0) return plus(b, a);
    return gap > bits ? a : rounded((a.digits << BigInt(gap)) + b.digits, b.exponent);
  };
  return {
    of: (value) => {
      if (!Number.isFinite(value)) return rounded(value < 0 ? -1n : 1n, INFINITE_EXPONENT);
      double.setFloat64(0, Math.abs(value));
      const biased = double.getUint16(0) >> 4;
      const digits = BigInt.asUintN(52, double.getBigUint64(0)) + (biased === 0 ? 0n : 1n << 52n);
      return rounded(value < 0 ? -digits : digits, Math.max(biased, 1) - 1075);
    },
    toNumber: ({ digits, exponent }) => {
      const power = exponent + bits - 64;
      // The power is applied in halves, since it may be out of range where the result is not.
      return digits === 0n
        ? 0
        : Number(digits >> BigInt(bits - 64)) * 2 ** (power >> 1) * 2 ** (power - (power >> 1));
    },
    plus,
    minus: (a, b) => plus(a, { digits: -b.digits, exponent: b.exponent }),
    times: (a, b) => rounded(a.digits * b.digits, a.exponent + b.exponent),
    over: (a, b) => rounded((a.digits << BigInt(bits)) / b.digits, a.exponent - b.exponent - bits),
    log2: ({ digits, exponent }) => (digits === 0n ? -Infinity : exponent + bits),
  };
}
