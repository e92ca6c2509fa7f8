// Five reels of 32 stops show three rows. Three lines pay from the left, and W stands for any symbol but S.
import { defineGame } from "oddsmith";

const STRIP = "AKQJAKQJWQJSKQJAJQKJQJKAQJKQJAQJ";
const PAYS: Record<string, number[]> = {
  A: [0, 0, 0, 8, 30, 150],
  K: [0, 0, 0, 4, 12, 50],
  Q: [0, 0, 0, 2, 5, 20],
  J: [0, 0, 0, 1, 3, 8],
};
const SCATTERS = [0, 0, 0, 10, 50, 500];
const LINES = [
  [1, 1, 1, 1, 1],
  [0, 1, 2, 1, 0],
  [2, 1, 0, 1, 2],
];

export default defineGame({
  name: "five-reels",
  run(game) {
    const stops = game.dice(5, 32);
    const at = (reel: number, row: number) => STRIP[(stops[reel] + row) % 32];
    let paid = 0;
    for (const line of LINES) {
      let best = 0;
      for (const symbol of "AKQJ") {
        let length = 0;
        while (length < 5 && [symbol, "W"].includes(at(length, line[length]))) length++;
        best = Math.max(best, PAYS[symbol][length]);
      }
      paid += best;
    }
    const scattered =
      SCATTERS[stops.filter((_, reel) => [0, 1, 2].some((row) => at(reel, row) === "S")).length];
    return {
      won: paid + scattered > 0,
      points: paid + scattered,
      measures: { lines: paid, scatters: scattered },
    };
  },
});
