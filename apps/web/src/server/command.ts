import { once } from "node:events";
import { Catalog, isFileName } from "@oddsmith/catalog";
import { checkNumber, OddsmithError } from "@oddsmith/engine";
import { printable, readWhole } from "@oddsmith/engine/common";
import { AS_FLAGS, nodeHost, OutFile } from "@oddsmith/node-host";
import { EXIT_INTERRUPTED, interruption, notice, print } from "@oddsmith/terminal";
import { following, readGameFile } from "./game-file.ts";
import { pageOf } from "./page.ts";
import { serve } from "./serve.ts";

export interface WebFlags {
  readonly port?: string;
  readonly out?: string;
}

const MOST_PAGE_BYTES = 3_000_000;

async function writePage(catalog: Catalog, game: string | undefined, name: string): Promise<void> {
  if (!/\.html?$/i.test(name))
    throw new OddsmithError(`--out writes a page, so give it a name such as page.html.`);
  const out = new OutFile(name, "page");
  const file = game !== undefined && isFileName(game) ? readGameFile(game) : undefined;
  if (file) await (await import("./check-program.ts")).checkProgram(file.program, game as string, catalog);
  else if (game !== undefined) await catalog.findGame(game);
  out.assertReplaceable(file?.paths);
  const page = pageOf(file?.program ?? game, false);
  if (Buffer.byteLength(page) >= MOST_PAGE_BYTES)
    throw new OddsmithError(
      `With ${game} inside, the page would be over the limit of 3 MB. Make the game's files smaller.`,
    );
  out.write(page);
  print(`Wrote ${printable(name)}. Open it in a browser, or put it on any static host.\n`);
}

export async function web(game: string | undefined, flags: WebFlags): Promise<void> {
  const catalog = new Catalog(nodeHost({ notify: notice, ...AS_FLAGS }));
  const port = readWhole("--port", flags.port, "8080");
  if (flags.out !== undefined) {
    if (port !== undefined)
      throw new OddsmithError(
        "--out writes a file and serves nothing, so it cannot go with --port. Leave one out.",
      );
    return writePage(catalog, game, flags.out);
  }
  if (port !== undefined) checkNumber("--port", port, { min: 0, max: 65_535, whole: true });
  const isFile = game !== undefined && isFileName(game);
  if (game !== undefined && !isFile) await catalog.findGame(game);
  const signal = interruption();
  const { server, url } = await serve(isFile ? following(game) : () => game, port);
  print(`Oddsmith is at ${url}\n`);
  notice(`Open that in a browser. ${isFile ? `It picks up edits to ${game}. ` : ""}Press Ctrl-C to stop.`);
  if (!signal.aborted) await once(signal, "abort");
  server.close();
  process.exitCode = EXIT_INTERRUPTED;
}
