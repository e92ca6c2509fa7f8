import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * The licence of every library that the bundles hold code from. Libraries with the very same text share it.
 * @param {import("esbuild").Metafile[]} metafiles
 * @returns {string}
 */
export function noticesOf(metafiles) {
  const folders = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0))
    .flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  /** @type {Map<string, string[]>} */
  const byText = new Map();
  for (const folder of [...new Set(folders)].sort()) {
    const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
    if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file to ship with it.`);
    const text = files.map((file) => readFileSync(join(folder, file), "utf8").trim()).join("\n\n");
    byText.set(text, [...(byText.get(text) ?? []), `${name} ${version}`]);
  }
  const sections = [...byText].map(([text, names]) => `${names.join("\n")}\n\n${text}\n`);
  return ["Oddsmith holds code from these libraries, under these licences.\n", ...sections].join(
    `\n${"=".repeat(80)}\n`,
  );
}
