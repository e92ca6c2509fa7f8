// The text of a user's file and of the local files that it imports. Each is read once, so that what is hashed
// is what runs.

import { createHash } from "node:crypto";
import { readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { BadSyntax, type Compiled, compile } from "@oddsmith/compiler";
import { decodeText } from "@oddsmith/engine/common";
import type { Jiti } from "jiti";

/** It finds files as TypeScript does, and runs installed packages. Most games need neither, so it is loaded on demand. */
export function jitiFor(path: string, virtualModules?: Record<string, unknown>): Jiti {
  const { createJiti }: typeof import("jiti") = createRequire(import.meta.url)("jiti");
  return createJiti(path, { virtualModules, moduleCache: false, fsCache: false, interopDefault: false });
}

/** Line ends differ between machines, and change nothing. */
function readSource(path: string): string {
  return decodeText(readFileSync(path), basename(path)).replaceAll("\r\n", "\n");
}

function hashOfTexts(texts: readonly string[]): string {
  return createHash("sha256").update(JSON.stringify(texts)).digest("hex");
}

/** Of the regular files among these, whatever their line ends. */
export function hashOfFiles(paths: readonly string[]): string {
  const files = paths.filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
  const hashOf = (path: string): string =>
    hashOfTexts([readFileSync(path, "latin1").replaceAll("\r\n", "\n")]);
  return hashOfTexts([...new Set(files.map(hashOf))].sort());
}

/** The real path of a local file of code or JSON. Undefined for an installed package or a part of Node. */
export function localFile(specifier: string, importer: string): string | undefined {
  const url =
    specifier === "oddsmith" || isBuiltin(specifier)
      ? undefined
      : jitiFor(importer).esmResolve(specifier, { try: true });
  if (!url?.startsWith("file:") || !/\.([cm]?[jt]sx?|json)$/i.test(url)) return undefined;
  const path = realpathSync(fileURLToPath(url));
  return /^[.#]/.test(specifier) || !/[\\/]node_modules[\\/]/.test(path) ? path : undefined;
}

export class Sources {
  private readonly texts = new Map<string, string>();
  private readonly compiled = new Map<string, Compiled>();

  /** Reads a file and, breadth first, every local file that it imports by a literal name. It runs none. */
  constructor(entry: string) {
    const paths = new Set([entry]);
    for (const path of paths) {
      for (const specifier of this.importsOf(path)) {
        const imported = localFile(specifier, path);
        if (imported) paths.add(imported);
      }
    }
  }

  get paths(): string[] {
    return [...this.texts.keys()];
  }

  /** Each file's text, with the place among `paths` of each local file that it imports. */
  get files(): { path: string; text: string; links: Record<string, number> }[] {
    const { paths } = this;
    return [...this.texts].map(([path, text]) => {
      const links = this.importsOf(path).map(
        (specifier) => [specifier, paths.indexOf(localFile(specifier, path) ?? "")] as const,
      );
      return { path, text, links: Object.fromEntries(links.filter(([, place]) => place >= 0)) };
    });
  }

  /** The SHA-256 of all that has been read so far. */
  get hash(): string {
    return hashOfTexts([...this.texts.values()]);
  }

  compile(path: string, isAsync: boolean): Compiled {
    const text = this.texts.get(path) ?? readSource(path);
    this.texts.set(path, text);
    const compiled = this.compiled.get(path + isAsync) ?? compile(basename(path), text, isAsync);
    this.compiled.set(path + isAsync, compiled);
    return compiled;
  }

  /** Bad syntax is left for whoever runs the file to report. */
  private importsOf(path: string): readonly string[] {
    try {
      return this.compile(path, true).imports;
    } catch (error) {
      if (error instanceof BadSyntax) return [];
      throw error;
    }
  }
}
