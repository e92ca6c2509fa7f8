// Turns a file of TypeScript or JavaScript into the body of a function, line for line, so that a stack trace has the
// file's own lines. Babel makes CommonJS of it, and each import then becomes a call that the loader answers:
//
//   import { draw } from "oddsmith"      var _oddsmith = await $import("oddsmith")
//   import("./late.ts")                  $importLater("./late.ts")
//   import.meta                          $meta
import type { PluginObj, types as Types } from "@babel/core";
import Babel from "@babel/standalone";
import { mergedBlocks } from "./merged.ts";
import { type Found, isNamed, reading } from "./reading.ts";
import { badSyntax, furthest, isParseError, type ParseError, withoutTypeArguments } from "./syntax.ts";

export const PARAMETERS = "exports, require, module, __filename, __dirname, $import, $importLater, $meta";

export interface Compiled {
  readonly code: string;
  /** What it imports by a literal name, in order, and of those, the ones that are more than types. */
  readonly imports: readonly string[];
  readonly runs: readonly string[];
  /** The global names, and the fields of `import.meta`, that it uses without testing for them. */
  readonly globals: readonly string[];
}

/** Runs after the others. */
function linking(found: Found, isAsync: boolean): (babel: { types: typeof Types }) => PluginObj {
  return ({ types }) => ({
    visitor: {},
    post: ({ path: program }) => {
      const firstLine =
        program.node.body.find((node) => node.loc && !isMadeImport(node))?.loc?.start.line ?? Infinity;
      // An import that has been moved up would take the lines after it along.
      for (const node of program.node.body)
        if (isMadeImport(node) && (node.loc?.start.line ?? 0) > firstLine) node.loc = null;
      program.traverse({
        CallExpression: (path) => {
          if (!isMadeRequire(path.node)) return;
          found.runs.push((path.node.arguments[0] as Types.StringLiteral).value);
          const call = types.callExpression(types.identifier("$import"), path.node.arguments);
          path.replaceWith(isAsync ? types.awaitExpression(call) : call);
        },
        ImportExpression: (path) => {
          path.replaceWith(types.callExpression(types.identifier("$importLater"), [path.node.source]));
        },
        MetaProperty: (path) => {
          if (path.node.meta.name === "import") path.replaceWith(types.identifier("$meta"));
        },
      });
    },
  });
}

/** What Babel has made has no place in the file. */
function isMadeRequire(node: Types.Node | null | undefined): boolean {
  return node?.type === "CallExpression" && isNamed(node.callee, "require") && !node.arguments[0]?.loc;
}

function isMadeImport(node: Types.Statement): boolean {
  if (node.type === "ExpressionStatement") return isMadeRequire(node.expression);
  return node.type === "VariableDeclaration" && isMadeRequire(node.declarations[0].init);
}

function transformed(text: string, hasTypes: boolean, isAsync: boolean): Compiled {
  const found: Found = { imports: [], runs: [], globals: [], isModule: hasTypes };
  const { code } = Babel.transform(text, {
    sourceType: hasTypes ? "module" : "unambiguous",
    parserOpts: {
      createImportExpressions: true,
      allowReturnOutsideFunction: !hasTypes,
      plugins: ["deprecatedImportAssert" as never],
    },
    retainLines: true,
    comments: false,
    compact: false,
    highlightCode: false,
    plugins: [
      reading(found),
      // Each plugin takes milliseconds, and few files have the words that two of these are for.
      ...(/\b(namespace|module|enum)\b/.test(text) ? [mergedBlocks] : []),
      ...(hasTypes ? [["transform-typescript", { allowDeclareFields: true }]] : []),
      ...(/\busing\b/.test(text) ? ["transform-explicit-resource-management"] : []),
      "transform-export-namespace-from",
      ["transform-modules-commonjs", { importInterop: "none" }],
      linking(found, isAsync),
    ],
  });
  // Plain CommonJS runs as it is written, since compiling would put it in strict mode.
  return { ...found, code: found.isModule ? (code as string) : text };
}

/** `name` is the file's, without its folder. Only a file that is `isAsync` may wait for what it imports. */
export function compile(name: string, source: string, isAsync: boolean): Compiled {
  if (/\.json$/i.test(name))
    return {
      code: `module.exports = JSON.parse(${JSON.stringify(source)});`,
      imports: [],
      runs: [],
      globals: [],
    };
  const text = source.replace(/^#!/, "//");
  const errors: ParseError[] = [];
  const attempt = (own: string, hasTypes: boolean): Compiled | undefined => {
    try {
      return transformed(own, hasTypes, isAsync);
    } catch (error) {
      if (!isParseError(error)) throw error;
      errors.push(error);
      return undefined;
    }
  };
  // The page's editor takes types under any name.
  const compiled = (/\.[cm]?js$/i.test(name) && attempt(text, false)) || attempt(text, true);
  if (compiled) return compiled;
  attempt(withoutTypeArguments(text), true);
  throw badSyntax(furthest(errors), name);
}
