// The `oddsmith` executable. It runs the bundle of main.ts from bytecode that the build has saved, since
// compiling it takes longer than a million games do. Any other Node simply compiles it.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";

function runCommand(): void {
  const filename = join(__dirname, "command.js");
  const bytecode = join(__dirname, `command-${process.version}-${process.platform}-${process.arch}.bytecode`);
  const script = new Script(readFileSync(filename, "utf8"), {
    filename,
    cachedData: existsSync(bytecode) ? readFileSync(bytecode) : undefined,
  });
  if (process.env.ODDSMITH_SAVE_BYTECODE)
    process.on("exit", () => writeFileSync(bytecode, script.createCachedData()));

  // The bundle is one function. A script cannot import an ES module by itself, so it is lent a way to.
  script.runInThisContext()(
    createRequire(filename),
    pathToFileURL(filename).href,
    (path: string) => import(path),
  );
}

const args = process.argv.slice(2);
const runsUsersCode =
  args[0] !== "init" && args.some((arg) => /\.[cm]?[jt]s(:|$)|^--(resume|memory)/i.test(arg));
// Without the child's V8 flags, a large solve of an example can take twice the memory.
const needsChild = runsUsersCode || args[0] === "solve";
// A child would not inherit the descriptor that such a path names.
const namesDescriptor = args.some((arg) => /\/(dev|proc\/self)\/(fd\/|std(out|err))/.test(arg));

if (!needsChild || namesDescriptor) runCommand();
else {
  void import("./supervise.ts").then(({ becomeChild, watchChild }) => {
    if (!process.env.ODDSMITH_SUPERVISED) return watchChild(__filename, args);
    becomeChild();
    runCommand();
  });
}
