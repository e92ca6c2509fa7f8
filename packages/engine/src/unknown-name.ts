import { distance as editDistance } from "fastest-levenshtein";
import { OddsmithError } from "./errors.ts";
import { listed, show } from "./text.ts";

/** The error for a name that is not among `known`, with the nearest one where it looks like a slip. */
export function unknownName(kind: string, name: string, known: readonly string[], more = ""): OddsmithError {
  const typed = name.toLowerCase().slice(0, 100);
  const [nearest] = known
    .map((candidate) => ({ candidate, distance: editDistance(typed, candidate.toLowerCase()) }))
    .filter(
      ({ candidate, distance }) =>
        distance <= Math.max(2, candidate.length / 3) || (typed.length > 2 && candidate.includes(typed)),
    )
    .sort((a, b) => a.distance - b.distance);
  const guess = nearest ? ` Did you mean "${nearest.candidate}"?` : "";
  const choices = known.length > 0 ? `Choose from ${listed(known, "or")}` : "There are none to choose from";
  return new OddsmithError(`Unknown ${kind} ${show(name)}.${guess} ${choices}${more}.`);
}
