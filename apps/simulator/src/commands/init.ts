import { readFileSync, writeFileSync } from "node:fs";
import { OddsmithError } from "@oddsmith/engine";
import { causeOf, printable, unknownName } from "@oddsmith/engine/common";
import { print } from "@oddsmith/terminal";
import { commandHost } from "../host.ts";

export function init(file: string, { from }: { readonly from: string }): void {
  if (commandHost().examples.has(file))
    throw new OddsmithError(`To start from that example, write "oddsmith init ${file}.ts --from ${file}".`);
  const template = commandHost().examples.get(from);
  if (template === undefined) throw unknownName("example", from, [...commandHost().examples.keys()]);
  if (!/\.ts$/i.test(file))
    throw new OddsmithError(
      `The examples are TypeScript. Give a name that ends in .ts, such as ${file.replace(/\.\w*$/, "")}.ts.`,
    );
  try {
    writeFileSync(file, readFileSync(template), { flag: "wx" });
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
