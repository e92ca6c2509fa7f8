// The text of a user's file and of the local files that it imports. Each is read once, so that what is hashed
// is what runs.

import { createHash } from "node:crypto";
import { readFileSync, realpathSync, statSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { decodeText } from "@oddsmith/engine/common";
import { createJiti, type Jiti } from "jiti";

/** A file as CommonJS, in which each `import` has become a call of `jitiImport` or of `require`. */
interface Compiled {
  readonly code: string;
  /** What it imports by a literal name, types included, in order. */
  readonly imports: string[];
}

/** The parts of Babel's syntax tree that name an import. */
interface ImportNode {
  readonly type: string;
  readonly source?: { readonly value?: unknown } | null;
  readonly callee?: { readonly type: string; readonly name?: string };
  readonly arguments?: readonly { readonly value?: unknown }[];
}

type Visitors = Record<string, (path: { readonly node: ImportNode }) => void>;

export function jitiFor(path: string, virtualModules?: Record<string, unknown>): Jiti {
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
  const url = specifier === "oddsmith" ? undefined : jitiFor(importer).esmResolve(specifier, { try: true });
  if (!url?.startsWith("file:") || !/\.([cm]?[jt]sx?|json)$/i.test(url)) return undefined;
  const path = realpathSync(fileURLToPath(url));
  return /^[.#]/.test(specifier) || !/[\\/]node_modules[\\/]/.test(path) ? path : undefined;
}

function compile(path: string, source: string, async: boolean): Compiled {
  if (/\.json$/i.test(path))
    return { code: `module.exports = JSON.parse(${JSON.stringify(source)});`, imports: [] };
  const imports: string[] = [];
  let isModule = false;
  const visitors: Visitors = {
    "ImportDeclaration|ExportDeclaration|MetaProperty|AwaitExpression|CallExpression": ({ node }) => {
      const isImport = node.type !== "CallExpression" || node.callee?.type === "Import";
      isModule ||= isImport;
      const name =
        node.source?.value ??
        (isImport || node.callee?.name === "require" ? node.arguments?.[0]?.value : undefined);
      if (typeof name === "string") imports.push(name);
    },
  };
  const findImports = (): object => ({
    pre: (file: { path: { traverse: (visitors: Visitors) => void } }) => file.path.traverse(visitors),
  });
  const ts = /\.[cm]?tsx?$/i.test(path);
  const code = jitiFor(path).transform({
    source,
    filename: path,
    ts,
    async,
    babel: { plugins: [findImports] },
  });
  // Plain CommonJS runs as it is written, since compiling would put it in strict mode.
  const isCompiled = ts || isModule || (code.startsWith("exports.__JITI_ERROR__") && !/\.cjs$/i.test(path));
  return { code: isCompiled ? code : source.replace(/^#!/, "//"), imports };
}

export class Sources {
  private readonly texts = new Map<string, string>();
  private readonly compiled = new Map<string, Compiled>();

  /** Reads a file and, breadth first, every local file that it imports by a literal name. It runs none. */
  constructor(entry: string) {
    const paths = new Set([entry]);
    for (const path of paths) {
      for (const specifier of this.compile(path, true).imports) {
        const imported = localFile(specifier, path);
        if (imported) paths.add(imported);
      }
    }
  }

  get paths(): string[] {
    return [...this.texts.keys()];
  }

  /** Each file's text, with the place among `paths` of each local file that it imports, and the packages that it runs. */
  get files(): { path: string; text: string; links: Record<string, number>; packages: string[] }[] {
    const { paths } = this;
    return [...this.texts].map(([path, text]) => {
      const { imports, code } = this.compile(path, true);
      const links = new Map(
        imports.map((specifier) => [specifier, paths.indexOf(localFile(specifier, path) ?? "")]),
      );
      // An import of types alone is gone from the code.
      const isPackage = (specifier: string): boolean =>
        links.get(specifier) === -1 && specifier !== "oddsmith" && code.includes(specifier);
      return {
        path,
        text,
        links: Object.fromEntries([...links].filter(([, place]) => place >= 0)),
        packages: imports.filter(isPackage),
      };
    });
  }

  /** The SHA-256 of all that has been read so far. */
  get hash(): string {
    return hashOfTexts([...this.texts.values()]);
  }

  compile(path: string, async: boolean): Compiled {
    const text = this.texts.get(path) ?? readSource(path);
    const compiled = this.compiled.get(path + async) ?? compile(path, text, async);
    this.texts.set(path, text);
    this.compiled.set(path + async, compiled);
    return compiled;
  }
}
