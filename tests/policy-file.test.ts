// Saved policies, and policies as grids.

import { cpSync, mkdirSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { simulate, solve } from "oddsmith";
import { describe, expect, test } from "vitest";
import {
  example,
  expectRefusal,
  json,
  oddsmith,
  output,
  ROOT,
  readJson,
  readText,
  resultsText,
  scratch,
} from "./support/command.ts";
import { expectExact } from "./support/reference.ts";
import { bestYahtzee } from "./support/yahtzee.ts";

const SAMPLES = join(ROOT, "tests", "policy-samples");

describe("a policy saved by any release opens in every later one", () => {
  const samples = {
    // From 2 or more of three sides, stopping wins 1 or 2 points. From 1, it is 0 or 1 with a chance of 1/3 each.
    "v1-never-over-50.policy": [
      "never-over-50 --rule sides=3 --rule min=2 --rule max=3",
      (1 + 2 + 1 / 3) / 3,
    ],
    // Two wins of 6 in 13 take 1 point to 3, and then to 5 or more. All in is worth 18/13 a round.
    "v1-high-low.policy": ["high-low --rule points=1 --rule goal=9 --rule rounds=2", 9 * (6 / 13) ** 2],
    // A 3 is kept. After one half it is best to deal on, for 3.5, or for a second half and then an even chance of 4.
    "v1-cards.policy": ["cards.mjs", 3 / 4 + (3.5 / 3 + 2 / 3) / 2],
    // Each bet is fair.
    "v1-fair-bets.policy": ["fair-bets.mjs", 0],
    "v1-yahtzee.policy": ["yahtzee --rule boxes=2", bestYahtzee(["yahtzee", "sixes"], "forced")],
    // The known edge of best play with no splits.
    "v1-blackjack.policy": ["blackjack --rule hands=1", -0.010867422745406],
    // Two wins of 18 in 38 reach the goal, which gains 3 chips of 2.5 points. Otherwise 1 is lost.
    "v1-roulette.policy": ["roulette --rule chips=1 --rule goal=4", 2.5 * (4 * (18 / 38) ** 2 - 1)],
    // These three are what the release that saved them found.
    "v1-pig.policy": ["pig --rule target=8", -1.5502392344497609],
    "v1-farkle.policy": ["farkle --rule target=300", -1.2435375740187533],
    "v1-starter.policy": ["starter --rule limit=6", 7.287937242798352],
    "v2-cards.policy": ["cards.mjs", 3 / 4 + (3.5 / 3 + 2 / 3) / 2],
    // A policy graph, and the first seat of an equilibrium. It was solved to 1e-11.
    "v3-kuhn-poker.policy": ["kuhn-poker --rule players=2", -1 / 18],
  };

  test("there is a sample of each", () =>
    expect(readdirSync(SAMPLES).filter((name) => name.endsWith(".policy"))).toEqual(
      Object.keys(samples).sort(),
    ));

  test.each(Object.entries(samples))("%s", { tags: ["full"] }, (name, [game, meanPoints]) => {
    const [row] = json(`simulate ${game} -s ./${name} -n 20k --seed 1`, { cwd: SAMPLES }).results;
    expectExact(row.exact, { meanPoints });
    expect(Math.abs(row.meanPoints.value - meanPoints)).toBeLessThan(
      row.meanPoints.high - row.meanPoints.low,
    );
  });

  test.each(
    Object.entries(samples).filter(([name]) => /blackjack|roulette|pig|farkle|starter|yahtzee/.test(name)),
  )(
    "%s outlives an edit to its example that changes no play",
    { tags: ["full"] },
    (name, [game, meanPoints]) => {
      const [base, ...rules] = game.split(" ");
      const edited = example(`${base}.ts`)
        .replaceAll("Action", "Choice")
        .replace("summary: ", 'summary: "Now: " + ');
      const cwd = scratch({ "edited.ts": `// A comment.\n${edited}`, [name]: readText(SAMPLES, name) });
      expectExact(json(["solve", "edited.ts", ...rules, "-s", name], { cwd }).results[0].exact, {
        meanPoints,
      });
    },
  );

  test.each([
    ["yahtzee", "most === 5 ? 50 : 0", "most === 5 ? 51 : 0"],
    ["yahtzee", "won: true, points: 0", "won: true, points: 1"],
    ["roulette", "[20, false]", "[19, false]"],
  ])("that of %s is refused once %s is %s", { tags: ["full"] }, (base, before, after) => {
    const name = `v1-${base}.policy`;
    const cwd = scratch({
      "edited.ts": example(`${base}.ts`).replace(before, after),
      [name]: readText(SAMPLES, name),
    });
    const rules = samples[name][0].replace(base, "edited.ts");
    for (const command of [`solve ${rules} -s ${name}`, `play ${rules} --policy ${name} --seed 1`])
      expectRefusal(command, /policy for another version of the game/, { cwd });
  });
});

/** A game that says so whenever the solver tries its losing action, which the best play never takes. */
const TELLING = `import { draw } from "oddsmith";
import { readFileSync } from "node:fs";
const sides = +readFileSync("sides.txt");
export default {
  name: "telling",
  rules: { turns: 30 },
  start: () => ({ state: { turn: 0, sum: 0 } }),
  actions: () => ["waste", "roll"],
  play: ({ turn, sum }, action) => {
    if (action === "roll") return draw(1, sides, (face) => ({ state: { turn: turn + 1, sum: sum + face } }));
    if (turn === 29 && sum === 29) console.log("solving");
    return { state: { turn: turn + 1, sum } };
  },
  result: ({ turn, sum }, { turns }) => (turn === turns ? { won: true, points: sum } : undefined),
};`;

function saved() {
  const cwd = scratch({ "game.mjs": TELLING, "sides.txt": "6" });
  expect(oddsmith("solve game.mjs --save-policy best.policy", { cwd }).stderr).toMatch(/solving/);
  return cwd;
}

test("simulate, its threads, solve and hints use a saved policy without solving again", {
  tags: ["full"],
}, () => {
  const cwd = saved();
  for (const command of [
    "simulate game.mjs -s ./best.policy -n 200k --threads 2",
    "solve game.mjs -s best.policy",
  ]) {
    const { stdout, stderr } = oddsmith(`${command} --format json`, { cwd });
    expectExact(JSON.parse(stdout).results[0].exact, { meanPoints: 105 });
    expect(stderr).not.toMatch(/solving/);
  }
  for (const flags of [
    "--hints --policy best.policy",
    "--policy ./best.policy",
    "--hints --auto ./best.policy",
  ]) {
    const { stdout, stderr } = oddsmith(`play game.mjs --seed 1 ${flags}`, { cwd });
    expect(stdout).toMatch(
      /best choice for points is roll\.\n +waste: 100% to win, 101\.5 points.*\n +roll: +100% to win, 105 points/,
    );
    expect(stderr).toBe("");
  }
});

test("threads take optimal from the thread that solved it", { tags: ["full"] }, () => {
  const cwd = scratch({ "sides.txt": "6" });
  const source = `import { isMainThread } from "node:worker_threads";\n${TELLING}`;
  writeFileSync(
    join(cwd, "game.mjs"),
    source
      .replace('console.log("solving")', "if (!isMainThread) throw 1")
      .replace("const sides", 'if (!isMainThread) console.log("thread");\nconst sides'),
  );
  const { status, stderr } = oddsmith("simulate game.mjs -s optimal -n 200k --threads 2", { cwd });
  expect([status, stderr]).toEqual([0, expect.stringMatching(/thread/)]);
});

test("hints from a saved policy are those of the solver, in a game with a view, cards or stages", {
  tags: ["full"],
}, () => {
  for (const [game, name, input] of [
    ["cards.mjs --draws 1,1", "v1-cards.policy", "deal\nstop\n"],
    ["yahtzee --rule boxes=2 --seed 1", "v1-yahtzee.policy", "\nnone\nscore\nsixes\n\n\n"],
  ]) {
    const hinted = output(`play ${game} --hints`, { cwd: SAMPLES, input });
    expect(hinted).toMatch(/Hint: .*You made the best choice in \d of [23] choices/s);
    expect(output(`play ${game} --policy ${name}`, { cwd: SAMPLES, input })).toBe(hinted);
  }
});

test("a run with a saved policy resumes after both have moved, and the library saves one too", {
  tags: ["full"],
}, async () => {
  const cwd = scratch();
  const [from, to] = [join(cwd, "from"), join(cwd, "to")];
  mkdirSync(from);
  await solve({ game: "never-over-50", strategies: ["random"], savePolicy: join(from, "best") });
  const command = "simulate never-over-50 -s ./best --seed 1";
  const whole = json(`${command} -n 400k`, { cwd: from });
  output(`${command} -n 200k --out run.json`, { cwd: from });
  renameSync(from, to);
  expect(resultsText(json("simulate --resume to/run.json -n 400k", { cwd }))).toBe(resultsText(whole));
  const run = await simulate({
    game: "never-over-50",
    strategies: [join(to, "best")],
    seed: 1,
    games: 400_000,
  });
  expect(run.results[0].tally).toEqual(whole.results[0].tally);
});

test("it is refused for another game, version or rules", { tags: ["full"] }, () => {
  const cwd = saved();
  expectRefusal("simulate never-over-50 -s ./best.policy", /policy for another game, telling/, { cwd });
  expectRefusal(
    "play game.mjs --policy best.policy --rule turns=9",
    /other rules: turns=30, not turns=9\. Use it with --rule turns=30/,
    { cwd },
  );
  expectRefusal("play game.mjs --policy best.policy --objective win-rate", /was solved for points/, { cwd });
  for (const [name, text] of [
    ["sides.txt", "5"],
    ["game.mjs", TELLING.replace("sum + face", "sum + face + +(turn === 29 && sum === 174)")],
  ]) {
    const copy = scratch();
    cpSync(cwd, copy, { recursive: true });
    writeFileSync(join(copy, name), text);
    const { status, stderr } = oddsmith("simulate game.mjs -s ./best.policy", { cwd: copy });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/policy for another version of the game/)]);
  }
});

