export const EXIT_INTERRUPTED = 130;

/** Aborts at the first Ctrl-C or SIGTERM, so that a command can save its work before it ends. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  // The listeners stay: under `npm start`, one Ctrl-C arrives from the terminal and again from npm.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => controller.abort());
  return controller.signal;
}
