// Turns a function's statements into operations. Loops and branches become jumps, and a `finally` block is written out
// again at each way out of its `try`.
import type { NodePath, types as Types } from "@babel/core";
import { Expressions } from "./expressions.ts";
import { type Label, newLabel, Operations } from "./operations.ts";
import { type Babel, lineOf } from "./parse.ts";
import type { Variables } from "./variables.ts";

/** A statement that the present one lies within. */
interface Enclosing {
  readonly labels?: readonly string[];
  readonly breakTo?: Label;
  /** Whether a `break` without a label leaves it. */
  readonly isBreakable?: boolean;
  readonly continueTo?: Label;
  /** Adds what must run on the way out. */
  readonly leave?: () => void;
  /** The handler outside it. */
  readonly handler: Label | undefined;
}

export class Statements {
  readonly operations = new Operations();
  private readonly variables: Variables;
  private readonly expressions: Expressions;
  private enclosing: Enclosing[] = [];

  constructor(babel: Babel, variables: Variables, root: NodePath<Types.Function>) {
    this.variables = variables;
    this.expressions = new Expressions(babel, variables, this.operations);
    this.operations.set(variables.self, "$self");
    this.box(root);
    for (const [place, parameter] of root.node.params.entries()) {
      const given = `$args[${place}]`;
      if (parameter.type === "RestElement")
        this.expressions.assign(parameter.argument, `$args.slice(${place})`);
      else if (parameter.type !== "AssignmentPattern") this.expressions.assign(parameter, given);
      else
        this.expressions.assign(
          parameter.left,
          `${given} === undefined ? (${variables.textOf(parameter.right)}) : ${given}`,
        );
    }
    const body = root.get("body");
    if (body.isBlockStatement()) this.statement(body);
    this.end(`return ${body.isBlockStatement() ? "" : this.expressions.valueOf(body.node)}`);
  }

  private end(text: string): void {
    this.operations.add({ kind: "end", text });
  }

  private box(path: NodePath, first = (_box: string): string => "undefined"): void {
    for (const box of this.variables.boxesOf(path)) this.operations.set(box, `{ v: ${first(box)} }`);
  }

  /** Functions are declared as their block begins. */
  private hoist(statements: readonly NodePath[]): void {
    for (const path of statements) {
      const binding =
        path.isFunctionDeclaration() && path.parentPath.scope.getBinding(path.node.id?.name ?? "");
      if (!binding) continue;
      this.operations.set(this.variables.valueOf(binding), this.variables.textOf(path.node));
    }
  }

  private within(enclosing: Omit<Enclosing, "handler">, add: () => void): void {
    this.enclosing.push({ ...enclosing, handler: this.operations.handler });
    add();
    this.enclosing.pop();
  }

  /** Runs what lies on the way out of the enclosing statements from `depth` on. */
  private leave(depth: number): void {
    const [{ enclosing }, { handler }] = [this, this.operations];
    for (let place = enclosing.length - 1; place >= depth; place--) {
      this.enclosing = enclosing.slice(0, place);
      this.operations.handler = enclosing[place].handler;
      enclosing[place].leave?.();
    }
    [this.enclosing, this.operations.handler] = [enclosing, handler];
  }

  private statement(path: NodePath, labels: readonly string[] = []): void {
    const { expressions, operations } = this;
    const { node } = path;
    if (path.isBlockStatement()) {
      this.box(path);
      this.hoist(path.get("body"));
      for (const inner of path.get("body")) this.statement(inner);
    } else if (path.isIfStatement()) {
      const [otherwise, end] = [newLabel(), newLabel()];
      operations.jump(otherwise, `!${expressions.valueOf(path.node.test)}`);
      this.statement(path.get("consequent"));
      if (path.node.alternate) operations.jump(end);
      operations.place(otherwise);
      if (path.node.alternate) this.statement(path.get("alternate") as NodePath);
      operations.place(end);
    } else if (path.isLabeledStatement()) {
      const [breakTo, all] = [newLabel(), [...labels, path.node.label.name]];
      this.within({ labels: all, breakTo }, () => this.statement(path.get("body"), all));
      operations.place(breakTo);
    } else if (path.isForXStatement()) this.iteration(path, labels);
    else if (path.isLoop()) this.loop(path as NodePath<Types.While | Types.ForStatement>, labels);
    else if (path.isSwitchStatement()) this.switch(path);
    else if (path.isTryStatement()) this.try(path);
    else if (node.type === "ExpressionStatement") expressions.perform(node.expression);
    else if (path.isVariableDeclaration()) this.declare(path);
    else if (node.type === "BreakStatement" || node.type === "ContinueStatement") this.skip(node);
    else if (node.type === "ThrowStatement") this.end(`throw ${expressions.valueOf(node.argument)}`);
    else if (node.type === "ReturnStatement") {
      const { argument } = node;
      const isDelayed = this.enclosing.some(({ leave }) => leave);
      const value = argument && (isDelayed ? expressions.keep(argument) : expressions.valueOf(argument));
      this.leave(0);
      this.end(`return ${value ?? ""}`);
    }
  }

  private declare(path: NodePath<Types.VariableDeclaration>): void {
    const { expressions } = this;
    for (const declaration of path.get("declarations")) {
      const { id, init } = declaration.node;
      if (init && this.variables.isUnordered(declaration))
        expressions.assign(id, `$runtime.unordered(${expressions.valueOf(init)})`);
      else if (init) expressions.assignFrom(id, init);
      else if (path.node.kind !== "var") expressions.assign(id, "undefined");
    }
  }

