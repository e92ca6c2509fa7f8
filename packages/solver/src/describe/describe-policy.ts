import { actionText, type Match, onlyAction, Stepper, type Work } from "@oddsmith/engine";
import { checkBudget } from "../budget.ts";
import { buildChain } from "../chain.ts";
import type { ChainValues } from "../evaluate.ts";
import type { Policy, PolicyEntry } from "../optimal/policy.ts";
import { StateIndex } from "../state-index.ts";
import { fieldsOf } from "./fields.ts";
import { policyTable } from "./policy-table.ts";
import { simpleRule } from "./simple-rule.ts";

const MAX_ENTRIES = 1_000_000;

export interface PolicyDescription {
  readonly summary: string;
  readonly table?: string[][];
  readonly entries: PolicyEntry[];
}

/** The best play in a form that a person can use. `policy` is missing where a game brings its own optimum, or has no choice. */
export function* describePolicy(
  match: Match,
  policy: Policy | undefined,
  optimum: ChainValues,
): Work<PolicyDescription> {
  const entries: PolicyEntry[] = [];
  for (const entry of policy?.entries() ?? (yield* choicesMade(match))) {
    checkBudget(entries.push(entry), MAX_ENTRIES, "states in its policy");
    if (entries.length % 4096 === 0) yield;
  }
  if (entries.length === 0) return { summary: "there is never a choice to make.", entries };
  const rule = policy && (yield* simpleRule(match, entries, optimum));
  return { ...(rule ? { summary: rule } : policyTable(entries.map(withCardsInView))), entries };
}

function* choicesMade(match: Match): Work<PolicyEntry[]> {
  const choices = new StateIndex<PolicyEntry>();
  const stepper = new Stepper({ ...match.model, trusted: true });
  yield* buildChain(match, undefined, ({ state, view, action }) => {
    if (state !== undefined && onlyAction(stepper.actionsIn(view)) === undefined)
      choices.add({ view, action });
  });
  return choices.states;
}

/** For a table, the cards that are gone are one more field of the view. */
function withCardsInView({ view, action, gone }: PolicyEntry): PolicyEntry {
  return {
    view: gone
      ? { ...fieldsOf(view), "cards gone": Object.values(gone).flat().map(actionText).join(" ") }
      : view,
    action,
  };
}
