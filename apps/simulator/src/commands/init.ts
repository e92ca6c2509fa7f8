import { readFileSync, writeFileSync } from "node:fs";
import { OddsmithError } from "@oddsmith/engine";
import { printable } from "@oddsmith/engine/common";
import { causeOf, print } from "@oddsmith/terminal";

/** Relative to the bundle, which lies in dist/. */
const TEMPLATE = new URL("../examples/starter.ts", import.meta.url);

export function init(file: string): void {
  if (!/\.ts$/i.test(file))
    throw new OddsmithError(
      `The starter game is TypeScript. Give a name that ends in .ts, such as ${file.replace(/\.\w*$/, "")}.ts.`,
    );
  try {
    writeFileSync(file, readFileSync(TEMPLATE), { flag: "wx" });
  } catch (error) {
    const cause =
      (error as NodeJS.ErrnoException).code === "EEXIST"
        ? "it already exists, and is left as it is"
        : causeOf(error);
    throw new OddsmithError(
      `Cannot create ${file}: ${cause}. Give another name, as in "oddsmith init my-game.ts".`,
    );
  }
  const path = printable(/^[\w./\\:-]+$/.test(file) ? file : `"${file}"`);
  print(
    `Wrote ${path}. Try it:\n  oddsmith play ${path} --hints\n  oddsmith simulate ${path}\n  oddsmith solve ${path} --policy\n`,
  );
}
