// Checks that imports point one way, between packages and within each. Usage: node scripts/check-imports.mjs [ROOT]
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

/** @param {string} file */
function importsOf(file) {
  const code = readFileSync(file, "utf8").replace(/^\s*(\/\/|\/?\*).*$/gm, "");
  return [...code.matchAll(IMPORT)].map(([, specifier]) => specifier);
}

/**
 * Imports of types count too.
 * @param {Map<string, string[]>} imports what each file imports
 * @returns {string[] | undefined} the files of one cycle, with the first again at the end
 */
function cycleIn(imports) {
  const cleared = new Set();
  /** @type {(file: string, path: string[]) => string[] | undefined} */
  const search = (file, path) => {
    if (path.includes(file)) return [...path.slice(path.indexOf(file)), file];
    if (cleared.has(file)) return undefined;
    for (const specifier of imports.get(file) ?? []) {
      const cycle = specifier.startsWith(".") && search(resolve(dirname(file), specifier), [...path, file]);
      if (cycle) return cycle;
    }
    cleared.add(file);
    return undefined;
  };
  return [...imports.keys()].map((file) => search(file, [])).find(Boolean);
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
  const imports = new Map(
    readdirSync(sources, { recursive: true, encoding: "utf8" })
      .filter((name) => /\.tsx?$/.test(name) && !name.endsWith(".test.ts"))
      .map((name) => [join(sources, name), importsOf(join(sources, name))]),
  );
  const cycle = cycleIn(imports);
  return [
    ...[...imports].flatMap(([file, specifiers]) =>
      specifiers
        .filter((specifier) => !isAllowed(partImported(file, specifier)))
        .map((specifier) => `${relative(root, file)} may not import "${specifier}".`),
    ),
    ...(cycle ? [`These import each other: ${cycle.map((file) => relative(root, file)).join(" -> ")}.`] : []),
  ];
}

const parts = ["packages", "apps"].flatMap((folder) =>
  readdirSync(join(root, folder), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => `${folder}/${name}`),
);
const faults = parts.flatMap(faultsIn);
console.log(faults.join("\n") || `Imports point one way in ${parts.length} packages and apps.`);
process.exitCode = faults.length > 0 ? 1 : 0;
