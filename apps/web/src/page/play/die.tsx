import type { JSX } from "preact";

/** Where the pips of each face lie, on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A drawn number: with pips on a die of six sides, as a hexagon on one of twenty, and otherwise as a tile. */
export function Die({ face, sides }: { face: string; sides?: number }): JSX.Element {
  const pips = sides === 6 ? PIPS[Number(face) - 1] : undefined;
  if (pips === undefined) return <span class={sides === 20 ? "die twenty" : "die"}>{face}</span>;
  return (
    <svg class="die pips" viewBox="0 0 40 40" role="img" aria-label={face}>
      {pips.map((place) => (
        <circle key={place} cx={10 + 10 * (place % 3)} cy={10 + 10 * Math.floor(place / 3)} r="3.8" />
      ))}
    </svg>
  );
}
