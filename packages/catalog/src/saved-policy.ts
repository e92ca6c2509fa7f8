import { type Model, OddsmithError, type Row, type Rules, rulesText, sameData } from "@oddsmith/engine";
import type { PolicyData } from "@oddsmith/solver";

/** A policy, and what it was solved for. */
export interface SavedPolicy extends PolicyData, Pick<Row, "game" | "gameHash" | "rules"> {
  /** Of one that has been read from a file. */
  readonly isVersionOne?: boolean;
  /** Of the data files that a user's game read as it loaded. */
  readonly dataHash?: string;
}

export interface PolicySaver {
  /** Refuses to write over any of these files. */
  readonly check: (inputs: readonly string[]) => void;
  readonly save: (policy: SavedPolicy) => Promise<void>;
}

/** Refuses a policy that was solved for another game or other rules. `name` is its file's. */
export function assertFits(saved: SavedPolicy, name: string, { game, rules, source, host }: Model): void {
  if (saved.game !== game.name)
    throw new OddsmithError(
      `${name} is a policy for another game, ${saved.game}. Use it with that, or solve ${source}.`,
    );
  const changed = Object.keys(saved.rules).filter((rule) => !sameData(saved.rules[rule], rules[rule]));
  if (changed.length === 0) return;
  const under = (values: Rules): string =>
    rulesText(Object.fromEntries(changed.map((rule) => [rule, values[rule] ?? "none"])));
  const settings = changed.map((rule) => host.spell("rule", `${rule}=${saved.rules[rule] ?? "none"}`));
  throw new OddsmithError(
    `${name} is a policy for other rules: ${under(saved.rules)}, not ${under(rules)}. Use it with ${settings.join(" ")}, or solve again.`,
  );
}
