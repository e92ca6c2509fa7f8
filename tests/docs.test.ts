// The manual's examples really run. A ts block is a file, named by its first line, and an sh block is commands.
/** @module-tag full */
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { output, ROOT, readText, scratch, start } from "./support/command.ts";
import { skipsWithout } from "./support/programs.ts";
import { freePort, kill, startRedis } from "./support/redis-server.ts";
import { servedApp } from "./support/web.ts";

const PAGES = [
  "README.md",
  "benchmarks/README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

const blocksOf = (text, language) =>
  [...text.matchAll(/^```(\w+)\n(.*?)^```/gms)]
    .filter(([, kind]) => kind === language)
    .map(([, , body]) => body);

function node(args, cwd) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  expect(status, stdout + stderr).toBe(0);
}

/** A project that has Oddsmith installed, and holds the page's files. */
function projectOf(text) {
  const files = blocksOf(text, "ts").map((source) => [/^\/\/ (\S+)\n/.exec(source)[1], source]);
  const cwd = scratch({ "package.json": '{ "type": "module" }', ...Object.fromEntries(files) });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules", "oddsmith"), "junction");
  return cwd;
}

describe.each(PAGES)("%s", (page) => {
  const text = readText(ROOT, page);
  // The npm commands are those that run this test, and the install test.
  const commands = blocksOf(text, "sh")
    .flatMap((block) => block.trim().split("\n"))
    .filter((line) => !line.startsWith("npm "));

  test("has links that lead somewhere", () => {
    const broken = [...text.matchAll(/(?:\]\(|src=")([^)"#]*)(?:#([^)]+))?/g)].filter(([, path, anchor]) => {
      const target = join(ROOT, path ? join(dirname(page), path) : page);
      if (!existsSync(target) || !anchor) return !existsSync(target);
      const headings = readText(target)
        .toLowerCase()
        .match(/(?<=^#+ ).*/gm);
      return !headings.some((heading) => heading.replace(/[^\w -]/g, "").replaceAll(" ", "-") === anchor);
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  if (commands.length > 0)
    test.skipIf(text.includes("\nredis-server") && skipsWithout("redis-server"))(
      "has commands that work",
      async () => {
        const cwd = projectOf(text);
        const port = await freePort();
        for (const command of commands) {
          const [program, ...args] = command
            .replace(/ +#.*/, "")
            .replace("6379", port)
            .match(/'[^']*'|\S+/g)
            .map((word) => word.replaceAll("'", ""));
          if (program === "node") node(args, cwd);
          else if (program === "redis-server") {
            const server = await startRedis(port);
            onTestFinished(() => kill(server));
          } else if (args[0] === "worker") start(args, { cwd });
          else if (args[0] === "web" && !args.includes("--out"))
            await servedApp(args.slice(1).join(" "), cwd);
          else output(args, { cwd });
        }
      },
    );

  if (blocksOf(text, "ts").length > 0)
    test("has examples that pass a strict type check", () => {
      const cwd = projectOf(text);
      const compilerOptions = {
        strict: true,
        noEmit: true,
        allowJs: true,
        checkJs: true,
        module: "nodenext",
        target: "es2022",
      };
      writeFileSync(join(cwd, "tsconfig.json"), JSON.stringify({ compilerOptions }));
      node([join(ROOT, "node_modules", "typescript", "bin", "tsc")], cwd);
    });
});
