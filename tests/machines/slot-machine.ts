// A slot machine of three weighted reels, for one spin that costs a point. The points are what it pays, less that.
import { type Chance, defineGame, type Step, weighted } from "oddsmith";

type Face = "blank" | "cherry" | "lemon" | "bell" | "bar" | "seven" | "diamond";
/** The payout, once the reels have been spun. */
type State = { pays?: number; isJackpot?: boolean };
type Rules = { jackpot: number };

// How many stops of each reel show each face. The reels have 200, 200 and 250 stops, so three diamonds come
// once in ten million spins.
const FACES: Face[] = ["blank", "cherry", "lemon", "bell", "bar", "seven", "diamond"];
const REELS = [
  [70, 30, 45, 30, 18, 6, 1],
  [80, 25, 45, 28, 16, 5, 1],
  [115, 25, 55, 32, 17, 5, 1],
];

const THREE_ALIKE = { blank: 0, cherry: 30, lemon: 12, bell: 40, bar: 150, seven: 2000 };
const FOR_CHERRIES = [0, 1, 3];

function payout(line: Face[], { jackpot }: Rules): State {
  const [first, second, third] = line;
  if (first === second && second === third)
    return first === "diamond" ? { pays: jackpot, isJackpot: true } : { pays: THREE_ALIKE[first] };
  return { pays: FOR_CHERRIES[line.filter((face) => face === "cherry").length] };
}

function spin(line: Face[], rules: Rules): Chance<Step<State>> {
  if (line.length === REELS.length) return { state: payout(line, rules), note: line.join(" | ") };
  return weighted(
    FACES.map((face, place) => [REELS[line.length][place], () => spin([...line, face], rules)]),
  );
}

export default defineGame<State, "spin", Rules>({
  name: "slot-machine",
  summary: "Three alike pay, and so do cherries. Three diamonds win the jackpot.",
  rules: { jackpot: { default: 1_000_000, min: 0, summary: "what three diamonds pay" } },
  start: () => ({ state: {} }),
  actions: () => ["spin"],
  play: (_state, _action, rules) => spin([], rules),
  result: ({ pays, isJackpot }) =>
    pays === undefined
      ? undefined
      : { won: pays > 1, points: pays - 1, measures: { hits: pays > 0, jackpots: isJackpot === true } },
  describe: () => "A spin costs 1 point.",
  strategies: { spin: { summary: "there is nothing to choose", choose: () => "spin" } },
});
