// Compiling a large bundle takes longer than a million games do, so the build saves its bytecode. Any other Node
// than the build's simply compiles it.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";

/** Runs a bundle that is one function, and returns what it exports. */
export function runBundle(name: string): unknown {
  const filename = join(__dirname, `${name}.js`);
  // V8 takes bytecode only under the flags that made it, and the child process has one of its own, in all its threads.
  const flags = process.env.ODDSMITH_CHILD === String(process.pid) ? "child" : "plain";
  const maker = [process.version, process.platform, process.arch, flags].join("-");
  const bytecode = join(__dirname, `${name}-${maker}.bytecode`);
  const script = new Script(readFileSync(filename, "utf8"), {
    filename,
    cachedData: existsSync(bytecode) ? readFileSync(bytecode) : undefined,
  });
  if (process.env.ODDSMITH_SAVE_BYTECODE?.includes(name))
    process.on("exit", () => writeFileSync(bytecode, script.createCachedData()));

  const module = { exports: {} };
  // A script cannot import an ES module by itself, so it is lent a way to.
  script.runInThisContext()(
    module,
    createRequire(filename),
    pathToFileURL(filename).href,
    (path: string) => import(path),
  );
  return module.exports;
}
