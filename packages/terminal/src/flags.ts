import { OddsmithError } from "@oddsmith/engine";
import { groupBy, parseRatio, parseWhole, ratioValue, show } from "@oddsmith/engine/common";

/** The flags that say what to play. */
export interface RuleFlags {
  readonly rule?: string[];
  readonly seat?: string[];
  readonly objective?: string;
}

/** Every value given for each rule, from flags such as "max=45..55". */
export function ruleValues(flags: readonly string[] = []): Record<string, string[]> {
  const pairs = flags.map((flag) => {
    const match = /^([^=]+)=(.*)$/s.exec(flag);
    if (!match)
      throw new OddsmithError(
        `--rule cannot be ${show(flag)}. Write it as NAME=VALUE, such as --rule max=60.`,
      );
    return { name: match[1].trim(), value: match[2].trim() };
  });
  return Object.fromEntries(
    [...groupBy(pairs, ({ name }) => name)].map(([name, given]) => [name, given.map(({ value }) => value)]),
  );
}

export function wholeFlag(flag: string, text: string | undefined, examples: string): number | undefined {
  if (text === undefined) return undefined;
  const value = parseWhole(text);
  if (value === undefined)
    throw new OddsmithError(`${flag} cannot be ${show(text)}. Give a whole number, such as ${examples}.`);
  return value;
}

/** A share, as 0.001 or as 0.1%. */
export function shareFlag(flag: string, text: string | undefined, examples: string): number | undefined {
  if (text === undefined) return undefined;
  const value = parseRatio(text.replace(/%$/, ""));
  if (value === undefined)
    throw new OddsmithError(`${flag} cannot be ${show(text)}. Give a share, such as ${examples}.`);
  return ratioValue({ ...value, denominator: value.denominator * (text.endsWith("%") ? 100n : 1n) });
}