  private skip({ type, label }: Types.BreakStatement | Types.ContinueStatement): void {
    const field = type === "BreakStatement" ? "breakTo" : "continueTo";
    const depth = this.enclosing.findLastIndex(
      (own) => own[field] && (label ? own.labels?.includes(label.name) : own.isBreakable),
    );
    this.leave(depth + 1);
    this.operations.jump(this.enclosing[depth][field] as Label);
  }

  private loop(path: NodePath<Types.While | Types.ForStatement>, labels: readonly string[]): void {
    const { expressions, operations } = this;
    const { node } = path;
    const [breakTo, continueTo] = [newLabel(), newLabel()];
    const test = (): void => {
      if (node.test && !(node.test.type === "BooleanLiteral" && node.test.value))
        operations.jump(breakTo, `!${expressions.valueOf(node.test)}`);
    };
    // Each round has variables of its own, for its closures to keep.
    const renew = (): void => this.box(path, (box) => `${box}.v`);
    this.box(path);
    if (node.type === "ForStatement" && node.init) {
      if (node.init.type === "VariableDeclaration")
        this.declare(path.get("init") as NodePath<Types.VariableDeclaration>);
      else expressions.perform(node.init);
      renew();
    }
    const top = operations.place();
    if (node.type !== "DoWhileStatement") test();
    this.within({ labels, breakTo, continueTo, isBreakable: true }, () => this.statement(path.get("body")));
    operations.place(continueTo);
    renew();
    if (node.type === "ForStatement" && node.update) expressions.perform(node.update);
    if (node.type === "DoWhileStatement") test();
    operations.jump(top);
    operations.place(breakTo);
  }

  private iteration(path: NodePath<Types.ForXStatement>, labels: readonly string[]): void {
    const { expressions, operations } = this;
    const { type, left, right } = path.node;
    const [breakTo, continueTo] = [newLabel(), newLabel()];
    const callee = right.type === "CallExpression" && right.arguments.length === 0 && right.callee;
    const method =
      callee &&
      callee.type === "MemberExpression" &&
      !callee.computed &&
      this.variables.textOf(callee.property);
    // An iterator keeps its place out of sight, so a list's is not asked for.
    const isByMethod = type === "ForOfStatement" && (method === "entries" || method === "keys");
    const source = expressions.valueOf(isByMethod ? (callee as Types.MemberExpression).object : right);
    const cursor = this.variables.add("the loop", lineOf(right));
    this.operations.set(
      cursor,
      `$runtime.cursor(${source}, "${isByMethod ? method : type === "ForOfStatement" ? "of" : "in"}")`,
    );
    const close = (): void => operations.add({ kind: "do", text: `$runtime.close(${cursor})` });
    this.within({ labels, breakTo, isBreakable: true }, () =>
      this.finally(path, close, () => {
        operations.place(continueTo);
        const done = newLabel();
        operations.jump(done, `!$runtime.advance(${cursor})`);
        this.box(path);
        expressions.assign(
          left.type === "VariableDeclaration" ? left.declarations[0].id : left,
          "$runtime.item",
        );
        this.within({ labels, continueTo, isBreakable: true }, () => this.statement(path.get("body")));
        operations.jump(continueTo);
        operations.place(done);
      }),
    );
    operations.place(breakTo);
  }

  private switch(path: NodePath<Types.SwitchStatement>): void {
    const { expressions, operations } = this;
    const value = expressions.keep(path.node.discriminant);
    const cases = path.get("cases");
    const [breakTo, starts] = [newLabel(), cases.map(newLabel)];
    this.box(path);
    this.hoist(cases.flatMap((own) => own.get("consequent")));
    for (const [place, { node }] of cases.entries())
      if (node.test) operations.jump(starts[place], `${value} === ${expressions.valueOf(node.test)}`);
    operations.jump(starts[cases.findIndex(({ node }) => !node.test)] ?? breakTo);
    this.within({ breakTo, isBreakable: true }, () => {
      for (const [place, own] of cases.entries()) {
        operations.place(starts[place]);
        for (const inner of own.get("consequent")) this.statement(inner);
      }
    });
    operations.place(breakTo);
  }

  /** `onThrow` finds what was thrown in `$thrown`. */
  private catch(guarded: () => void, onThrow: () => void): void {
    const { operations } = this;
    const [outer, handler, end] = [operations.handler, newLabel(), newLabel()];
    operations.handler = handler;
    guarded();
    operations.handler = outer;
    operations.jump(end);
    operations.place(handler);
    onThrow();
    operations.place(end);
  }

  private finally(path: NodePath, leave: () => void, guarded: () => void): void {
    this.within({ leave }, () =>
      this.catch(guarded, () => {
        const thrown = this.variables.add(undefined, lineOf(path.node));
        this.operations.set(thrown, "$thrown");
        this.leave(this.enclosing.length - 1);
        this.end(`throw ${thrown}`);
      }),
    );
    leave();
  }

  private try(path: NodePath<Types.TryStatement>): void {
    const [block, handler, finalizer] = [path.get("block"), path.get("handler"), path.get("finalizer")];
    const guarded = (): void => this.statement(block);
    const caught = handler.isCatchClause()
      ? (): void =>
          this.catch(guarded, () => {
            this.box(handler);
            if (handler.node.param) this.expressions.assign(handler.node.param, "$thrown");
            this.statement(handler.get("body"));
          })
      : guarded;
    if (finalizer.isBlockStatement()) this.finally(path, () => this.statement(finalizer), caught);
    else caught();
  }
}
