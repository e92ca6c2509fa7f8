// Oddsmith as its users get it, outside the checkout. The git install takes the latest commit.
import { execFileSync, execSync } from "node:child_process";
import { copyFileSync, cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { example, ROOT, readText, resultsText, scratch } from "../support/command.ts";
import { expectExact } from "../support/reference.ts";

// Under `npm run`, npm's own settings for this checkout would reach the nested npm.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_(local_)?prefix)|init_cwd)/i.test(name),
  ),
);
env.ODDSMITH_THREADS = "at-once";
const shell = (command, cwd, input = "") =>
  execSync(command, { cwd, env, input, encoding: "utf8", stdio: "pipe" });

function expectWorkingCommand(command) {
  // No Oddsmith lies at or above this folder.
  const cwd = scratch({ "pig.ts": example("pig.ts"), "pig-duel.ts": example("pig-duel.ts") });
  const oddsmith = (args, input) => shell(`"${command}" ${args}`, cwd, input);
  const json = (args) => JSON.parse(oddsmith(`${args} --format json`));

  expect(oddsmith("play high-low --draws 4", "500\n0\nn\n")).toContain("2000 points");
  const [one, two] = [1, 2].map((threads) =>
    json(`simulate pig.ts -s hold-at:20 -n 200k --seed 1 --threads ${threads} --out run.json`),
  );
  expect(resultsText(two)).toBe(resultsText(one));
  expectExact(json("solve pig.ts -s optimal").results[0].exact, { meanTurns: 12.545232352 });
  oddsmith("report run.json --out report.html");
  expect(readText(cwd, "report.html")).toMatch(/<svg.*hold-at:20/s);
  oddsmith("web pig.ts --out page.html");
  expect(readText(cwd, "page.html")).toMatch(/"game":\[\{"name":"pig\.ts"/);
  oddsmith("init");
  expect(json("list game.ts").games[0].name).toBe("sevens");
  // The queue's libraries load before the URL is read.
  expect(() => oddsmith("worker --queue nonsense")).toThrow(/not a Redis URL/);
}

function expectWorkingLibrary(project) {
  const examples = readdirSync(join(ROOT, "examples"));
  for (const name of examples) copyFileSync(join(ROOT, "examples", name), join(project, name));
  expect(shell("node compare.mjs", project)).toContain("stop at 40 or more");

  cpSync(join(ROOT, "tests", "machines"), join(project, "machines"), { recursive: true });
  copyFileSync(join(ROOT, "tests", "install", "typed-use.ts"), join(project, "typed-use.ts"));
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: "nodenext",
    target: "es2022",
    types: [],
    skipLibCheck: false,
  };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  const tsc = join(ROOT, "node_modules", "typescript", "bin", "tsc");
  execFileSync(process.execPath, [tsc], { cwd: project, stdio: "inherit" });
}

function expectNotices(project) {
  const notices = readText(project, "node_modules", "oddsmith", "dist", "THIRD-PARTY-NOTICES.txt");
  for (const library of ["commander", "simple-statistics", "string-width", "fastest-levenshtein"])
    expect(notices).toMatch(new RegExp(`^${library} \\d[^=]*Permission`, "m"));
}

/** Returns where the package lies. */
function expectGlobalInstall(source) {
  const prefix = scratch();
  const flags = `--global --install-links --prefix "${prefix}"`;
  shell(`npm install --no-audit --allow-git=all ${flags} "${source}"`, prefix);
  expectWorkingCommand(join(prefix, process.platform === "win32" ? "" : "bin", "oddsmith"));
  return join(shell(`npm root ${flags}`, prefix).trim(), "oddsmith");
}

const newProject = () => scratch({ "package.json": '{ "type": "module" }' });

test("from the npm pack tarball, into a project and globally", () => {
  const folder = scratch();
  shell(`npm pack --pack-destination "${folder}"`, ROOT);
  const tarball = join(folder, readdirSync(folder)[0]);
  const project = newProject();
  shell(`npm install --no-audit "${tarball}"`, project);
  expectWorkingLibrary(project);
  expectNotices(project);
  expectGlobalInstall(tarball);
});

// Each install from git builds Oddsmith. The global one is the harder, since npm's settings reach that build.
test("from a git URL, globally, and linked into a project", () => {
  const installed = expectGlobalInstall(`git+${pathToFileURL(ROOT)}`);
  const project = newProject();
  mkdirSync(join(project, "node_modules"));
  symlinkSync(installed, join(project, "node_modules", "oddsmith"), "junction");
  expectWorkingLibrary(project);
  expectNotices(project);
});
