import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

const TYPES = join("dist", "types");

/** Writes the library's declarations, with imports between workspace packages turned into relative paths. */
export function emitTypes() {
  execFileSync(
    process.execPath,
    ["node_modules/typescript/bin/tsc", "--project", "packages/library", "--noCheck"],
    { stdio: "inherit" },
  );
  for (const name of readdirSync(TYPES, { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".d.ts"),
  )) {
    const path = join(TYPES, name);
    const text = readFileSync(path, "utf8")
      .replace(
        /"@oddsmith\/([\w-]+)(?:\/(\w+))?"/g,
        (_, owner, entry = "index") =>
          `"./${relative(dirname(path), join(TYPES, "packages", owner, "src", `${entry}.ts`)).replaceAll("\\", "/")}"`,
      )
      .replace(/("\.[^"]*)\.ts"/g, '$1.js"');
    writeFileSync(path, text);
  }
}
