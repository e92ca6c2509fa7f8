// Dice notation, against counting every roll.
import fc from "fast-check";
import { OddsmithError, roll, simulate, solve } from "oddsmith";
import { expect, test } from "vitest";
import { expectRefusal, json, output } from "./support/command.ts";
import { expectExact } from "./support/reference.ts";

const exactOf = async (game, rules) => (await solve({ game, rules, distribution: true })).results[0].exact;

// The means of the two large pools are icepool 2.2.2's. The rest are counted, or have a closed form.
test.each([
  ["4d6kh3", { meanPoints: 15869 / 1296, winRate: 300 / 1296 }],
  ["d6!", { meanPoints: 4.2, winRate: 1 / 54 }],
  ["50d10kh10", { meanPoints: 93.79724322879177 }],
  ["100d20kh50", { meanPoints: 772.1080858085812 }],
  ["1000d6", { meanPoints: 3500, standardDeviation: Math.sqrt((1000 * 35) / 12) }],
  ["D%", { meanPoints: 50.5, winRate: 0.86 }],
  ["2d20kh", { winRate: 1 - 0.7 ** 2 }],
  [" 2 D 20 KL ", { winRate: 0.3 ** 2 }],
  ["20 − 3d10!", { meanPoints: 20 - (3 * 5.5 * 10) / 9 }],
])("%s", async (game, expected) => expectExact(await exactOf(game, { target: 15 }), expected));

const terms = fc.record({
  sign: fc.constantFrom("+", "-"),
  count: fc.integer({ min: 1, max: 4 }),
  sides: fc.constantFrom(1, 2, 3, 6, "F"),
  choice: fc.constantFrom("", "kh", "kl", "dh", "dl"),
  share: fc.double({ min: 0, max: 0.99, noNaN: true }),
});
const chosenIn = ({ count, choice, share }) => Math.floor(share * count) + (choice[0] === "k" ? 1 : 0);

/** Every roll of some dice, given each face's chance, as [total, chance]. */
function rollsOf(term, faces) {
  let rolls = [[[], 1]];
  for (let die = 0; die < term.count; die++)
    rolls = rolls.flatMap(([shown, chance]) => faces.map(([face, own]) => [[...shown, face], chance * own]));
  const n = chosenIn(term);
  const range = { "": [0], kh: [-n], kl: [0, n], dh: [0, term.count - n], dl: [n] }[term.choice];
  return rolls.map(([shown, chance]) => [
    shown
      .sort((a, b) => a - b)
      .slice(...range)
      .reduce((sum, face) => sum + (term.sign === "+" ? face : -face), 0),
    chance,
  ]);
}

function merged(chances) {
  const totals = new Map();
  for (const [total, chance] of chances) totals.set(total + 0, (totals.get(total + 0) ?? 0) + chance);
  return [...totals].sort(([a], [b]) => a - b);
}

test("any sum of terms has the chances that counting gives", () =>
  fc.assert(
    fc.asyncProperty(fc.array(terms, { minLength: 1, maxLength: 3 }), fc.nat(9), async (own, constant) => {
      let expected = [[constant, 1]];
      for (const term of own) {
        const faces =
          term.sides === "F" ? [-1, 0, 1] : Array.from({ length: term.sides }, (_, face) => face + 1);
        const totals = merged(
          rollsOf(
            term,
            faces.map((face) => [face, 1 / faces.length]),
          ),
        );
        expected = merged(
          expected.flatMap(([sum, chance]) => totals.map(([total, of]) => [sum + total, chance * of])),
        );
      }
      const text = own.map(
        (term) => `${term.sign} ${term.count}d${term.sides}${term.choice}${term.choice && chosenIn(term)}`,
      );
      const { distribution, unlisted } = await exactOf(`${constant} ${text.join(" ")}`);
      expect(distribution).toEqual(expected.map(([total, chance]) => [total, expect.closeTo(chance, 12)]));
      expect(unlisted).toBe(0);
    }),
  ));

test.each(["", "kh", "kl"])(
  "dice that compound are kept (%s) by their own totals, and listed until 1e-12 is left",
  async (choice) => {
    const faces = Array.from({ length: 90 }, (_, place) => [
      3 * (place >> 1) + (place & 1) + 1,
      3 ** -((place >> 1) + 1),
    ]);
    const expected = new Map(merged(rollsOf({ sign: "+", count: 2, choice, share: 0 }, faces)));
    const { distribution, unlisted } = await exactOf(`2d3!!${choice}`);
    for (const [total, chance] of distribution) expect(chance / expected.get(total)).toBeCloseTo(1, 9);
    for (const [total] of distribution) expected.delete(total);
    expect(unlisted / [...expected.values()].reduce((a, b) => a + b)).toBeCloseTo(1, 5);
    expect(unlisted).toBeLessThanOrEqual(1e-12);
  },
);