test("it is refused if it is damaged, and opens however it was saved as text", { tags: ["full"] }, () => {
  const cwd = saved();
  const [text, file] = [readText(cwd, "best.policy"), readJson(cwd, "best.policy")];
  const flipped = file.records.replace(/(?<=^.{5000})./, (char) => (char === "A" ? "B" : "A"));
  for (const [content, message] of [
    ["", /is empty\. Solve the game again/],
    [text.slice(0, -100), /truncated or damaged/],
    [JSON.stringify({ ...file, records: flipped }), /damaged: it does not match its checksum/],
    [JSON.stringify({ ...file, rules: { turns: 31 } }), /damaged/],
    [JSON.stringify({ ...file, version: 4 }), /version 4, newer.*Upgrade/],
    [output("simulate d6 -n 1 --format json"), /not a policy file/],
    ["\u0000\u0001binary", /not a policy file|not UTF-8/],
  ]) {
    writeFileSync(join(cwd, "bad.policy"), content);
    expectRefusal("solve game.mjs -s ./bad.policy", message, { cwd });
  }
  const reordered = JSON.stringify(Object.fromEntries(Object.entries(file).reverse()), null, 4);
  writeFileSync(join(cwd, "resaved.policy"), `\ufeff${reordered.replaceAll("\n", "\r\n")}`, "utf16le");
  expectExact(json("solve game.mjs -s ./resaved.policy", { cwd }).results[0].exact, { meanPoints: 105 });
});

