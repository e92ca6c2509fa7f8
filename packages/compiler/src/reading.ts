// Notes what a file imports, and what it needs of the place where it runs.
import type { PluginObj, types as Types } from "@babel/core";

export interface Found {
  imports: string[];
  runs: string[];
  globals: string[];
  isModule: boolean;
}

export const isNamed = (node: Types.Node, name: string): boolean =>
  node.type === "Identifier" && node.name === name;

function literalOf(node: Types.Node | null | undefined): string | undefined {
  if (node?.type === "TemplateLiteral" && node.expressions.length === 0) return node.quasis[0].value.cooked;
  return node?.type === "StringLiteral" ? node.value : undefined;
}

/** The `b` of `a.b`. */
function fieldOf(node: Types.Node): string | undefined {
  if (node.type !== "MemberExpression") return undefined;
  return node.property.type === "Identifier" && !node.computed
    ? node.property.name
    : literalOf(node.property);
}

/** Runs before the other plugins, while the file is as it was written. */
export function reading(found: Found): () => PluginObj {
  return () => ({
    visitor: {},
    pre: (file) => {
      // What a plugin refuses gets its place, as the parser's errors have.
      const placed = (node: Types.Node, message: string): Error =>
        Object.assign(new SyntaxError(message), { loc: node.loc?.start });
      Object.assign(file, { buildCodeFrameError: placed });
      Object.assign(file.hub, { buildError: placed });
      const [used, tested] = [new Set<string>(), new Set<string>()];
      const note = (node: Types.Node | null | undefined, isRun: boolean): void => {
        const name = literalOf(node);
        if (name === undefined) return;
        found.imports.push(name);
        if (isRun) found.runs.push(name);
      };
      file.path.traverse({
        enter: ({ node }) => {
          found.isModule ||= /^(Import|Export|MetaProperty|AwaitExpression)/.test(node.type);
          if ("source" in node) note(node.source, node.type === "ImportExpression");
          else if (node.type === "CallExpression" && isNamed(node.callee, "require"))
            note(node.arguments[0], true);
          else if (node.type === "TSExternalModuleReference") note(node.expression, false);
        },
        ReferencedIdentifier: ({ node: { name }, parent, scope }) => {
          if (!scope.hasBinding(name))
            (parent.type === "UnaryExpression" && parent.operator === "typeof" ? tested : used).add(name);
        },
        MemberExpression: ({ node, key, parent }) => {
          const field = isNamed(node.object, "globalThis") ? fieldOf(node) : undefined;
          const isNeeded = (key === "object" || key === "callee") && !parent.type.startsWith("Optional");
          if (field) (isNeeded ? used : tested).add(field);
        },
        MetaProperty: ({ node, parent }) => {
          const field = fieldOf(parent);
          if (node.meta.name === "import") used.add(field ? `import.meta.${field}` : "import.meta");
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
