import { PROGRAMS, skipsWithout } from "./programs.ts";

export function setup() {
  for (const program of Object.keys(PROGRAMS).filter(skipsWithout))
    console.warn(`${program} was not found, so the tests that need it are skipped.`);
}
