// One strategy file may be named in many ways: s1.ts, ./s1.ts, or as a copy in another folder.
import { type Row, rowsOfSeating, splitStrategy } from "@oddsmith/engine";
import { groupBy } from "@oddsmith/engine/common";

/** Gives each file's content the name that it had first. Call it once for each run, in order, with the rows of that run. */
export function fileNamer(): (rows: readonly Row[]) => <Own extends Row>(row: Own) => Own {
  const firstNames = new Map<string, string[]>();
  return (rows) => {
    const names = new Map<string, string>();
    for (const [hash, own] of groupBy(rows, ({ strategyHash }) => strategyHash)) {
      if (hash === undefined) continue;
      // Two copies that one run has played side by side stay two rows.
      const given = [...new Set(own.map(({ strategy }) => splitStrategy(strategy).name))];
      const known = firstNames.get(hash) ?? [];
      const free = known.filter((name) => !given.includes(name));
      for (const name of given) names.set(hash + name, known.includes(name) ? name : (free.shift() ?? name));
      firstNames.set(hash, [...new Set([...known, ...given.map((name) => names.get(hash + name) ?? name)])]);
    }
    const renamed = ({ strategy, strategyHash = "" }: Row): string => {
      const { name } = splitStrategy(strategy);
      return (names.get(strategyHash + name) ?? name) + strategy.slice(name.length);
    };
    return (row) => ({
      ...row,
      strategy: renamed(row),
      ...(row.seating && { seating: rowsOfSeating(row).map(renamed) }),
    });
  };
}
