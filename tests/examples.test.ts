// The example games, run by name as a user would, against values that were published or worked out apart.
import { expect, test } from "vitest";
import {
  example,
  expectRefusal,
  json,
  oddsmith,
  output,
  readText,
  resultsText,
  scratch,
} from "./support/command.ts";
import { expectExact } from "./support/reference.ts";

const exactOf = (args) => json(`solve ${args}`).results[0].exact;
/** Two half-widths are about four standard errors. */
const expectNear = ({ value, low, high }, truth) => expect(Math.abs(value - truth)).toBeLessThan(high - low);

test("craps wins 244 times in 495 on the pass line, and has an edge of 3 in 220 against the other side", () => {
  const [pass, against] = json("simulate craps --rule bet=pass --rule bet=Dont-Pass --seed 1").results;
  expectExact(pass.exact, { winRate: 244 / 495, meanTurns: 557 / 165 });
  expectExact(against.exact, { meanPoints: -3 / 220 });
  expect(pass.exact.standardDeviation).toBeCloseTo(Math.sqrt(1 - (7 / 495) ** 2), 12);
  expectNear(pass.winRate, 244 / 495);
});

// The figures for an infinite deck come from a separate program, which also gives the Wizard of Odds' published one.
test("blackjack's best play is basic strategy, with its known edge", { tags: ["full"] }, () => {
  for (const { exact } of json("solve blackjack -s optimal -s basic").results)
    expectExact(exact, { meanPoints: -0.005703880122735899 });
  expectExact(exactOf("blackjack -s basic --rule hands=4"), { meanPoints: -0.005117336368389402 });
});

test("blackjack is simulated on a kernel, from an infinite deck or a shoe, alike on any threads", {
  tags: ["full"],
}, () => {
  const { stdout, stderr } = oddsmith("simulate blackjack -s basic -n 5M --seed 1 --no-exact --format json");
  expect(stderr).toBe("");
  expectNear(JSON.parse(stdout).results[0].meanPoints, -0.005703880122735899);
  const [one, two] = [1, 2].map((threads) =>
    json(`simulate blackjack -s basic --rule decks=1 -n 8M --seed 1 --no-exact --threads ${threads}`),
  );
  expect(resultsText(two)).toBe(resultsText(one));
  // A natural from one deck: 2 × 4/52 × 16/51, and then no natural among the 50 cards left for the dealer.
  const { values, counts } = one.results[0].tally.histogram;
  expect(counts[values.indexOf(1.5)] / 8e6).toBeCloseTo((128 / 2652) * (1 - 90 / 2450), 3.6);
});

test("the slot machine pays what its reels say", () => {
  // Three alike: cherries, lemons, bells, bars, sevens and diamonds, in ten million spins.
  const alike = 18_750 * 30 + 111_375 * 12 + 26_880 * 40 + 4896 * 150 + 150 * 2000 + 1e6;
  const twoCherries = 30 * 25 * 225 + 30 * 175 * 25 + 170 * 25 * 25;
  const oneCherry = 30 * 175 * 225 + 170 * 25 * 225 + 170 * 175 * 25;
  const [{ exact, measures }] = json("simulate slot-machine -n 10M --seed 1").results;
  expectExact(exact, { meanPoints: (alike + 3 * twoCherries + oneCherry) / 1e7 - 1 });
  expect(exact.measures.jackpots * 1e7).toBeCloseTo(1, 9);
  expectNear(measures.hits, (162_052 + twoCherries + oneCherry) / 1e7);
});

test("Farkle's turns, busts and biggest turn are those of a separate recursion over every ordered roll", () => {
  const known = { turns: 2.8438050906877383, busts: 0.5073504968814119, biggestTurn: 884.7846284781607 };
  const [row] = json("simulate farkle -s bank-at:300 --rule target=1000 --seed 1").results;
  for (const [name, mean] of Object.entries(known)) {
    expect(row.exact.measures[name] / mean).toBeCloseTo(1, 9);
    expectNear(row.measures[name], mean);
  }
  expect(row.exact.standardDeviation).toBeCloseTo(1.2582495237577629, 9);
  expect(row.standardDeviation).toBeCloseTo(1.2582495237577629, 2);
});

test("a run with measures and words for rules is extended to the very results of a longer one", {
  tags: ["full"],
}, () => {
  const cwd = scratch();
  for (const game of [
    "farkle -s bank-at:300 --rule target=500",
    "blackjack -s basic --rule decks=2 --rule hitSoft17=true",
  ]) {
    output(`simulate ${game} -n 1234 --seed 1 --out run.json`, { cwd });
    expect(resultsText(json("simulate --resume run.json -n 5000", { cwd }))).toBe(
      resultsText(json(`simulate ${game} -n 5000 --seed 1`)),
    );
  }
});

