/** Throws an error named "AbortError", as Node's own functions do, with the signal's reason as its cause. */
export function throwIfAborted(signal: AbortSignal | undefined, details: object = {}): void {
  if (signal?.aborted)
    throw Object.assign(new Error("The operation was aborted.", { cause: signal.reason }), {
      name: "AbortError",
      ...details,
    });
}
