// Dice notation, against counting every roll.

import { DiceRoll, NumberGenerator } from "@dice-roller/rpg-dice-roller";
import fc from "fast-check";
import { OddsmithError, roll, simulate, solve } from "oddsmith";
import { expect, test } from "vitest";
import { Random } from "../packages/engine/src/random.ts";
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
  ["4d6r1kh3", 13.4336, 9],
  ["2d6ro<=2", 25 / 3, 9],
  ["10d10>=8", 3, 9],
  ["10d10>=8f1", 2, 9],
  ["{1d8!,1d6!}kh1", 6.478647760307798, 9],
])("%s has the mean that a separate program finds", async (notation, mean, places) =>
  expect((await exactOf(notation)).meanPoints).toBeCloseTo(mean, places),
);

// Each has a closed form.
test.each([
  ["0d6", 0],
  ["2d6×10", 70],
  ["6d6!>=5", 31.5],
  ["4d6r1r2", 18],
  ["d6!6", 4.2],
  ["(1d4)d6", 8.75],
  ["2d(2*d3)", 5],
  ["1d20cs>=19+5[fire]", 15.5],
  ["/r [[1d6]]d4 ÷ 2", 4.375],
  ["/gmroll 4d6[#1] + 1 # fire", 15],
  ["4d6 // fire", 14],
  ["floor(d6/3*3)", 3.5],
  ["{1d20+5}>=15", 0.55],
  ["{2d6,0}kh1>=7", 21 / 36],
  ["d6*-1000000", -3_500_000],
])("%s has the mean %d", async (notation, mean) =>
  expectExact(await exactOf(notation), { meanPoints: mean }),
);

// The other roller's own rolls. By the inequality of Dvoretzky, Kiefer and Wolfowitz, chance alone opens so wide a gap once in a million.
const ROLLS = 6000;
test.each(
  `5d10!kh3 5d10!!kh3 6d6!>=5 4d6!>=5kh3 4d6!>=5dl1 4d6!<=2kl2 3d6!=1dh1 3d6!!>=5 3d6!=3 2d6!p 2d6!!pkh1 4d6r=1 4d6r 2d6ro<=2 3d6ro<>4
  4d6r<=2kh2 4d6min2 4d6max5 4d6min2max4dl1 10d10>=8 10d10>=8f=1 6d6=6 8d6<=2f>=6 6d10!>=10>=8 6d10!!>=10>=12 6d6kh3>=5 5d6dl1>=4f<=2
  5d6!>=6kh3>=5 4d6k3 4d6d1 5d6dl1dh1 3d20dh1dl1 {1d8!,1d6!}kh1 {2d6,1d12,3d4}kh2 {2d6,1d12,d4+3}dl1 {d20,d20,d12}kl1 {4d6+3d8}kh4
  {3d6+d4+2}dl1 {2d6,2d6,d12}>=7 {d6,d8,d10}>=5f<=2 {2d6,d4} (2d6+3)*2 2d6*10 d6*d6 8d6/2 floor(8d6/2) ceil(3d6/4) round(3d6/2)
  abs(d6-d8) min(d20,d20) max(2d6,d12) (1d4)d6 1d20cs>=19+5 4d6sd 3d6cf<=1 4dF 4dF.1 4dFkh2 2d6+d8-3 1.5*2d4 10-2*d4`
    .split(/\s+/)
    .map((notation) => [notation]),
)("%s has the chances of rpg-dice-roller's rolls", async (notation) => {
  const random = new Random(notation);
  NumberGenerator.generator.engine = { next: () => random.bits() | 0 };
  // It takes a count in brackets only where that holds no dice.
  const theirs = notation.startsWith("(1d4)") ? undefined : new DiceRoll(notation);
  const totals = Array.from({ length: ROLLS }, () => {
    theirs?.roll();
    return (theirs ?? new DiceRoll(`${new DiceRoll("1d4").total}d6`)).total;
  });
  const { distribution } = await exactOf(notation);
  const possible = new Set(distribution.map(([total]) => total));
  expect(totals.filter((total) => !possible.has(total + 0))).toEqual([]);
  let below = 0;
  for (const [total, chance] of distribution) {
    below += chance;
    const gap = Math.abs(totals.filter((own) => own <= total).length / ROLLS - below);
    expect(gap).toBeLessThan(Math.sqrt(Math.log(2e6) / (2 * ROLLS)));
  }
});

test("totals with fractions or gaps are played with the chances that they are solved with", async () => {
  for (const game of ["3d6/2", "2d6*1000"]) {
    const [{ exact, meanPoints, tally }] = (
      await simulate({ game, games: 20_000, seed: 1, distribution: true })
    ).results;
    expect(Math.abs(meanPoints.value - exact.meanPoints)).toBeLessThan(meanPoints.high - meanPoints.low);
    expect(tally.histogram.values).toEqual(exact.distribution.map(([total]) => total));
  }
});

test("a roll that the shell has split is not taken for several", () =>
  expectRefusal("solve 1d20 +1d4", /in quotes, as in "1d20 \+1d4"/));

test("several rolls share one table and one chart", () => {
  const text = output("solve 2d6 1d12 3d4 --rule target=10");
  expect(text).toMatch(/^2d6 +7 +2\.41523 +7 +2 +12 +16\.6667%$/m);
  expect(text).toMatch(/^ +12 +2\.77778% +8\.33333% +1\.5625%$/m);
  expect(text).toMatch(/The chance of each total: a 2d6; b 1d12; c 3d4/);
  expect(output("solve 2d6 1d12 --format html").match(/<figcaption>The chance of each total/g)).toHaveLength(
    1,
  );
  expect(output("solve 2d6 1d12 --rule target=4..10")).toMatch(
    /Win rate of each roll by target: a 2d6; b 1d12/,
  );
});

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
  ["d6dl", /at most 0 to drop, so that one of the dice is left/],
  ["2d6+", /at its end/],
  ["d6+1 0", /"d6\+1 \[0\]". Join terms/],
  ["d1!", /"\[d1!\]".*two sides or more/],
  ["4d6r<3", /Roll20 takes "<3" to include 3.*Write "4d6r<=3" to include it, or "4d6r<=2"/],
  ["10d10>7f1", /Write "10d10>=7f1" to include it, or "10d10>=8f1"/],
  ["{3d20+5}>=21", /Roll20 compares each die.*"\{3d20\+5,0\}kh1>=21"/],
  ["round((d6-4)/2)", /"\[round\].*rounds a half below 0/],
  ["d6/(d2-1)", /"d6\[\/\].*divide by 0/],
  ["(d6/2)d6", /number of dice must always be a whole one/],
  ["d6r<=6", /Every face is rerolled/],
  ["d6!r1", /"d6!\[r\]1".*Rollers differ/],
  ["2d6x10", /"2d6\[x\]10".*Write "\*"/],
  ["1d20+5>=15", /put the roll in braces/],
  ["flor(8d6/2)", /character 1: "\[f\]lor/],
  ["(2d6+3", /at its end.*close with "\)"/],
  ["{d8,d6", /close with "\}"/],
  ["4d6kh3dl1", /Keep once/],
  ["600d6+401d6", /"600d6\+\[401\]d6". Give up to 1,000 dice in all/],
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
  const words = fc.constantFrom(
    ..."d d D d6 d6 1 2 6 0 20 + - kh kl dh dl k ! % F ( ) { } , * / r ro >= f min . 😀 \n".split(" "),
    " ",
  );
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