test.each([
  ["solve never-over-50 --save-policy missing/best.policy", /Give --save-policy a file in a folder/],
  ["solve never-over-50 --save-policy best.ts", /no file of code would have/],
  ["solve never-over-50 --rule max=50..51 --save-policy best.policy", /one set of rules/],
  ["solve hi-lo-guess --save-policy best.policy", /brings its own optimal/],
  ["solve game.mjs --save-policy sides.txt", /would overwrite an input/],
  ["simulate never-over-50 -s ./missing.policy", /Cannot read \.\/missing\.policy/],
  ["solve blackjack --policy --by total,upp", /field of the view "upp".*Did you mean "?up/],
  ["solve blackjack --by total,total", /one for its rows and another for its columns/],
])("refuses %s", (args, message) => {
  const cwd = scratch({ "game.mjs": TELLING, "sides.txt": "6" });
  expectRefusal(args, message, { cwd });
  expect(readdirSync(cwd).sort()).toEqual(["game.mjs", "sides.txt"]);
});

describe("a policy as a grid", () => {
  test("is blackjack's familiar chart, with the cells marked whose states disagree", {
    tags: ["full"],
  }, () => {
    const chart = output("solve blackjack -s optimal --policy --by total,up");
    // Basic strategy for hard totals, against an ace and then 2 to 10. Soft hands, pairs and third cards make the marks.
    expect(chart).toMatch(/^total │ 1 +2 +3 +4 +5 +6 +7 +8 +9 +10$/m);
    expect(chart).toMatch(/^9 +│ H {3}H {3}(D\* {2}){4}H {3}H {3}H {3}H$/m);
    expect(chart).toMatch(/^13 +│ H {3}(S\* {2}){5}H {3}H {3}H {3}H$/m);
    expect(chart).toMatch(/^20 +│ (S +){9}S$/m);
    expect(chart.replaceAll("\n", " ")).toMatch(
      /marked \*.*use --by soft,total,up.*H hit, S stand, D double, P split/,
    );
  });

  test("is chosen unasked where a list would be cut short", () => {
    const { grid, entries } = json("solve blackjack -s optimal --policy --rule hands=1").results[0].policy;
    expect([grid.by, entries.length > 80]).toEqual([["total", "up"], true]);
    expect(grid.cells[grid.rows.findIndex(([total]) => total === "11")][5]).toEqual(["double", "hit"]);
  });

  test("works in every format, with any number of columns, and keeps text as text", {
    tags: ["full"],
  }, () => {
    const command = "solve never-over-50 -s optimal --by turns,score";
    const lines = output(command).split("\n");
    expect(lines.filter((line) => line.length > 80)).toEqual([]);
    expect(output(`${command} --format csv`)).toMatch(
      /view_turns,view_score,action,states_disagree.*\n.*,2,39,continue,false,,.*,2,40,stop,false,/s,
    );
    expect(output(`${command} --format markdown`)).toMatch(/^\| turns \| score 1 \|/m);
    expect(lines.join()).not.toContain("sample");
    const cwd = scratch({ "game.mjs": TELLING.replaceAll('"roll"', '"<b>roll"'), "sides.txt": "2" });
    const page = output("solve game.mjs --rule turns=3 --by turn,sum --format html", { cwd });
    expect(page).toMatch(/<td style="--hue: \d+[^>]*>&#60;b&#62;roll</);
    expect(page).not.toContain("<b>roll");
  });
});

test("a sweep over two rules is a grid too", () => {
  const command = "solve hi-lo-guess -s bisect --rule max=8..16:4 --rule tries=2..3";
  // Bisecting finds one of 2^tries - 1 numbers.
  expect(output(command)).toMatch(
    /Win rate of bisect by max and tries \(exact\)\n.*\nmax │ 2 +3\n.*\n8 +│ 37\.5% +87\.5%\n12 +│ 25% +58\.3333%\n/,
  );
  expect(output(`${command} --format html`)).toMatch(/--strength: 0\.55">87\.5%/);
  expect(output(`${command.replace("solve", "simulate")} -n 1000 --no-exact`)).toMatch(/^8 +│ \d+% ± \d%/m);
});

test("a policy outlives a change to the order of a state's fields, unless the game goes by that", () => {
  const game = (state) => `import { draw } from "oddsmith";
    export default { name: "order", start: () => draw(1, 2, (face) => ({ state: ${state} })), actions: () => [1, 2],
      play: (state, call) => ({ state: call === (state.face || (Object.keys(state)[0] === "face" ? 1 : 2)) ? "won" : "lost" }),
      result: (state) => (typeof state === "string" ? { won: state === "won", points: +(state === "won") } : undefined) };`;
  const cwd = scratch({
    "before.mjs": game("{ face, left: 1 }"),
    "after.mjs": game("{ left: 1, face }"),
    "reads.mjs": game("face === 1 ? { face: 0, left: 1 } : { left: 1, face: 0 }"),
  });
  for (const [saved, played] of [
    ["before", "after"],
    ["reads", "reads"],
  ]) {
    output(`solve ${saved}.mjs --save-policy ${saved}.policy`, { cwd });
    expectExact(json(`solve ${played}.mjs -s ./${saved}.policy`, { cwd }).results[0].exact, { winRate: 1 });
  }
});