test.each(["kh1", "kh2", "kh3", "kl1", "kl3", "dl1", "dl2", "dh1", "dh2"])(
  "each explosion is a die of its own for 3d3!%s",
  async (choice) => {
    // One die is some 3s and then a 1 or a 2. Three of those are followed to 1e-13 of chance.
    const dice = Array.from({ length: 56 }, (_, place) => [
      [...Array(place >> 1).fill(3), 1 + (place & 1)],
      3 ** -((place >> 1) + 1),
    ]);
    const count = +choice[2];
    const expected = new Map();
    for (const [a, ofA] of dice)
      for (const [b, ofB] of dice)
        for (const [c, ofC] of dice) {
          if (ofA * ofB * ofC < 1e-16) continue;
          const faces = [...a, ...b, ...c].sort((x, y) => (choice[1] === "h" ? y - x : x - y));
          const total = (choice[0] === "k" ? faces.slice(0, count) : faces.slice(count)).reduce(
            (x, y) => x + y,
          );
          expected.set(total, (expected.get(total) ?? 0) + ofA * ofB * ofC);
        }
    const { distribution } = await exactOf(`3d3!${choice}`);
    for (const [total, chance] of distribution) expect(chance).toBeCloseTo(expected.get(total), 11);
    expect(distribution.reduce((sum, [, chance]) => sum + chance, 0)).toBeCloseTo(1, 11);
  },
);

test.each([
  ["5d10!kh3", 21.9536625, 9],
  ["5d10!!kh3", 24.5126, 4],
  ["4d6!dl1", 15.2336, 4],
  ["2d6!kl1", 2.2, 9],
])("%s has the mean that a separate program finds", async (notation, mean, places) =>
  expect((await exactOf(notation)).meanPoints).toBeCloseTo(mean, places),
);

test("the far tails keep their digits, and a chance past the cut is not called 0", async () => {
  const { distribution } = await exactOf("100d6");
  expect(distribution).toHaveLength(501);
  expect(distribution[1][1] / (100 * 6 ** -100)).toBeCloseTo(1, 11);
  const { winRate, winRateError } = await exactOf("d6!", { target: 301 });
  expect(winRate + winRateError).toBeGreaterThanOrEqual(6 ** -50);
});

test("roll() in a game is played with the chances that it is solved with", async () => {
  const game = {
    name: "duel",
    start: () => ({ state: 0 }),
    actions: () => ["strike"],
    play: (dealt) => roll("d4! - 1", (harm) => ({ state: Math.min(3, dealt + harm), reward: harm })),
    result: (dealt) => (dealt === 3 ? { won: true, points: 0 } : undefined),
  };
  const [{ exact, meanPoints }] = (await simulate({ game, games: 200_000, seed: 1 })).results;
  // From 2, 1 and 0 harm dealt, the strikes still to come are 4/3, 16/9 and 64/27. Each deals 7/3 on average.
  expectExact(exact, { meanTurns: 64 / 27, meanPoints: (64 / 27) * (7 / 3) });
  expect(Math.abs(meanPoints.value - exact.meanPoints)).toBeLessThan(meanPoints.high - meanPoints.low);
});

test("notation is a game for every command, under one name however it is typed", () => {
  expect(json(["solve", "2D6 + 1d8 - 3"]).results[0].game).toBe("2d6+1d8-3");
  expect(output("play 4d6kh3 --draws 15 --rule target=15")).toMatch(/You won, with 15 points/);
  expect(output("list d20")).toMatch(/target/);
  const [{ winRate, warnings }] = json("simulate d20 --rule target=16 --seed 1").results;
  expect([winRate.low < 0.251, winRate.high > 0.249, warnings]).toEqual([true, true, []]);
});

test.each([
  ["4d6kx3", /character 5: "4d6k\[x\]3"/],
  ["4d6kh5", /"4d6kh\[5\]". Give from 1 to 4 dice to keep/],
  ["d6dl", /fewer than the 1 dice to drop/],
  ["2d6+", /at its end/],
  ["d6+1 0", /"d6\+1 \[0\]". Join terms/],
  ["d1!", /"d1\[!\]".*two sides or more/],
  ["0d6", /"\[0\]d6"/],
  ["600d6+401d6", /"600d6\+\[401\]d6". Give from 1 to 1,000 dice in all/],
  ["d10001", /from 1 to 10,000 sides/],
  ["1000d1000", /more than 200,000 totals/],
  ["1000d100kh500", /more than 1,000,000,000 steps/],
  ["d6+".repeat(70), /limit of 200 characters/],
])("refuses %s", (text, message) => expectRefusal(["solve", text], message));

function rolledOrError(text) {
  try {
    return roll(text, (total) => total);
  } catch (error) {
    return error;
  }
}

test("any text is either rolled with chances that add up to 1, or refused with a reason", () => {
  const words = fc.constantFrom(..."d d D 1 2 6 0 20 + - kh kl dh dl k ! % F ( * . 😀 \n".split(" "), " ");
  let rolled = 0;
  fc.assert(
    fc.property(
      fc.oneof(
        fc.array(words, { maxLength: 7 }).map((own) => own.join("")),
        fc.string(),
      ),
      (text) => {
        const drawn = rolledOrError(text);
        if (drawn instanceof OddsmithError) return;
        rolled++;
        const sum = drawn.weights?.reduce((a, b) => a + b) ?? 1;
        expect(drawn.low <= drawn.high && (Number.isInteger(sum) || Math.abs(sum - 1) < 1e-9)).toBe(true);
      },
    ),
    { numRuns: 5000 },
  );
  expect(rolled).toBeGreaterThan(100);
});
