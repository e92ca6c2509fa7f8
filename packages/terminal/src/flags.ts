import { OddsmithError } from "@oddsmith/engine";
import { groupBy, show } from "@oddsmith/engine/common";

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
