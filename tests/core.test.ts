// The core has no Node in it, and gives the same results in a browser.
import { appendFileSync, cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { simulate, solve } from "oddsmith";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { bundleCore } from "../scripts/bundle-core.mjs";
import { ROOT, resultsText, scratch } from "./support/command.ts";
import { PROGRAMS, skipsWithout } from "./support/programs.ts";

test("the core bundles for a browser", async () => {
  expect(await bundleCore()).toContain("prepareSimulation");
});

test.each([
  ['import "node:fs";', /Could not resolve "node:fs"/],
  ["export const home = process.env.HOME;", /Node's global process/],
])("it would not with %s", async (line, message) => {
  const root = scratch();
  cpSync(join(ROOT, "packages"), join(root, "packages"), { recursive: true, verbatimSymlinks: true });
  symlinkSync(join(ROOT, "node_modules"), join(root, "node_modules"), "junction");
  appendFileSync(join(root, "packages", "core", "src", "index.ts"), line);
  await expect(bundleCore(root)).rejects.toThrow(message);
});

test.skipIf(skipsWithout("chromium"))(
  "in Chromium, the kernels and the solver give what they do in Node",
  { tags: ["full"] },
  async () => {
    const browser = await chromium.launch({ executablePath: PROGRAMS.chromium, args: ["--disable-quic"] });
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ offline: true });
    await page.addScriptTag({ content: await bundleCore() });

    const simulations = [
      { game: "never-over-50", games: 2e6, seed: "same" },
      { game: "high-low", games: 200_000, seed: "same" },
      { game: "hi-lo-guess", games: 100, seed: "same" },
      // Too many states for a complete table, so this one fills as it goes.
      { game: "hi-lo-guess", strategies: ["random"], rules: { max: 300 }, games: 20_000, seed: "same" },
    ];
    const solving = { game: "high-low", rules: { points: 100, goal: 300, rounds: 10 }, policy: true };
    const inBrowser = await page.evaluate(
      async ([requests, toSolve]) => {
        const { callingThread, plainHost, prepareSimulation, solveRows } = globalThis.oddsmith;
        const runs = [];
        for (const request of requests) {
          const simulation = await prepareSimulation(plainHost(), request);
          await simulation.run(callingThread(simulation.catalog), {});
          runs.push(simulation.snapshot());
        }
        return JSON.stringify([...runs, await solveRows(plainHost(), toSolve)]);
      },
      [simulations, solving],
    );
    const inNode = [
      ...(await Promise.all(simulations.map((request) => simulate(request)))),
      await solve(solving),
    ];
    expect(JSON.parse(inBrowser).map(resultsText)).toEqual(inNode.map(resultsText));
    expect(JSON.parse(inBrowser)[0].sampler).toMatch(/^\d+$/);
  },
);
