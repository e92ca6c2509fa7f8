import { LIMITS, OddsmithError } from "@oddsmith/engine";
import { grouped, parseRatio, type Ratio, ratio, ratioValue, show } from "@oddsmith/engine/common";

export function checkRowCount(count: number | bigint): void {
  if (count <= LIMITS.rowsPerRun) return;
  throw new OddsmithError(
    `That makes ${grouped(String(count))} combinations or more, over the limit of ${grouped(LIMITS.rowsPerRun)} a run. Use a narrower sweep or a larger step.`,
  );
}

/** The values of `N`, `FROM..TO` or `FROM..TO:STEP`. The arithmetic is exact, so `0.1..0.3:0.1` ends at 0.3. */
export function expandSweep(text: string, what: string): Ratio[] {
  const wrong = (fix: string): OddsmithError => new OddsmithError(`${what} cannot be ${show(text)}. ${fix}`);
  const [, ...parts] = /^(.+?)\.\.([^:.][^:]*)(?::(.*))?$/.exec(text) ?? ["", text, text];
  const [from, to, step] = [parts[0], parts[1], parts[2] ?? "1"].map(parseRatio);
  if (!from || !to || !step)
    throw wrong("Give a number such as 40, 0.5 or 3/2, or a sweep: FROM..TO or FROM..TO:STEP.");

  const denominator = from.denominator * to.denominator * step.denominator;
  const [first, last, stride] = [from, to, step].map(
    (value) => (value.numerator * denominator) / value.denominator,
  );
  if (last < first) throw wrong("Put the lower number first.");
  if (stride <= 0n) throw wrong("Give a step above 0.");
  if (parts[2] === undefined && (last - first) % stride !== 0n)
    throw wrong(`Add a step, as in ${text}:0.05.`);
  const count = (last - first) / stride + 1n;
  checkRowCount(count);
  return Array.from({ length: Number(count) }, (_, place) =>
    ratio(first + BigInt(place) * stride, denominator),
  );
}

/** The values that a text would be if its commas parted them. "1,000" has no such reading, since nobody writes 000. */
function asList(text: string, fits: (value: number) => boolean): string[] | undefined {
  const parts = text.split(",");
  const isValue = (part: string): boolean =>
    /^-?(0|[1-9]\d*)(\D|$)/.test(part) &&
    part
      .split(/\.\.|:/)
      .map(parseRatio)
      .every((end, place, [from]) => {
        if (!(end && from)) return false;
        return place === 2 || (fits(ratioValue(end)) && ratioValue(end) >= ratioValue(from));
      });
  return parts.length > 1 && parts.every(isValue) ? parts : undefined;
}

/** Refuses "100,200" where it may be one number or two values. `fits` tells what a value may be. */
export function assertOneReading(
  text: string,
  what: string,
  fits: (value: number) => boolean,
  spell: (values: readonly string[]) => string,
): void {
  const values = asList(text, fits);
  if (values === undefined) return;
  const isNumber = text.split(/\.\.|:/).every((part) => parseRatio(part));
  const asOne = isNumber ? `For one number, write ${spell([values.join("")])}. ` : "";
  throw new OddsmithError(
    `${what} cannot be ${show(text)}${isNumber ? ", which reads in two ways" : ""}. ${asOne}For ${values.length} values, write ${spell(values)}.`,
  );
}
