// Gives each variable of a function a name of its own, so that all can be declared at its top, and puts those that a
// closure captures in boxes, so that the closure is data:
//
//   let total = 0;                      total$1.v = 0
//   const add = (n) => (total += n);    add$2 = $runtime.closure($code, 0, (n) => (total$1.v += n), [total$1])
import type { NodePath, types as Types } from "@babel/core";
import type { ResumableCode, Variable } from "@oddsmith/engine";
import { isVariable, lineOf, type Parsed } from "./parse.ts";

type Binding = NonNullable<ReturnType<NodePath["scope"]["getBinding"]>>;

/** Other text for a stretch of the function's. */
interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Stands before a variable that is written and not read. */
export const WRITTEN = "/*=*/";

/** What a resumable function cannot hold, outside its closures. */
const UNSUPPORTED = /^(Class|Super|MetaProperty|WithStatement|YieldExpression|AwaitExpression)/;

export const editOf = (node: Types.Node, text: string): Edit => ({
  start: node.start as number,
  end: node.end as number,
  text,
});

function isWritten({ key, listKey, parent, parentPath }: NodePath): boolean {
  if (parent.type === "ObjectProperty") return key === "value" && parentPath?.parent.type === "ObjectPattern";
  if (key === "left")
    return /^(For|AssignmentPattern)/.test(parent.type) || ("operator" in parent && parent.operator === "=");
  return (
    key === "id" || key === "param" || listKey === "params" || /^(ArrayPattern|RestElement)/.test(parent.type)
  );
}

function isChanged(path: NodePath): boolean {
  const { key, parent } = path;
  return (
    isWritten(path) ||
    parent.type === "UpdateExpression" ||
    (parent.type === "AssignmentExpression" && key === "left")
  );
}

function isShorthand({ key, parent, parentPath }: NodePath): boolean {
  const property = parent.type === "AssignmentPattern" && key === "left" ? parentPath?.parent : parent;
  return property?.type === "ObjectProperty" && property.shorthand;
}

/** A method that a closure can stand for. */
function isPlainMethod(node: Types.Node): node is Types.ObjectMethod {
  return (
    node.type === "ObjectMethod" && node.kind === "method" && !(node.computed || node.generator || node.async)
  );
}

export class Variables {
  /** By their new names. */
  readonly all = new Map<string, Variable>();
  /** The new names of those that are set once, and are in no box. */
  readonly constants = new Set<string>();
  /** Those that keep one value for the whole call, as they are read. */
  readonly fixed = new Set<string>();
  readonly closures: ResumableCode["closures"][number][] = [];
  readonly self: string;
  isSupported = true;
  private readonly source: string;
  private readonly names = new Map<Binding, string>();
  private readonly captured = new Set<Binding>();
  private readonly edits: Edit[] = [];
  private made = 0;

  constructor({ text, root }: Parsed, boxes: readonly string[]) {
    this.source = text;
    this.self = this.add("this", lineOf(root.node));
    for (const box of boxes) this.fixed.add(box).add(`${box}.v`);
    const uses: [NodePath<Types.Identifier>, Binding][] = [];
    const closures: NodePath<Types.Function>[] = [];
    root.traverse({
      enter: (path) => {
        const home = path.getFunctionParent();
        const owner = (): NodePath | null =>
          path.findParent(
            (above) =>
              above === root || above.isClass() || (above.isFunction() && !above.isArrowFunctionExpression()),
          );
        if (home === root && path.isFunction()) closures.push(path);
        if (
          home === root &&
          (UNSUPPORTED.test(path.type) || (path.isObjectMethod() && !isPlainMethod(path.node)))
        )
          this.isSupported = false;
        if (path.isSuper() || path.isPrivateName()) this.isSupported = false;
        if (path.isThisExpression() && owner() === root) {
          this.isSupported &&= !root.isArrowFunctionExpression();
          this.edits.push(editOf(path.node, this.self));
        }
        if (!path.isIdentifier() || !isVariable(path) || (path.key === "id" && path.parentPath.isFunction()))
          return;
        const { name } = path.node;
        const binding = path.scope.getBinding(name);
        if (binding === undefined || (binding.kind === "local" && binding.scope === root.scope)) {
          if (isChanged(path) || name === "eval" || (name === "arguments" && owner() === root))
            this.isSupported = false;
        } else if (binding.scope.getFunctionParent() === root.scope) {
          uses.push([path, binding]);
          if (home !== root) this.captured.add(binding);
          // JavaScript throws at a variable that is not yet declared, and the copy would not.
          else if (
            /let|const/.test(binding.kind) &&
            binding.path.isVariableDeclarator() &&
            !isWritten(path) &&
            (path.node.start as number) < (binding.path.node.end as number) &&
            !path.findParent((above) => above === binding.path.get("id"))
          )
            this.isSupported = false;
          if (
            binding.kind === "const" &&
            binding.constantViolations.some((change) => change !== binding.path && !change.isFor())
          )
            this.isSupported = false;
        }
      },
    });
    for (const [path, binding] of uses) {
      const name = this.valueOf(binding);
      const mark = isWritten(path) && !this.captured.has(binding) ? WRITTEN : "";
      this.edits.push(editOf(path.node, `${isShorthand(path) ? `${path.node.name}: ` : ""}${mark}${name}`));
    }
    for (const { node } of closures) this.wrap(node, boxes);
  }

