// What the browser keeps between visits. A browser may refuse to keep anything, and the app then works without.
import { useEffect, useState } from "preact/hooks";

const OPEN = "oddsmith-open";

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Whether this tab's last page ended without closing, as when a game takes all the memory. */
export const hasCrashed = Boolean(attempt(() => sessionStorage.getItem(OPEN)));
addEventListener("pageshow", () => attempt(() => sessionStorage.setItem(OPEN, "yes")));
addEventListener("pagehide", () => attempt(() => sessionStorage.removeItem(OPEN)));

export interface Stored {
  readonly text: string | undefined;
  /** False once the browser has refused to keep it. */
  readonly isKept: boolean;
  write(text: string): void;
}

/** It follows what other tabs write. */
export function useStored(name: string): Stored {
  const key = `oddsmith-${name}`;
  const [stored, setStored] = useState(() => ({
    text: attempt(() => localStorage.getItem(key)) ?? undefined,
    isKept: true,
  }));
  useEffect(() => {
    const follow = ({ key: changed, newValue }: StorageEvent): void => {
      if (changed === key && newValue !== null) setStored({ text: newValue, isKept: true });
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [key]);
  const write = (text: string): void => {
    const isKept = attempt(() => {
      localStorage.setItem(key, text);
      return true;
    });
    setStored({ text, isKept: Boolean(isKept) });
  };
  return { ...stored, write };
}
