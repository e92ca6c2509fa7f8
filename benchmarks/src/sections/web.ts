// The web app in Chromium beside the command, each on one thread, with the same request.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { PROGRAMS } from "../../../tests/support/programs.ts";
import { compare, type Figure, type Plan } from "../figures.ts";
import { oddsmith } from "../product.ts";
import { flagsOf, nameOf, STOP_AT_40, type Work } from "../workloads.ts";

const RUNS: readonly (readonly [Work, games: number])[] = [
  [STOP_AT_40, 1e9],
  [{ game: "high-low", strategy: "kelly" }, 2e7],
  [{ game: "pig", strategy: "hold-at:20" }, 6e7],
  [{ game: "blackjack", strategy: "basic", rules: { decks: 6 } }, 1e8],
  [{ game: "farkle", strategy: "bank-at:300" }, 1e6],
];
const SEED = "benchmark";

interface Timed {
  readonly results: string;
  /** By the run's own clock. */
  readonly playing: number;
  /** From starting the command or opening the page, until the report is there. */
  readonly whole: number;
}

function timed(json: string, whole: number): Timed {
  const { results, timing } = JSON.parse(json);
  return { results: JSON.stringify(results), playing: timing.seconds, whole };
}

function inTerminal(work: Work, games: number): Timed {
  const flags = ["-n", `${games}`, "--seed", SEED, "--threads", "1", "--no-exact", "--format", "json"];
  const { stdout, seconds } = oddsmith(["simulate", ...flagsOf(work), ...flags]);
  return timed(stdout, seconds);
}

async function inBrowser(
  browser: Browser,
  file: string,
  { game, strategy, rules = {} }: Work,
  games: number,
): Promise<Timed> {
  const query = new URLSearchParams({
    game,
    s: strategy,
    games: `${games}`,
    seed: SEED,
    threads: "1",
    exact: "no",
    run: "yes",
  });
  for (const [name, value] of Object.entries(rules)) query.append("rule", `${name}=${value}`);
  const page = await browser.newPage();
  const began = performance.now();
  await page.goto(`${pathToFileURL(file)}#simulate?${query}`);
  // Playwright's own waits search the page again and again, which takes the machine from the games.
  await page.waitForFunction(() => document.querySelector(".downloads"), undefined, {
    polling: 50,
    timeout: 0,
  });
  const whole = (performance.now() - began) / 1000;
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Run file", exact: true }).click(),
  ]);
  const json = readFileSync(await download.path(), "utf8");
  await page.close();
  return timed(json, whole);
}

export async function web({ rounds, short }: Plan): Promise<Figure[]> {
  if (PROGRAMS.chromium === undefined) {
    console.log("web: skipped, since Chromium is not installed. CHROMIUM can give its path.");
    return [];
  }
  const folder = mkdtempSync(join(tmpdir(), "oddsmith-web-"));
  const file = join(folder, "page.html");
  oddsmith(["web", "--out", file]);
  const browser = await chromium.launch({ executablePath: PROGRAMS.chromium, args: ["--disable-quic"] });
  const figures: Figure[] = [];
  try {
    for (const [work, games] of short ? RUNS.slice(0, 1) : RUNS) {
      const pairs: Timed[][] = [];
      for (let round = 0; round < rounds; round++)
        pairs.push([await inBrowser(browser, file, work, games), inTerminal(work, games)]);
      if (pairs.some(([ours, theirs]) => ours.results !== theirs.results))
        throw new Error(`${nameOf(work)} has other results in the browser than from the command.`);
      for (const clock of ["playing", "whole"] as const) {
        const rates = (side: number): number[] => pairs.map((pair) => games / pair[side][clock] / 1e6);
        figures.push({
          section: `web, Chromium ${browser.version().split(".")[0]}`,
          name: `${nameOf(work)}${clock === "whole" ? ", from opening the page" : ""}`,
          unit: "M games/s",
          ...compare(rates(0), "the command", rates(1)),
          ...(clock === "playing" && { target: { atLeast: 0.7 }, floor: 0.35 }),
        });
      }
    }
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
  return figures;
}
