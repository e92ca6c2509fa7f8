// The web command, without a browser.
import { once } from "node:events";
import { existsSync, renameSync, statSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { example, expectRefusal, ROOT, readText, scratch } from "./support/command.ts";
import { servedApp, writtenApp } from "./support/web.ts";

async function ask(url, options) {
  const [response] = await once(request(url, options).end(), "response");
  return { status: response.statusCode, body: await text(response) };
}

describe("web", () => {
  test("serves the app, and nothing else, on the loopback address", async () => {
    const { url } = await servedApp("", scratch({ "notes.txt": "private" }));
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await ask(url)).toEqual({ status: 200, body: expect.stringContaining("<title>Oddsmith") });
    for (const path of ["/notes.txt", "/../package.json", "/%2e%2e/package.json", "/web.json", "//"])
      expect((await ask(url, { path })).status, path).toBe(404);
    expect((await ask(url, { method: "POST" })).status).toBe(405);
  });

  test("answers only requests that are addressed to it", async () => {
    const { url } = await servedApp("pig.ts", scratch({ "pig.ts": example("pig.ts") }));
    const { port } = new URL(url);
    const statusAs = async (host, path) => (await ask(url, { path, headers: { host } })).status;
    for (const path of ["/", "/game"]) {
      expect(await statusAs(`localhost:${port}`, path)).toBe(200);
      for (const host of [
        `other.example:${port}`,
        `localhost.other.example:${port}`,
        "localhost:1",
        "localhost",
      ])
        expect(await statusAs(host, path), host).toBe(403);
    }
  });

  test("does not run the game, and keeps it while an editor has moved its file", async () => {
    const game = 'import { writeFileSync } from "node:fs";\nwriteFileSync("ran", "");\n';
    const cwd = scratch({ "game.ts": game });
    const { url } = await servedApp("game.ts", cwd);
    renameSync(join(cwd, "game.ts"), join(cwd, "game.ts~"));
    expect(JSON.parse((await ask(`${url}game`)).body)).toMatchObject([{ name: "game.ts", text: game }]);
    expect(existsSync(join(cwd, "ran"))).toBe(false);
  });

  test("refuses a port that is in use", async () => {
    const { url } = await servedApp();
    expectRefusal(`web --port ${new URL(url).port}`, /it is in use\. Give another --port/);
  });

  test.skipIf(process.platform === "win32")("ends at Ctrl-C", async () => {
    const { server, url } = await servedApp();
    await ask(url);
    server.child.kill("SIGINT");
    expect(await server.ended).toBe(130);
  });

  test("writes one page under 3 MB, with the game and no path of this machine", () => {
    const cwd = scratch({ "mine.ts": `${example("pig.ts")}// a mark of my own\n` });
    writtenApp("mine.ts", cwd);
    expect(statSync(join(cwd, "page.html")).size).toBeLessThan(3_000_000);
    const page = readText(cwd, "page.html");
    expect([cwd, ROOT, "a mark of my own"].map((part) => page.includes(part))).toEqual([false, false, true]);
  });

  test.each([
    ["--out page.txt", /a name such as page\.html/],
    ["--out page.html --port 80", /cannot go with --port/],
    ["--port 70000", /--port.*65,?535/],
    ["high-lo", /high-low/],
    ["missing.ts", /Cannot read missing\.ts/],
    ["vast.ts", /limit is 300,000 characters/],
    ["broken.ts --out page.html", /broken\.ts/],
    ["reads.ts --out page.html", /imports "node:fs", and in a browser there is only "oddsmith"/],
    ["late.ts --out page.html", /uses "node:fs", which a browser does not have/],
    ["env.ts --out page.html", /uses "process", which a browser does not have/],
    ["global.ts --out page.html", /uses "process", which a browser does not have/],
    ["meta.ts --out page.html", /uses "import\.meta\.dirname", which a browser does not have/],
    ["strategy.ts --out page.html", /pott is not defined/],
    ["line-up.ts --out page.html", /hold-on/],
    ["throws.ts --out page.html", /throws\.ts does not load: no table/],
    ["empty.ts --out page.html", /empty\.ts/],
    ["faulty.ts --out page.html", /run\(\) at faulty\.ts:\d+.*sides/],
  ])("refuses %s", (args, message) => {
    const cwd = scratch({
      "vast.ts": `${example("pig.ts")}// ${"x".repeat(300_000)}`,
      "broken.ts": "export default {",
      "late.ts": `export const later = () => import("node:fs");\n${example("pig.ts")}`,
      "env.ts": `export const home = () => process.env.HOME;\n${example("pig.ts")}`,
      "global.ts": `export const id = globalThis.process.pid;\n${example("pig.ts")}`,
      "meta.ts": `export const folder = import.meta.dirname;\n${example("pig.ts")}`,
      "strategy.ts": example("pig.ts").replace(">= value", ">= pott"),
      "line-up.ts": example("pig.ts").replace('"hold-at:20"', '"hold-on:20"'),
      "throws.ts": `${example("pig.ts")}throw new Error("no table");`,
      "empty.ts": "export default {};",
      "faulty.ts": example("starter.ts").replace("dice(2, 6)", "dice(2, sides)"),
      "reads.ts": `import "node:fs";\n${example("pig.ts")}`,
    });
    expectRefusal(`web ${args}`, message, { cwd });
    expect(existsSync(join(cwd, "page.html"))).toBe(false);
  });
});