test("cards and pools are scripted with --draws, and a game ends with its measures", () => {
  expect(output("play blackjack --rule decks=1 --draws 6,5,5,10,10,10", { input: "double\n" })).toMatch(
    /You get 6\.\nThe dealer gets 5\.\nYou get 5\.\n.*You \(11\): \[6\] \[5\].*You get 10\.\nYou end on 21.*You won, with 2 points/s,
  );
  expect(output("play farkle --rule target=1000 --draws 2,3,4,6,6,2,1,1,1,5,2,3")).toMatch(
    /You roll 1 1 1 2 3 5, for 1050\.\n.*You won.*Measures: turns 2, busts 1, biggestTurn 1,050\./s,
  );
});

test("a tie is not called a loss, nor a weighted outcome a number", () => {
  expect(output("play blackjack --draws 10,10,10,10", { input: "stand\n\n" })).toContain(
    "You did not win, with 0 points",
  );
  const cwd = scratch({
    "wheel.mjs": `import { weighted } from "oddsmith";
      export default { name: "wheel", start: () => weighted([[1, { state: 2 }], [9, { state: -1 }]]), actions: () => [],
        play: () => {}, result: (points) => ({ won: points > 0, points }) };`,
  });
  expect(output("play wheel.mjs --draws 2", { cwd })).toMatch(/Drawn: outcome 2 of 2\nYou lost, with -1/);
});

test("hints count the cards that are gone", () => {
  const cwd = scratch({
    "calls.mjs": `import { deal } from "oddsmith";
      export default { name: "calls", decks: { pile: [[2, "red"], [2, "black"]] }, start: () => ({ state: 2 }), actions: () => ["red", "black"],
        play: (left, call) => deal("pile", (card) => ({ state: left - 1, reward: +(card === call) })),
        result: (left) => (left === 0 ? { won: true, points: 0 } : undefined) };`,
  });
  expect(output("play calls.mjs --hints --draws 1,2", { cwd, input: "red\nblack\n" })).toMatch(
    /Drawn: red.*best choice for points is black.*black: 100% to win, 1\.66667 points.*best choice in 2 of 2/s,
  );
});

test("optimal uses a table in a game with cards, where it has no choice", () => {
  const cwd = scratch({
    "plain.mjs": `import { deal } from "oddsmith";
      export default { name: "burn", decks: { pile: [[1, 1], [1, 2]] }, start: () => deal("pile", () => ({ state: 0 })),
        actions: () => ["deal"], play: () => deal("pile", (card) => ({ state: card })),
        result: (card) => (card > 0 ? { won: card === 2, points: card } : undefined) };`,
  });
  expect(oddsmith("simulate plain.mjs -n 200k --seed 1", { cwd })).toMatchObject({ status: 0, stderr: "" });
});

test("play shows the total of a roll, and with --reveal, the draws of a game with a view", () => {
  const cwd = scratch({
    "total.mjs": `import { roll } from "oddsmith";
      export default { name: "total", start: () => roll("2d6+10", (state) => ({ state })), view: () => 0,
        actions: () => [0], play: (state) => ({ state }), result: (points) => ({ won: true, points }) };`,
  });
  expect(output("play total.mjs --draws 17 --reveal", { cwd })).toMatch(/Drawn: 17\n/);
  expect(output("play total.mjs --draws 17", { cwd })).not.toMatch(/Drawn/);
});

test("play shows a pool's own faces, and a file that imports what is not there is told so", () => {
  const game = (play) => `import { pool, shuffle } from "oddsmith";
    export default { name: "faces", start: () => ({ state: 0 }), actions: () => ["roll"], play: () => ${play},
      result: (state) => (state ? { won: true, points: 1 } : undefined) };`;
  const cwd = scratch({
    "faces.mjs": game(`pool(2, [0, 0, "skull"], () => ({ state: 1 }))`),
    "missing.mjs": game("shuffle()"),
  });
  expect(output("play faces.mjs --draws 2,3", { cwd, input: "\n" })).toContain("Drawn: 0, skull");
  expectRefusal("solve missing.mjs", /calls shuffle\(\), which a game cannot import/, { cwd });
});

test("a rule of words lists them, and refuses any other", () => {
  expect(json("list craps").games[0].rules[0]).toMatchObject({
    default: "pass",
    oneOf: ["pass", "dont-pass"],
  });
  expectRefusal("solve craps --rule bet=pas", /rule bet: "pas"\. Did you mean "pass"\?/);
  expectRefusal("solve blackjack --rule doubling=2", /rule doubling: "2".*true or false/);
});

test("init starts from any example", () => {
  const cwd = scratch();
  output("init table.ts --from craps", { cwd });
  expect(readText(cwd, "table.ts")).toBe(example("craps.ts"));
  expectRefusal("init other.ts --from crap", /Did you mean "craps"/, { cwd });
});

test("simulate says once why a game runs on the general loop", { tags: ["full"] }, () => {
  const { status, stderr } = oddsmith("simulate tests/machines/scorecard.ts -n 2000 --seed 1 --no-exact");
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(
      /^\S+scorecard\.ts \(greedy\) runs on the general loop.*more states than a table holds\. Keep running totals[^\n]*\n$/,
    ),
  ]);
});
