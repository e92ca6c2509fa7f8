// The slot machine of the examples, with each of its 650 stops written as an outcome of its own.
// A spin then has ten million ways to go, which no complete table holds.
import { type Chance, defineGame, draw, type Step } from "oddsmith";

/** Blank, cherry, lemon, bell, bar, seven and diamond. */
const STRIPS = [
  [70, 30, 45, 30, 18, 6, 1],
  [80, 25, 45, 28, 16, 5, 1],
  [115, 25, 55, 32, 17, 5, 1],
].map((stops) => stops.flatMap((count, face) => new Array<number>(count).fill(face)));
const THREE_ALIKE = [0, 30, 12, 40, 150, 2000, 1_000_000];
const FOR_CHERRIES = [0, 1, 3];

function spin(line: number[]): Chance<Step<number>> {
  const strip = STRIPS[line.length];
  if (strip) return draw(0, strip.length - 1, (stop) => spin([...line, strip[stop]]));
  const [a, b, c] = line;
  return { state: a === b && b === c ? THREE_ALIKE[a] : FOR_CHERRIES[+(a === 1) + +(b === 1) + +(c === 1)] };
}

export default defineGame<number, "spin">({
  name: "long-reels",
  start: () => ({ state: -1 }),
  actions: () => ["spin"],
  play: () => spin([]),
  result: (pays) => (pays < 0 ? undefined : { won: pays > 1, points: pays - 1 }),
  strategies: { spin: () => "spin" },
});
