export const EXIT_INTERRUPTED = 130;

/** Ctrl-C, a request to end, a terminal that closes, and Ctrl-Break on Windows. */
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"];

/** Aborts at the first of those signals, so that a command can save its work before it ends. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  // The listeners stay: under `npm start`, one Ctrl-C arrives from the terminal and again from npm.
  for (const signal of SIGNALS) process.on(signal, () => controller.abort());
  return controller.signal;
}
