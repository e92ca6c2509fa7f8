// Sums of points are exact decimals, so that they merge in any order to the same digits.
import { decimalText } from "@oddsmith/engine/common";

/** `units` × 10^-places. */
export interface Decimal {
  readonly units: bigint;
  readonly places: number;
}

/** A double counts as the shortest decimal that names it: 0.1 is one tenth. */
export function decimal(value: string | number | bigint): Decimal {
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return { units: BigInt(value), places: 0 };
  const [mantissa, exponent = "0"] = String(value).split("e");
  const [whole, fraction = ""] = mantissa.split(".");
  const places = fraction.length - Number(exponent);
  return {
    units: BigInt(whole + fraction) * 10n ** BigInt(Math.max(0, -places)),
    places: Math.max(0, places),
  };
}

export function plus(a: Decimal, b: Decimal): Decimal {
  if (a.places < b.places) return plus(b, a);
  return { units: a.units + b.units * 10n ** BigInt(a.places - b.places), places: a.places };
}

export function times(a: Decimal, b: Decimal): Decimal {
  return { units: a.units * b.units, places: a.places + b.places };
}

export function textOf({ units, places }: Decimal): string {
  return decimalText(units, places);
}

export function addedText(a: string, b: string): string {
  return textOf(plus(decimal(a), decimal(b)));
}