  /** A new variable. */
  add(name: string | undefined, line: number, isBoxed = false): string {
    let fresh: string;
    do fresh = `${name?.replace(/[^\w$]/g, "_") ?? "value"}$${++this.made}`;
    while (this.source.includes(fresh));
    this.all.set(fresh, { name, line, isBoxed });
    return fresh;
  }

  /** How a variable is read and written. */
  valueOf(binding: Binding): string {
    const isBoxed = this.captured.has(binding);
    const name =
      this.names.get(binding) ?? this.add(binding.identifier.name, lineOf(binding.identifier), isBoxed);
    const value = isBoxed ? `${name}.v` : name;
    this.names.set(binding, name);
    if (binding.constant && !isBoxed && binding.kind !== "var") this.constants.add(name);
    if (binding.constant && binding.kind === "param") this.fixed.add(value);
    return value;
  }

  /** Whether a variable is declared as a new Set or Map, and is used for nothing but looking up, adding and deleting. */
  isUnordered({ node, scope }: NodePath<Types.VariableDeclarator>): boolean {
    const binding = node.id.type === "Identifier" ? scope.getBinding(node.id.name) : undefined;
    if (
      !(
        binding?.constant &&
        node.init?.type === "NewExpression" &&
        /^(Set|Map)$/.test(this.textOf(node.init.callee))
      )
    )
      return false;
    return binding.referencePaths.every(({ key, parent, parentPath }) => {
      const method =
        key === "object" &&
        parent.type === "MemberExpression" &&
        !parent.computed &&
        this.textOf(parent.property);
      // These two return the collection itself.
      if (method === "add" || method === "set")
        return parentPath?.key === "callee" && parentPath.parentPath?.parent.type === "ExpressionStatement";
      return ["has", "get", "delete", "clear", "size"].includes(method as string);
    });
  }

  /** The boxes of the variables that a block, a loop or a function declares. */
  boxesOf(path: NodePath): string[] {
    const own = path.scope.path === path ? Object.values(path.scope.bindings) : [];
    return own
      .filter((binding) => this.captured.has(binding))
      .map((binding) => this.names.get(binding) as string);
  }

  /** A node's new text, in which `parts` replace some of the nodes within it. */
  textOf(node: Pick<Types.Node, "start" | "end">, parts: readonly Edit[] = []): string {
    let [text, at] = ["", node.start as number];
    const within = this.edits.filter(({ start, end }) => start >= at && end <= (node.end as number));
    for (const edit of [...parts, ...within].sort((a, b) => a.start - b.start || b.end - a.end)) {
      if (edit.start < at) continue;
      text += this.source.slice(at, edit.start) + edit.text;
      at = edit.end;
    }
    return text + this.source.slice(at, node.end as number);
  }

  /** The variables and boxes that new text names. */
  namedIn(text: string, boxes: readonly string[] = []): string[] {
    const words = new Set(text.match(/(?<!\/\*=\*\/|[\w$])[\w$]+\$\d+(?![\w$])/g));
    return [...words].filter((word) => this.all.has(word) || boxes.includes(word));
  }

  /** The variables that assigning to a pattern always sets. */
  writtenBy(pattern: Types.Node | null): string[] {
    switch (pattern?.type) {
      case "Identifier":
        return /(?<=\/\*=\*\/)[\w$]+$/.exec(this.textOf(pattern)) ?? [];
      case "ArrayPattern":
        return pattern.elements.flatMap((part) => this.writtenBy(part));
      case "ObjectPattern":
        return pattern.properties.flatMap((part) => this.writtenBy("value" in part ? part.value : part));
      case "AssignmentPattern":
        return this.writtenBy(pattern.left);
      default:
        return [];
    }
  }

  private wrap(node: Types.Function, outerBoxes: readonly string[]): void {
    const isMethod = isPlainMethod(node);
    const text = isMethod
      ? `function${this.textOf({ start: node.key.end, end: node.end })}`
      : this.textOf(node);
    const boxes = this.namedIn(text, outerBoxes);
    const place = this.closures.push({ line: lineOf(node), boxes }) - 1;
    // The parameters hold on to the boxes of this moment, whatever the variables come to hold later.
    const made = `((${boxes}) => $runtime.closure($code, ${place}, ${text}, [${boxes}]))(${boxes})`;
    this.edits.push(editOf(node, isMethod ? `${this.textOf(node.key)}: ${made}` : `(${made})`));
  }
}
