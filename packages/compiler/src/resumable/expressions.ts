// Takes the calls out of an expression, in the order in which JavaScript makes them, so that no value is half worked out
// while one is pending:
//
//   total + turn(game) * 2        value$1 = total;  value$2 = turn(game);  which leaves  value$1 + value$2 * 2
//
// What it does not take apart, such as `a?.b()`, stays as it is. The game cannot be resumed from a draw in there.
import type { types as Types } from "@babel/core";
import { newLabel, type Operations } from "./operations.ts";
import { type Babel, lineOf } from "./parse.ts";
import { editOf, type Variables, WRITTEN } from "./variables.ts";

type Node = Types.Node;

const CALLS = /^(Call|New)Expression$/;
const EFFECTS = /^(Assignment|Update|OptionalCall|TaggedTemplate)Expression$/;
/** Those whose parts are each worked out once, from left to right. */
const IN_ORDER = /^((Binary|Unary|Update|Array|Object|Member|Sequence)Expression|TemplateLiteral)$/;
/** The methods of the game whose arguments change nothing that happens. */
const ONLY_SHOWN = ["note", "turn"];

export class Expressions {
  private readonly types: Babel["packages"]["types"];
  private readonly variables: Variables;
  private readonly operations: Operations;

  constructor(babel: Babel, variables: Variables, operations: Operations) {
    this.types = babel.packages.types;
    this.variables = variables;
    this.operations = operations;
  }

  /** Adds the operations that must come first, and returns the text of what is left. */
  valueOf(node: Node): string {
    if (!this.hasCall(node)) return `(${this.variables.textOf(node)})`;
    if (node.type === "CallExpression" && this.isCall(node)) return this.call(node);
    if (node.type === "NewExpression") {
      const [maker] = this.settled(node, [node.callee], 1);
      return this.made(
        node,
        `$runtime.construct, undefined, [${maker}, [${this.listOf(node, node.arguments)}]]`,
      );
    }
    if (node.type === "LogicalExpression") return this.logical(node);
    if (node.type === "ConditionalExpression") return this.conditional(node);
    if (node.type === "AssignmentExpression" && !/^(&&|\|\||\?\?)=$/.test(node.operator))
      return this.assignment(node);
    const isInOrder = IN_ORDER.test(node.type) || node.type === "CallExpression";
    return `(${isInOrder ? this.textWith(node, this.partsOf(node)) : this.variables.textOf(node)})`;
  }

  /** For an expression whose value is not used. */
  perform(node: Node): void {
    if (node.type === "SequenceExpression") for (const part of node.expressions) this.perform(part);
    else if (
      node.type === "AssignmentExpression" &&
      node.operator === "=" &&
      !this.types.isMemberExpression(node.left)
    )
      this.assignFrom(node.left, node.right);
    else {
      const changed =
        node.type === "AssignmentExpression" ? node.left : node.type === "UpdateExpression" && node.argument;
      const target = changed && this.variables.textOf(changed);
      const isPure = node.type !== "AssignmentExpression" || this.isPure(node.right);
      const text = this.valueOf(node);
      if (target && isPure && this.variables.all.has(target))
        this.operations.add({ kind: "copy", text, sets: [target] });
      else if (!this.variables.all.has(text)) this.operations.add({ kind: "do", text });
    }
  }

  /** Sets a variable or a pattern. */
  assign(pattern: Node, value: string, isPure = false): void {
    const left = this.variables.textOf(pattern);
    const sets = this.variables.writtenBy(pattern);
    const isCopy = (isPure || this.variables.all.has(value)) && left === WRITTEN + sets[0];
    this.operations.add({ kind: isCopy ? "copy" : "do", text: `(${left} = ${value})`, sets });
  }

  assignFrom(pattern: Node, node: Node): void {
    this.assign(pattern, this.valueOf(node), this.isPure(node));
  }

  /** Keeps a value in a variable of its own. */
  keep(node: Node, value = this.valueOf(node), target = this.variables.add(undefined, lineOf(node))): string {
    return this.operations.set(target, value, this.isPure(node) ? "copy" : "do");
  }

  private has(node: Node | null | undefined, test: (node: Node) => boolean): boolean {
    if (!node || this.types.isFunction(node)) return false;
    const keys = this.types.VISITOR_KEYS[node.type] as (keyof Node)[];
    return (
      test(node) ||
      keys.some((key) => [node[key]].flat().some((part) => this.has(part as unknown as Node, test)))
    );
  }

  /** The functions of `Math` never draw, and change nothing. */
  private isCall(node: Node): boolean {
    if (!CALLS.test(node.type)) return false;
    const { callee } = node as Types.CallExpression;
    return !(callee.type === "MemberExpression" && this.variables.textOf(callee.object) === "Math");
  }

  private hasCall(node: Node): boolean {
    return this.has(node, (part) => this.isCall(part));
  }

  /** Whether it may be worked out again, or not at all. Spreading into a list may run a generator. */
  private isPure(node: Node): boolean {
    const spreads = (parts: readonly (Node | null)[]): boolean =>
      parts.some((part) => part?.type === "SpreadElement");
    return !this.has(
      node,
      (part) =>
        this.isCall(part) ||
        EFFECTS.test(part.type) ||
        (part.type === "UnaryExpression" && part.operator === "delete") ||
        (part.type === "ArrayExpression" && spreads(part.elements)) ||
        (part.type === "CallExpression" && spreads(part.arguments)),
    );
  }

