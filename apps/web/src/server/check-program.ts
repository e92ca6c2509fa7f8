// Whoever is handed a page cannot mend its game, so that is tried here first, just as the page will run it.

import { type Catalog, planRows } from "@oddsmith/catalog";
import { compile } from "@oddsmith/compiler";
import { rehearse } from "@oddsmith/core";
import {
  assertGame,
  finish,
  modelOf,
  OddsmithError,
  probe,
  type Row,
  randomPlayer,
  resolveRules,
  rowsOfSeating,
  strategiesOf,
} from "@oddsmith/engine";
import { checkTables } from "@oddsmith/play";
import type { Program } from "../protocol.ts";
import { loadProgram } from "../worker/load-program.ts";

const ONLY_IN_NODE = /^(process|Buffer|global|setImmediate|__dirname|__filename|import\.meta(?!\.url$).*)$/;
const TRIAL_GAMES = 20;

/** `path` is that of the program's first file. */
export async function checkProgram(program: Program, path: string, catalog: Catalog): Promise<void> {
  const { host } = catalog;
  const { exported: game, file } = await loadProgram(program, host);
  for (const { name, text, links = {} } of program) {
    const { runs, globals } = compile(name, text, true);
    const missing =
      runs.find((specifier) => specifier !== "oddsmith" && !Object.hasOwn(links, specifier)) ??
      globals.find((global) => ONLY_IN_NODE.test(global));
    if (missing !== undefined)
      throw new OddsmithError(
        `${name} uses "${missing}", which a browser does not have. Use only "oddsmith", local files and standard JavaScript.`,
      );
  }
  assertGame(game, file.name);
  const model = modelOf({ game, source: file.name }, resolveRules(game), host);
  finish(probe({ model, player: randomPlayer(model) }, TRIAL_GAMES, "page"));
  checkTables(model);
  // The page begins with the line-up. Solving could take minutes, and a plain function may need a value from the page's form.
  const isTried = (row: Row): boolean =>
    !row.objective &&
    (game.lineUp !== undefined ||
      rowsOfSeating(row).every(({ strategy }) => typeof strategiesOf(game).get(strategy) !== "function"));
  finish(rehearse(catalog, (await planRows(catalog, { game: path })).filter(isTried)));
}
