// Reads the text of one function, as `toString` gives it.
import type { NodePath, types as Types } from "@babel/core";
import type BabelLibrary from "@babel/standalone";

export type Babel = typeof BabelLibrary;

export interface Parsed {
  /** The text that the nodes' places refer to. */
  readonly text: string;
  readonly root: NodePath<Types.Function | Types.Class>;
}

/** Calls `visit` for each outermost function and class. Returns false where the text does not parse. */
export function visitOutermost(babel: Babel, text: string, visit: (path: Parsed["root"]) => void): boolean {
  const { parser, traverse } = babel.packages;
  let file: Types.File;
  try {
    // A method's text may use private names and `super`, which are errors outside its class.
    file = parser.parse(text, {
      errorRecovery: true,
      allowReturnOutsideFunction: true,
      allowAwaitOutsideFunction: true,
    });
  } catch {
    return false;
  }
  traverse.default(file, {
    enter: (path) => {
      if (!(path.isFunction() || path.isClass())) return;
      visit(path);
      path.skip();
    },
  });
  return true;
}

/** Undefined for a native function. */
export function parseFunction(babel: Babel, source: string): Parsed | undefined {
  let parsed: Parsed | undefined;
  const isMethod = !/^(async\s+)?(function\b|class\b|\(|[\w$]+\s*=>)/.test(source);
  const text = isMethod ? `({${source}})` : `(${source})`;
  visitOutermost(babel, text, (root) => {
    parsed = { text, root };
  });
  return parsed;
}

export function lineOf(node: Types.Node): number {
  return (node.loc?.start.line ?? 1) - 1;
}

/** Whether a name stands for a variable, and not for a field or a label. */
export function isVariable({ key, parent }: NodePath): boolean {
  if (key === "label" || parent.type === "MetaProperty" || parent.type === "PrivateName") return false;
  return !((key === "key" || key === "property") && "computed" in parent && !parent.computed);
}

export function outerNamesOf({ root }: Parsed): Map<string, number> {
  const names = new Map<string, number>();
  root.traverse({
    Identifier: (path) => {
      const { name } = path.node;
      if (isVariable(path) && !path.scope.getBinding(name) && !names.has(name))
        names.set(name, lineOf(path.node));
    },
  });
  return names;
}
