// Checks that imports point one way. Usage: node scripts/check-imports.mjs [ROOT]
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";

/** A part may import only from the layers before its own. */
const LAYERS = [
  ["packages/engine"],
  ["packages/compiler", "packages/games", "packages/solver", "packages/results"],
  ["packages/catalog", "packages/terminal"],
  ["packages/sampler", "packages/play"],
  ["packages/core", "packages/node-host"],
  ["packages/library"],
  ["apps/console", "apps/simulator", "apps/report", "apps/web"],
  ["apps/cli"],
];
/** Packages compute and return values. Only the apps may reach the terminal. */
const FOR_APPS = "packages/terminal";
const IMPORT = /\b(?:from|import|require)\s*\(?\s*["']([^"'\n]+)["']/g;

const root = resolve(process.argv[2] ?? ".");

/** @param {string} part */
const layerOf = (part) => LAYERS.findIndex((layer) => layer.includes(part));

/**
 * @param {string} file
 * @param {string} specifier
 * @returns {string | undefined} the part that an import leads into, if it is one of ours
 */
function partImported(file, specifier) {
  if (specifier === "oddsmith") return "packages/library";
  const name = /^@oddsmith\/([^/]+)/.exec(specifier)?.[1];
  if (name) return LAYERS.flat().find((part) => part.endsWith(`/${name}`)) ?? specifier;
  if (!specifier.startsWith(".")) return undefined;
  const path = relative(root, resolve(dirname(file), specifier));
  return path === "package.json" ? undefined : path.split(sep).slice(0, 2).join("/");
}

/**
 * @param {string} part
 * @returns {string[]}
 */
function faultsIn(part) {
  if (layerOf(part) < 0) return [`${part} is in no layer. Add it to LAYERS in scripts/check-imports.mjs.`];
  const sources = join(root, part, "src");
  /** @param {string | undefined} other */
  const isAllowed = (other) =>
    other === undefined ||
    other === part ||
    (layerOf(other) >= 0 &&
      layerOf(other) < layerOf(part) &&
      (other !== FOR_APPS || part.startsWith("apps/")));
  return readdirSync(sources, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.tsx?$/.test(name) && !name.endsWith(".test.ts"))
    .map((name) => join(sources, name))
    .flatMap((file) =>
      [
        ...readFileSync(file, "utf8")
          .replace(/^\s*(\/\/|\/?\*).*$/gm, "")
          .matchAll(IMPORT),
      ]
        .filter(([, specifier]) => !isAllowed(partImported(file, specifier)))
        .map(([, specifier]) => `${relative(root, file)} may not import "${specifier}".`),
    );
}

const parts = ["packages", "apps"].flatMap((folder) =>
  readdirSync(join(root, folder), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => `${folder}/${name}`),
);
const faults = parts.flatMap(faultsIn);
console.log(faults.join("\n") || `Imports point one way in ${parts.length} packages and apps.`);
process.exitCode = faults.length > 0 ? 1 : 0;
