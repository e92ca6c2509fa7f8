// The `oddsmith` executable. It runs the bundle of main.ts, here or in a child process.
import { runBundle } from "./bytecode.ts";

const args = process.argv.slice(2);
const runsUsersCode =
  args[0] !== "init" && args.some((arg) => /\.[cm]?[jt]s(:|$)|^--(resume|memory)/i.test(arg));
// Without the child's V8 flags, a large solve of an example can take twice the memory.
const needsChild = runsUsersCode || args[0] === "solve";
// A child would not inherit the descriptor that such a path names.
const namesDescriptor = args.some((arg) => /\/(dev|proc\/self)\/(fd\/|std(out|err))/.test(arg));

if (!needsChild || namesDescriptor) runBundle("command");
else {
  void import("./supervise.ts").then(({ becomeChild, watchChild }) => {
    if (!process.env.ODDSMITH_SUPERVISED) return watchChild(__filename, args);
    becomeChild();
    runBundle("command");
  });
}
