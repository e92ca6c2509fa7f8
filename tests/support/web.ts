// Drives the web app in Chromium, by the words that a person sees.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { output, readText, scratch, start, until } from "./command.ts";
import { PROGRAMS } from "./programs.ts";

/** This only catches a hang. */
export const PATIENCE = { timeout: 60_000 };

/**
 * Call it in a `describe`. Each page that it opens is a first visit, and must throw nothing.
 * Run no command while a page is at work. A new worker waits for this process, which a command blocks, and the page takes that for a hang.
 */
export function inChromium() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: PROGRAMS.chromium, args: ["--disable-quic"] });
  });
  afterAll(() => browser?.close());
  return async (url, options = {}) => {
    const context = await browser.newContext({ offline: url.startsWith("file:"), ...options });
    context.setDefaultTimeout(PATIENCE.timeout);
    const page = await context.newPage();
    const errors = [];
    const requests = [];
    page.on("pageerror", (error) => errors.push(error.message));
    context.on("request", (request) => requests.push(request.url()));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await page.goto(url);
    return Object.assign(page, { requested: requests });
  };
}

const shared = mkdtempSync(join(tmpdir(), "oddsmith test "));
afterAll(() => rmSync(shared, { recursive: true, force: true, maxRetries: 5 }));

/** The address of the app as one file. A file's tests share the one without a game. */
export function writtenApp(game = "", cwd = shared) {
  const path = join(cwd, "page.html");
  if (game || !existsSync(path)) output(`web ${game} --out page.html`, { cwd });
  return pathToFileURL(path).href;
}

export async function servedApp(game = "", cwd = scratch()) {
  const server = start(`web ${game} --port 0`, { cwd });
  const url = await until(() => /^Oddsmith is at (\S+)\n/.exec(server.stdout)?.[1]);
  return { server, url };
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const field = (page, name) => page.getByLabel(name, { exact: true });

export const textsOf = async (page, selector) =>
  (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());

/** An expectation on the text of all that a selector finds, which waits until it is met. */
export const shown = (page, selector) =>
  expect.poll(async () => (await textsOf(page, selector)).join(" | "), PATIENCE);

export async function move(page, name) {
  await button(page.locator('.felt[aria-busy="false"]'), name).click();
  await page.locator('.felt[aria-busy="false"]').waitFor();
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readText(await download.path());
}

/** Replaces the text in the editor. */
export async function write(page, text) {
  await field(page, "The game's code").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export const tab = (page, name) => link(page.locator("nav"), name).click();

export async function fromMenu(page, menu, item) {
  await page.locator("summary", { hasText: menu }).click();
  await page.locator(".menu[open]").getByText(item, { exact: true }).click();
}

export async function sharedLink(page) {
  await button(page, "Share").click();
  const url = await field(page, "Link").inputValue();
  await button(page, "Close").click();
  return url;
}
