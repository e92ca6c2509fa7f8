// When JavaScript runs out of memory, V8 prints a native stack trace and aborts, and nothing in that process
// can prevent it. So a solve, or a command that runs a user's code, runs in a child process, which this one watches.
//
// The child's descriptors:
//   1   the real stderr, so that nothing that a user's file writes there lands in the results
//   2   a pipe that receives V8's last words
//   3   the real stderr
//   5   the real stdout

import { spawn } from "node:child_process";
import { writeSync } from "node:fs";
import { Writable } from "node:stream";
import { isatty, WriteStream } from "node:tty";
import { usableMemory } from "@oddsmith/node-host/usable-memory";

const [STDERR, STDOUT] = [3, 5];
/**
 * Once a table has kept some of a game's states, V8 would make all later ones in its old space, where the
 * general loop's garbage costs several times as much.
 */
const V8_FLAGS = ["--no-allocation-site-pretenuring"];
const OUT_OF_MEMORY = /out of memory|invalid (size|table size|array length)|Allocation failed/i;

function writeAll(fd: number, bytes: Uint8Array): Error | undefined {
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(fd, bytes, written);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") return error as Error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
  return undefined;
}

function streamFor(fd: number): Writable {
  const stream = isatty(fd)
    ? new WriteStream(fd)
    : new Writable({ write: (bytes, _encoding, done) => done(writeAll(fd, bytes)) });
  return Object.assign(stream, { fd });
}

export function becomeChild(): void {
  delete process.env.ODDSMITH_SUPERVISED;
  process.env.ODDSMITH_CHILD = String(process.pid);
  Object.defineProperty(process, "stderr", { value: streamFor(STDERR) });
  Object.defineProperty(process, "stdout", { value: streamFor(STDOUT) });
  // The parent was killed outright, which was meant for the whole command.
  process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
  process.channel?.unref();
}

export function watchChild(entry: string, args: string[]): void {
  // With --memory, the solver's budget is the limit, and not V8's.
  const heap = args.some((arg) => arg.startsWith("--memory"))
    ? [`--max-old-space-size=${Math.floor(usableMemory() / 2 ** 20)}`]
    : [];
  const child = spawn(process.execPath, [...V8_FLAGS, ...heap, ...process.execArgv, entry, ...args], {
    stdio: ["inherit", 2, "pipe", 2, "ipc", 1],
    env: { ...process.env, ODDSMITH_SUPERVISED: "1" },
  });
  let lastWords = "";
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    lastWords = (lastWords + text).slice(-100_000);
  });
  // Windows sends these to the child too, and has no way to pass one on but to kill.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"] as const)
    process.on(signal, () => process.platform === "win32" || child.kill(signal));
  child.on("error", ({ message }) => {
    lastWords = `error: Could not start a second Node process (${message}).\n  Close some programs, or raise the limit on processes.\n`;
  });
  child.on("close", (status, signal) => {
    const exhausted = status !== 0 && OUT_OF_MEMORY.test(lastWords);
    process.stderr.on("error", () => {});
    process.stderr.write(
      exhausted
        ? "error: Out of memory. Look in the game or strategy for a list or a state that\n  grows without end, or raise --max-old-space-size in NODE_OPTIONS.\n"
        : lastWords,
    );
    process.exitCode = exhausted || status === null || status < 0 ? 1 : status;
    if (signal && !exhausted) process.removeAllListeners(signal).kill(process.pid, signal);
  });
}
