import { type AnyGame, type AnyStrategy, splitStrategy, strategiesOf } from "@oddsmith/engine";
import { type Ratio, ratioText, unknownName } from "@oddsmith/engine/common";
import { expandSweep } from "./sweep.ts";

export const OPTIMAL = "optimal";

export interface NamedStrategy {
  readonly name: string;
  /** Undefined for the solver's `optimal`. */
  readonly strategy: AnyStrategy | undefined;
  /** One for each value of a sweep. */
  readonly values: (Ratio | undefined)[];
}

export function isFileName(name: string): boolean {
  return /\.[cm]?[jt]s$/i.test(name);
}

export function valuesOf(name: string, value: string | undefined): (Ratio | undefined)[] {
  return value === undefined ? [undefined] : expandSweep(value, `The value of ${name}`);
}

export function strategyLabel(name: string, value: Ratio | undefined): string {
  return value ? `${name}:${ratioText(value)}` : name;
}

/** Looks up `name`, `name:value` or `name-value` among a game's own strategies. */
export function findStrategy(game: AnyGame, text: string): NamedStrategy {
  const strategies = strategiesOf(game);
  const dashed = strategies.has(text) ? null : /^([^:]+)-(\d[^:]*)$/.exec(text);
  const { name, value } =
    dashed && strategies.has(dashed[1]) ? { name: dashed[1], value: dashed[2] } : splitStrategy(text);
  if (!strategies.has(name) && name !== OPTIMAL) {
    throw unknownName(
      `${game.name} strategy`,
      name,
      [...new Set([...strategies.keys(), OPTIMAL])],
      ", or give a .ts, .js or .mjs file, or a saved policy as ./FILE",
    );
  }
  return { name, strategy: strategies.get(name), values: valuesOf(name, value) };
}
