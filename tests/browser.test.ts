// The HTML report in Chromium.
/** @module-tag full */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { output, scratch } from "./support/command.ts";
import { PROGRAMS, skipsWithout } from "./support/programs.ts";

const SEED = "<script>document.title='run'</script><img src=x>";

describe.skipIf(skipsWithout("chromium"))("the HTML report", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: PROGRAMS.chromium, args: ["--disable-quic"] });
  });
  afterAll(() => browser?.close());

  async function open(args, options) {
    const file = join(scratch(), "report.html");
    writeFileSync(file, output(["simulate", ...args.split(" "), "--seed", SEED, "--format", "html"]));
    const page = await browser.newPage({ offline: true, ...options });
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(file).href);
    return { page, requests };
  }

  test("needs no network or script, and shows the user's text as text", async () => {
    const { page, requests } = await open("never-over-50 -s stop-at:35..50 -n 10k");
    expect(requests).toHaveLength(1);
    expect(await page.locator("script, img, link").count()).toBe(0);
    expect(await page.innerText("body")).toContain(SEED);
    expect(await page.locator(".verdict").first().innerText()).toMatch(/^Best for winning: stop-at:40/);
  });

  test("draws the comparison, each sweep and the distributions", async () => {
    const { page } = await open("high-low -s fraction:0.05..0.25:0.05 -n 10k --no-exact");
    const marks = (caption, selector) =>
      page.locator("figure", { hasText: caption }).locator(selector).count();
    expect(await marks("Win rate: ", '[aria-label="rule"] line')).toBe(5);
    expect(await marks("Win rate of fraction by its value", '[aria-label="line"] > path')).toBeGreaterThan(0);
    expect(await marks("Final points of fraction:0.2, log scale", "rect")).toBeGreaterThan(20);
    expect(await page.content()).not.toMatch(/NaN|undefined/);
  });

  test("draws how games unfold", async () => {
    const { page } = await open("high-low -s kelly -s martingale -n 2k --no-exact --over-time");
    const paths = (caption, mark) =>
      page.locator("figure", { hasText: caption }).locator(`[aria-label="${mark}"] path`).count();
    expect(await paths("Score of kelly", "area")).toBe(2);
    expect(await paths("Score of kelly", "line")).toBe(5 + 1);
    expect(await paths("The chance of at least", "line")).toBe(2);
    expect(await paths("nothing left", "line")).toBe(2);
    expect(await paths("of martingale as games are added", "area")).toBe(1);
    expect(await page.content()).not.toMatch(/NaN|undefined/);
  });

  test.each(["light", "dark"])("fits a phone, and is legible in %s", async (colorScheme) => {
    const { page } = await open("high-low -n 10k", { colorScheme, viewport: { width: 360, height: 740 } });
    const { overflow, ink, paper, chartInk } = await page.evaluate(() => {
      const brightness = (colour) =>
        colour
          .match(/\d+/g)
          .slice(0, 3)
          .reduce((sum, part) => sum + part / 765, 0);
      const body = getComputedStyle(document.body);
      return {
        overflow: [document.documentElement, ...document.querySelectorAll(".scroll")].map(
          (box) => box.scrollWidth - box.clientWidth,
        ),
        ink: brightness(body.color),
        paper: brightness(body.backgroundColor),
        chartInk: brightness(getComputedStyle(document.querySelector("svg text")).fill),
      };
    });
    expect(overflow).toEqual([0, 0, 0]);
    expect(paper > 0.5).toBe(colorScheme === "light");
    expect(Math.min(Math.abs(ink - paper), Math.abs(chartInk - paper))).toBeGreaterThan(0.7);
  });
});
