// Simulating and solving in the web app, against the command.
/** @module-tag full */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { example, json, output, ROOT, resultsText, scratch } from "./support/command.ts";
import { skipsWithout } from "./support/programs.ts";
import { button, downloaded, field, inChromium, link, shown, textsOf, writtenApp } from "./support/web.ts";

const runOf = async (page) => JSON.parse(await downloaded(page, "Run file"));

describe.skipIf(skipsWithout("chromium"))("in a browser", () => {
  const open = inChromium();

  describe("simulating", () => {
    test.each([
      ["never-over-50 -s stop-at:38..42 -n 30M", "never-over-50&s=stop-at:38..42&games=30M&threads=2"],
      [
        "high-low -s kelly --rule rounds=10 --rule rounds=20 -n 20k --over-time",
        "high-low&s=kelly&rule=rounds=10&rule=rounds=20&games=20k&over-time=yes",
      ],
      ["hi-lo-guess -n 10k --no-exact", "hi-lo-guess&games=10k&exact=no"],
      ["slot-machine -n 50k --rare-events", "slot-machine&games=50k&rare-events=yes"],
      ["kuhn-poker -s honest -s bluff -n 10k", "kuhn-poker&s=honest&s=bluff&games=10k"],
      ["4d6kh3 -n 10k", "4d6kh3&games=10k"],
    ])("gives the bytes of simulate %s", async (args, query) => {
      const expected = resultsText(json(`simulate ${args} --seed 5`));
      const page = await open(`${writtenApp()}#simulate?game=${query}&seed=5&run=yes`);
      expect(resultsText(await runOf(page))).toBe(expected);
    });

    test("takes seats from a link and from the form, and a seed without its stray space", async () => {
      const expected = json("simulate tic-tac-toe --seat random --seat mcts:5 -n 1k --seed 5");
      const page = await open(`${writtenApp()}#simulate?game=tic-tac-toe&seat=random&seat=optimal&games=1k`);
      await field(page, "Seat 1").fill("mcts:5");
      await field(page, "Seed").fill("5 ");
      await button(page, "Simulate").click();
      expect(resultsText(await runOf(page))).toBe(resultsText(expected));
      await field(page, "Give each seat its own").uncheck();
      await shown(page, "fieldset:first-of-type .check:has(:checked)").toBe("random");
    });

    test("takes a sweep from the form, for a game in two files", async () => {
      const cwd = scratch({
        "game.ts": 'import game from "./sevens.ts";\nexport default { ...game, name: "mine" };\n',
        "sevens.ts": example("starter.ts"),
      });
      const expected = json("simulate game.ts -s cash-at:10..30:10 -s cash-at:45 -n 20k --seed 5", { cwd });
      const page = await open(writtenApp("game.ts", cwd));
      await link(page, "Simulate").click();
      await field(page, "Values of cash-at").fill("10..30:10, 45");
      await field(page, "Games").fill("20k");
      await field(page, "Seed").fill("5");
      await button(page, "Simulate").click();
      expect(resultsText(await runOf(page))).toBe(resultsText(expected));
    });

    test("shows and downloads the command's report of its run, verdicts and warnings too", async () => {
      const cwd = scratch();
      const page = await open(`${writtenApp()}#simulate?game=high-low&games=2k&exact=no&seed=5&run=yes`);
      writeFileSync(join(cwd, "run.json"), await downloaded(page, "Run file"));
      expect(await downloaded(page, "CSV")).toBe(output("report run.json --format csv", { cwd }));
      expect(await downloaded(page, "Report")).toBe(output("report run.json --format html", { cwd }));
      const printed = output("simulate high-low -n 2k --no-exact --seed 5").replace(/\s+/g, " ");
      for (const selector of [".report .verdict", ".report .warning"]) {
        const texts = await textsOf(page, selector);
        expect(texts.length, selector).toBeGreaterThan(0);
        expect(texts.join()).not.toContain("--");
        for (const text of texts)
          expect(printed).toContain(text.replace("Tick “Seek out rare games”", "Try --rare-events"));
      }
    });

    test("fills in as it plays, and Stop keeps what was played", async () => {
      const page = await open(`${writtenApp()}#simulate?game=pig&s=hold-at:20&games=1e12&seed=5&run=yes`);
      await shown(page, '.report[aria-busy="true"] table').toContain("hold-at:20");
      await button(page, "Stop").click();
      const run = await runOf(page);
      await shown(page, ".report").toMatch(/Partial results: .* stopped before all games/);
      expect(run.complete).toBe(false);
      expect(run.results[0].games).toBeGreaterThan(0);
    });

    test.each([
      ["games=lots", /number of games cannot be "lots"/],
      ["s=stop-at:x", /stop-at/],
      ["rule=sides=0", /sides/],
      ["rule=side=6", /Did you mean "?sides/],
    ])("explains %s", async (query, message) => {
      const page = await open(`${writtenApp()}#simulate?game=never-over-50&${query}&run=yes`);
      await shown(page, ".problem").toMatch(message);
    });

    test("opens saved run files, and explains one that is damaged", async () => {
      const sample = join(ROOT, "tests", "samples", "v1-built-in.json");
      const page = await open(`${writtenApp()}#simulate`);
      await field(page, "Open runs or solutions").setInputFiles(sample);
      expect(await downloaded(page, "CSV")).toBe(output(["report", sample, "--format", "csv"]));
      await field(page, "Open runs or solutions").setInputFiles(
        join(scratch({ "cut.json": '{ "a": ' }), "cut.json"),
      );
      await shown(page, ".problem").toMatch(/cut\.json/);
    });
  });

  describe("solving", () => {
    test("gives the command's values, distribution and grid", async () => {
      const page = await open(`${writtenApp()}#solve?game=never-over-50&s=optimal`);
      await field(page, "The chance of each final score").check();
      await field(page, "How the best play goes").check();
      await field(page, "As a grid by").fill("turns, score");
      await button(page, "Solve").click();
      const args = "solve never-over-50 -s optimal --distribution --policy --by turns,score";
      expect(resultsText(JSON.parse(await downloaded(page, "JSON")))).toBe(resultsText(json(args)));
      expect(await downloaded(page, "Report")).toBe(output(`${args} --format html`));
      expect(await page.locator(".report svg").count()).toBeGreaterThan(0);
    });

    test("shows the others where one strategy cannot be solved, with a line of CSV for each", async () => {
      const page = await open(
        `${writtenApp()}#solve?game=starter&s=cash-at:20&s=mcts&distribution=yes&run=yes`,
      );
      await shown(page, ".report").toMatch(/cash-at:20.*not solved/);
      expect((await downloaded(page, "CSV")).trim().split("\n")).toHaveLength(3);
      expect(await downloaded(page, "CSV of details")).toContain("chance");
      const cwd = scratch({ "solution.json": await downloaded(page, "JSON") });
      await field(page, "Open runs or solutions").setInputFiles(join(cwd, "solution.json"));
      await shown(page, '[aria-label="Saved runs"] .report').toContain("cash-at:20");
    });

    test("answers dice notation as it is typed", async () => {
      const page = await open(`${writtenApp()}#dice`);
      await field(page, "Roll").fill("2d");
      await shown(page, ".problem").toContain("2d");
      await field(page, "Roll").pressSequentially("6");
      await field(page, "Target").fill("9");
      // 4 + 3 + 2 + 1 of the 36 rolls.
      await shown(page, ".report").toMatch(/27\.7+8%/);
      await field(page, "Roll").fill("2d6; 1d12");
      await shown(page, ".report").toMatch(/27\.7+8%.*33\.3+%/);
    });
  });
});
