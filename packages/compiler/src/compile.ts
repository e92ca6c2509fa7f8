// Turns a file of TypeScript or JavaScript into the body of a function, line for line, so that a stack trace has the
// file's own lines. Babel makes CommonJS of it, and each import then becomes a call that the loader answers:
//
//   import { draw } from "oddsmith"      var _oddsmith = await $import("oddsmith")
//   import("./late.ts")                  $importLater("./late.ts")
//   import.meta                          $meta
import type { PluginObj, types as Types } from "@babel/core";
import Babel from "@babel/standalone";
import { badSyntax, furthest, isParseError, type ParseError, withoutTypeArguments } from "./syntax.ts";

export const PARAMETERS = "exports, require, module, __filename, __dirname, $import, $importLater, $meta";

export interface Compiled {
  readonly code: string;
  /** What it imports by a literal name, in order, and of those, the ones that are more than types. */
  readonly imports: readonly string[];
  readonly runs: readonly string[];
  /** The global names that it uses without asking for their `typeof`. */
  readonly globals: readonly string[];
}

interface Found {
  imports: string[];
  runs: string[];
  globals: string[];
  isModule: boolean;
}

const isNamed = (node: Types.Node, name: string): boolean => node.type === "Identifier" && node.name === name;

/** Runs before the other plugins, while the file is as it was written. */
function reading(found: Found): () => PluginObj {
  return () => ({
    visitor: {},
    pre: ({ path: program }) => {
      const [used, tested] = [new Set<string>(), new Set<string>()];
      const note = (name: Types.Node | null | undefined, isRun: boolean): void => {
        if (name?.type !== "StringLiteral") return;
        found.imports.push(name.value);
        if (isRun) found.runs.push(name.value);
      };
      program.traverse({
        enter: ({ node }) => {
          found.isModule ||= /^(Import|Export|MetaProperty|AwaitExpression)/.test(node.type);
          if ("source" in node) note(node.source, node.type === "ImportExpression");
          else if (node.type === "CallExpression" && isNamed(node.callee, "require"))
            note(node.arguments[0], true);
        },
        ReferencedIdentifier: ({ node: { name }, parent, scope }) => {
          if (!scope.hasBinding(name))
            (parent.type === "UnaryExpression" && parent.operator === "typeof" ? tested : used).add(name);
        },
        // The engine would find this only as it runs the file, and a browser would not say where.
        RegExpLiteral: ({ node: { pattern, flags, loc } }) => {
          try {
            new RegExp(pattern, flags);
          } catch (error) {
            throw Object.assign(error as Error, { loc: loc?.start });
          }
        },
      });
      found.globals = [...used].filter((name) => !tested.has(name));
    },
  });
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
      ...(hasTypes ? [["transform-typescript", { allowDeclareFields: true }]] : []),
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
