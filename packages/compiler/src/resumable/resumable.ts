// Makes a copy of a function that can be left at any call, and entered again there. Its variables are saved and loaded
// around the call, and only those that are still needed:
//
//   case 4: face$2 = $runtime.call($runtime.at, game$1.draw, game$1, [1, 6]);
//           if ($runtime.leaving) return $runtime.save($code, 2, true, [game$1, total$3]);
//
// A call has two sites: one before it, from which it is made again, and one during it, from which its callee is resumed.
// The engine's procedure/runtime.ts is `$runtime`.

import type { NodePath, types as Types } from "@babel/core";
import type { ResumableCode, Site, Variable } from "@oddsmith/engine";
import { liveness } from "./liveness.ts";
import type { Label, Operation } from "./operations.ts";
import { type Babel, outerNamesOf, parseFunction } from "./parse.ts";
import { Statements } from "./statements.ts";
import { Variables, WRITTEN } from "./variables.ts";

class Writer {
  readonly sites: Site[] = [];
  /** For each site, the case that loads its variables. */
  readonly loads: string[] = [];
  readonly cases: string[] = [];
  private readonly operations: readonly Operation[];
  private readonly variables: Variables;
  private readonly live: ReturnType<typeof liveness>;
  private readonly bearing: ReturnType<typeof liveness>;

  constructor(operations: readonly Operation[], variables: Variables) {
    this.operations = operations;
    this.variables = variables;
    this.live = liveness(operations, variables, false);
    this.bearing = liveness(operations, variables, true);
    const targets = new Set([0, ...operations.flatMap(({ to, handler }) => [to?.at, handler?.at])]);
    const catches = operations.some(({ handler }) => handler);
    for (const [place, operation] of operations.entries()) {
      const isCall = operation.kind === "call" || operation.kind === "note";
      const handler = catches ? `$handler = ${operation.handler?.at ?? -1}; ` : "";
      const label = isCall || targets.has(place) ? `case ${place}: ` : "";
      this.cases.push(`${label}${handler}${isCall ? this.call(place) : statementOf(operation)};`);
    }
  }

  private call(place: number): string {
    const { text, sets = [], receiver } = this.operations[place];
    const isSkipped = text.startsWith(`(${receiver}).note,`)
      ? `${receiver} === $runtime.game && !$runtime.keepsNotes ? undefined : `
      : "";
    const call = `${sets[0]} = $resumes ? ($resumes = false, $runtime.reenter()) : ${isSkipped}$runtime.call($runtime.at, ${text})`;
    const during = this.isTailCall(place) ? "undefined" : this.save(place, "during");
    return `${call};\nif ($runtime.leaving) return $runtime.isBefore ? ${this.save(place, "before")} : ${during}`;
  }

  /** Whether a call's value is simply returned. Its caller then need not be saved, so a function may call itself without end. */
  private isTailCall(place: number): boolean {
    const { operations } = this;
    let [value] = operations[place].sets ?? [];
    for (let [at, steps] = [place + 1, 0]; !operations[place].handler && steps < operations.length; steps++) {
      const { kind, text, sets = [], to } = operations[at];
      if (kind === "jump" && text === "") at = (to as Label).at;
      else if (text === `${WRITTEN}${sets[0]} = ${value}`) [value, at] = [sets[0], at + 1];
      else return text === `return ${value}`;
    }
    return false;
  }

  private save(place: number, when: "before" | "during"): string {
    const [live, bearing] = [this.live[when][place], this.bearing[when][place]];
    const names = [...bearing, ...[...live].filter((name) => !bearing.has(name))];
    const variables = names.map((name) => this.variables.all.get(name) as Variable);
    const site = this.sites.push({ variables, bearing: bearing.size }) - 1;
    const loads = names.map((name, at) => `${name} = $saved[$from + ${at}]; `).join("");
    this.loads.push(`case ${site}: ${loads}$place = ${place}; $resumes = ${when === "during"}; break;`);
    // A method that is named like a note, and is none, may do anything with its arguments.
    const receivers = this.operations.flatMap(({ receiver }) =>
      receiver && this.variables.namedIn(receiver).every((name) => live.has(name)) ? [receiver] : [],
    );
    const areNotes = ["true", ...new Set(receivers.map((receiver) => `${receiver} === $runtime.game`))];
    return `$runtime.save($code, ${site}, ${areNotes.join(" && ")}, [${names}])`;
  }
}

function statementOf({ kind, text, to }: Operation): string {
  return kind === "jump" ? `${text && `if (${text}) `}{ $place = ${to?.at}; continue; }` : text;
}

export function resumable(babel: Babel, source: string, boxes: readonly string[]): ResumableCode | undefined {
  const parsed = parseFunction(babel, source);
  const root = parsed?.root as NodePath<Types.Function> | undefined;
  if (!(parsed && root?.isFunction()) || root.node.generator || root.node.async) return undefined;
  const variables = new Variables(parsed, boxes);
  if (!variables.isSupported) return undefined;
  const operations = new Statements(babel, variables, root).operations.list;
  const { sites, loads, cases } = new Writer(operations, variables);
  const run = `switch ($place) {\n${cases.join("\n")}\n}`;
  const guarded = `try { ${run} } catch ($error) { if ($handler < 0 || $runtime.hasStopped) throw $error; $thrown = $error; $place = $handler; }`;
  const own = "id" in root.node && root.node.id ? `const ${root.node.id.name} = $callee;` : "";
  return {
    outer: [...outerNamesOf(parsed).keys()].filter((name) => !boxes.includes(name)),
    body: `"use strict"; return function ($callee, $boxes, $self, $args, $site, $saved, $from) {
      ${own} ${boxes.map((box, at) => `const ${box} = $boxes[${at}];`).join(" ")}
      let $place = 0, $resumes = false, $handler = -1, $thrown, ${[...variables.all.keys()]};
      switch ($site) {\n${loads.join("\n")}\n}
      for (;;) ${operations.some(({ handler }) => handler) ? guarded : run}
    };`,
    sites,
    closures: variables.closures,
  };
}