  /** The parts of an expression that are values, in order. */
  private partsOf(node: Node): Node[] {
    switch (node.type) {
      case "MemberExpression":
        return node.computed ? [node.object, node.property] : [node.object];
      case "UpdateExpression":
        return this.partsOf(node.argument);
      case "UnaryExpression":
        return node.operator === "delete" ? this.partsOf(node.argument) : [node.argument];
      case "BinaryExpression":
        return [node.left, node.right];
      case "ArrayExpression":
        return node.elements.filter((element) => element !== null);
      case "CallExpression":
        return node.arguments;
      case "SequenceExpression":
      case "TemplateLiteral":
        return node.expressions;
      case "ObjectExpression":
        return node.properties.flatMap((field): Node[] => {
          if (field.type === "ObjectProperty")
            return field.computed ? [field.key, field.value] : [field.value];
          return field.type === "SpreadElement" ? [field] : [];
        });
      default:
        return [];
    }
  }

  /** The text of each part. The first `count` are worked out now, and by default, all up to the last that has an effect. */
  private settled(parent: Node, parts: readonly Node[], count?: number): string[] {
    const isList = parent.type !== "ObjectExpression";
    const hasEffect = (part: Node): boolean =>
      !this.isPure(part) || (isList && part.type === "SpreadElement");
    const early = count ?? parts.findLastIndex(hasEffect) + 1;
    return parts.map((part, place) => {
      const text = this.variables.textOf(part);
      if (
        place >= early ||
        (this.variables.constants.has(text) && parent.type !== "TemplateLiteral") ||
        /^(String|Numeric|Boolean|Null)Literal$/.test(part.type)
      )
        return text;
      if (part.type === "SpreadElement") {
        const spread = `...${this.valueOf(part.argument)}`;
        return `...${this.kept(part, isList ? `[${spread}]` : `{ ${spread} }`)}`;
      }
      // A shorthand field's text begins with its name.
      const name =
        parent.type === "ObjectExpression" &&
        parent.properties.some(
          (field) => field.type === "ObjectProperty" && field.shorthand && field.value === part,
        )
          ? `${(part as Types.Identifier).name}: `
          : "";
      const value = name ? text.replace(name, "") : this.valueOf(part);
      if (parent.type === "TemplateLiteral") return this.keep(part, `\`\${${value}}\``);
      const isKept = this.variables.all.has(value) && this.variables.all.get(value)?.name === undefined;
      return name + (isKept ? value : this.keep(part, value));
    });
  }

  private kept(node: Node, value: string): string {
    return this.operations.set(this.variables.add(undefined, lineOf(node)), value);
  }

  private textWith(node: Node, parts: readonly Node[], count?: number): string {
    const texts = this.settled(node, parts, count);
    return this.variables.textOf(
      node,
      parts.map((part, place) => editOf(part, texts[place])),
    );
  }

  private listOf(parent: Node, parts: readonly Node[]): string {
    return this.settled(parent, parts)
      .map((text) => (text.startsWith("...") ? `...(${text.slice(3)})` : `(${text})`))
      .join(", ");
  }

  private made(node: Node, text: string, receiver?: string): string {
    const target = this.variables.add(undefined, lineOf(node));
    this.operations.add({ kind: receiver ? "note" : "call", text, sets: [target], receiver });
    return target;
  }

  private call(node: Types.CallExpression): string {
    const { callee, arguments: args } = node;
    if (callee.type === "OptionalMemberExpression") return `(${this.variables.textOf(node)})`;
    const hasEffects = args.some((arg) => !this.isPure(arg) || arg.type === "SpreadElement");
    if (callee.type !== "MemberExpression") {
      const [fn] = this.settled(node, [callee], hasEffects ? 1 : undefined);
      return this.made(node, `(${fn}), undefined, [${this.listOf(node, args)}]`);
    }
    const parts = this.partsOf(callee);
    const [self, key] = this.settled(callee, parts, hasEffects ? parts.length : undefined);
    const method = `(${self})${key === undefined ? `.${this.variables.textOf(callee.property)}` : `[${key}]`}`;
    const isNote =
      !hasEffects &&
      this.variables.fixed.has(self) &&
      !callee.computed &&
      ONLY_SHOWN.includes(this.variables.textOf(callee.property));
    return this.made(node, `${method}, (${self}), [${this.listOf(node, args)}]`, isNote ? self : undefined);
  }

  private logical(node: Types.LogicalExpression): string {
    const [value, end] = [this.keep(node.left), newLabel()];
    const settles = { "&&": `!${value}`, "||": value, "??": `${value} != null` };
    this.operations.jump(end, settles[node.operator]);
    this.keep(node.right, undefined, value);
    this.operations.place(end);
    return value;
  }

  private conditional(node: Types.ConditionalExpression): string {
    const [otherwise, end] = [newLabel(), newLabel()];
    this.operations.jump(otherwise, `!${this.valueOf(node.test)}`);
    const value = this.keep(node.consequent);
    this.operations.jump(end);
    this.operations.place(otherwise);
    this.keep(node.alternate, undefined, value);
    this.operations.place(end);
    return value;
  }

  private assignment({ left, operator, right }: Types.AssignmentExpression): string {
    const parts = this.partsOf(left);
    const target = this.textWith(left, parts, parts.length);
    if (operator === "=") return `(${target} = ${this.valueOf(right)})`;
    const before = this.kept(left, target);
    const value = `${before} ${operator.slice(0, -1)} ${this.valueOf(right)}`;
    return this.variables.all.has(target) ? this.operations.set(target, value) : `(${target} = ${value})`;
  }
}
