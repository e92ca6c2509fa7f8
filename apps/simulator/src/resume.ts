import { Catalog, checkSize, rehearse } from "@oddsmith/core";
import type { OnSolving } from "@oddsmith/engine";
import {
  finish,
  finishInTurns,
  type Host,
  hashesOf,
  OddsmithError,
  type Row,
  rowKey,
  rowOf,
} from "@oddsmith/engine";
import { grouped, show } from "@oddsmith/engine/common";
import type { Run } from "@oddsmith/results";
import { assertPlaysAlike, blockStart, Simulation, samplerVersion } from "@oddsmith/sampler";

function checkCheckpoints({ results, request, checkpoints }: Run, path: string): void {
  const byRow = new Map(
    checkpoints.map((checkpoint) => [rowKey(request.rows[checkpoint.row]), checkpoint.tally?.games ?? 0]),
  );
  for (const result of results) {
    const cut = blockStart(result.games);
    const whole = cut === result.games;
    if (byRow.get(rowKey(result)) === (whole ? undefined : cut) && (whole || result.games === request.games))
      continue;
    throw new OddsmithError(
      `${path} cannot be resumed: its checkpoints do not match its results. Start a new run.`,
    );
  }
}

async function changedExample({ host, code }: Catalog, { request }: Run): Promise<string | undefined> {
  for (const { name, hash } of request.files)
    if (host.examples.has(name) && (await code.load(name)).hash !== hash) return name;
  return undefined;
}

/** Goes on from a saved run. It may be made larger or more precise, never less. */
export async function resumeSimulation(
  host: Host,
  run: Run,
  path: string,
  changes: { games?: number; precision?: number; onSolving: OnSolving },
): Promise<Simulation> {
  const { request } = run;
  const catalog = new Catalog(host);
  if (run.sampler !== samplerVersion(host)) {
    const example = await changedExample(catalog, run);
    const advice = example
      ? `The example ${example} has changed too, so new games cannot be pooled with these. Start a new run`
      : `Its games still count: run the same command with a new seed and --out more.json, and pool the two with "oddsmith report ${path} more.json"`;
    throw new OddsmithError(
      `${path} was made by sampler version ${show(run.sampler)}, and this is "${samplerVersion(host)}", which plays other games. ${advice}. Or resume it with the Oddsmith that made it.`,
    );
  }
  const { games = request.games, precision = request.precision } = changes;
  checkSize(games, precision);
  if (games < request.games)
    throw new OddsmithError(
      `${path} asks for ${grouped(request.games)} games, and a run cannot shrink. Leave out -n, or give a larger one.`,
    );
  if (precision !== request.precision && !((precision as number) < (request.precision ?? 0))) {
    throw new OddsmithError(
      `--precision can only tighten the precision that ${path} was run with (${request.precision ?? "none"}). Leave it out, or start a new run.`,
    );
  }
  checkCheckpoints(run, path);

  if (request.files.length > 0) {
    const { findCopy } = await import("@oddsmith/node-host/find-copy");
    await catalog.code.reload(request.files.map((file) => findCopy(file, path)));
  }
  const rows = request.rows.map((row): Row => {
    if (hashesOf(row).some((hash) => !request.files.some((file) => file.hash === hash))) {
      throw new OddsmithError(
        `${path} cannot be resumed: ${row.game} with ${row.strategy} was passed to the library as code, not as a file. Start a new run.`,
      );
    }
    return rowOf({ ...row, rules: catalog.matchOf(row).model.rules });
  });
  for (const [place, row] of rows.entries())
    if (!row.seat) finish(assertPlaysAlike(catalog, row, request.fingerprints?.[place] ?? []));

  await finishInTurns(rehearse(catalog, rows, request.distribution), host, { onPause: changes.onSolving });
  return new Simulation(
    catalog,
    run.seed,
    { ...request, games, precision, files: catalog.code.storedFiles, rows },
    run,
  );
}
