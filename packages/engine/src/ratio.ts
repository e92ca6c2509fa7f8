/** An exact number as a user typed it. The denominator is positive, and the two share no factor. */
export interface Ratio {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

const DECIMAL = /^([+-]?)(\d{1,3}(?:,\d{3})+|\d+(?:_\d+)*)?(?:\.(\d+))?(?:e([+-]?\d{1,2}))?([kmb])?$/i;
const SUFFIX_ZEROS: Record<string, number> = { k: 3, m: 6, b: 9 };

export function ratio(numerator: bigint, denominator = 1n): Ratio {
  let [a, b] = [numerator < 0n ? -numerator : numerator, denominator];
  while (b > 0n) [a, b] = [b, a % b];
  return { numerator: numerator / a, denominator: denominator / a };
}

/** Reads `0.29`, `5/26`, `1e6`, `1_000`, `1,000`, `10k`, `5M` or `1B`, and nothing looser. */
export function parseRatio(text: string): Ratio | undefined {
  if (text.length > 100) return undefined;
  const fraction = /^(-?\d+)\/(\d*[1-9]\d*)$/.exec(text);
  if (fraction) return ratio(BigInt(fraction[1]), BigInt(fraction[2]));
  const match = DECIMAL.exec(text);
  // "0,125" is a decimal comma, not a hundred and twenty-five.
  if (!match || /^[+-]?0\d*,/.test(text)) return undefined;
  const [, sign, whole = "", decimals = "", exponent = "0", suffix = ""] = match;
  if (whole + decimals === "") return undefined;
  const digits = BigInt(sign + whole.replace(/[,_]/g, "") + decimals);
  const zeros = Number(exponent) + (SUFFIX_ZEROS[suffix.toLowerCase()] ?? 0) - decimals.length;
  return zeros >= 0 ? ratio(digits * 10n ** BigInt(zeros)) : ratio(digits, 10n ** BigInt(-zeros));
}

/** The whole number that the text spells, if it spells one. */
export function parseWhole(text: string): number | undefined {
  const value = parseRatio(text);
  return value?.denominator === 1n ? Number(value.numerator) : undefined;
}

export function ratioValue({ numerator, denominator }: Ratio): number {
  return Number(numerator) / Number(denominator);
}

/** The one spelling of a number: a decimal where that is exact, else a fraction. */
export function ratioText({ numerator, denominator }: Ratio): string {
  for (let places = 0; places <= 30; places++) {
    const scale = 10n ** BigInt(places);
    if (scale % denominator === 0n) return decimalText((numerator * scale) / denominator, places);
  }
  return `${numerator}/${denominator}`;
}

/** Spells `units` × 10^-places, with no trailing zeros. */
export function decimalText(units: bigint, places: number): string {
  if (places === 0) return String(units);
  const digits = String(units < 0n ? -units : units).padStart(places + 1, "0");
  const text = `${digits.slice(0, -places)}.${digits.slice(-places)}`.replace(/\.?0*$/, "");
  return units < 0n ? `-${text}` : text;
}

/** The least common multiple. It is NaN if either is. */
export function lcm(a: number, b: number): number {
  return (a / commonDivisor(a, b)) * b;
}

export function commonDivisor(a: number, b: number): number {
  let [x, y] = [a, b];
  while (y > 0) [x, y] = [y, x % y];
  return x;
}

/** The denominator of the simple fraction that a number above 0 is, to within rounding, by continued fractions. */
export function denominatorOf(value: number, most: number): number {
  let [before, denominator, rest] = [0, 1, value];
  while (denominator <= most) {
    const numerator = value * denominator;
    if (Math.abs(numerator - Math.round(numerator)) <= 1e-14 * numerator) return denominator;
    rest = 1 / (rest - Math.floor(rest));
    [before, denominator] = [denominator, Math.floor(rest) * denominator + before];
  }
  return Infinity;
}
