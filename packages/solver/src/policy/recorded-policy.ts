// The best play from records: those of a file, of another thread, or of the solver for stages.

import { type Model, OddsmithError } from "@oddsmith/engine";
import { show } from "@oddsmith/engine/common";
import { digestOf, looseDigestOf } from "../records/digest.ts";
import { FIELD, RECORD_WORDS, SortedRecords } from "../records/records.ts";
import { StagePlayer } from "../stages/stage-player.ts";
import type { RecordedPolicy } from "./policy.ts";
import { actionOf, keyOf, outlookBy, type PolicyData, uncheckedStepper, type Worth } from "./policy.ts";

/** `source` is what a message calls the policy. */
export function recordedPolicy(model: Model, data: PolicyData, source: string): RecordedPolicy {
  const records = new SortedRecords(data.records);
  const { doubles } = records;
  const stepper = uncheckedStepper(model);
  const misfit = (state: unknown): OddsmithError =>
    new OddsmithError(
      `${source} does not fit ${model.source} in the state ${show(state)}. It is a policy for another version of the game, which plays differently. Solve it again, or restore that version.`,
    );
  const find = (key: unknown, gone: string): number =>
    records.find((data.isLoose ? looseDigestOf : digestOf)(key, gone));
  const recordOf = (view: unknown, gone: string): number => {
    const record = find(view, gone);
    if (record < 0) throw misfit(view);
    return record;
  };
  const stages =
    data.holds === "stages" ? new StagePlayer(model, data.objective, { doubles, find }, misfit) : undefined;
  const worthOf = (state: unknown, gone: string): Worth => {
    if (stages) return stages.worthOf(state, gone);
    const record = recordOf(stepper.viewOf(state), gone);
    return {
      winRate: doubles[record + FIELD.winRate],
      points: doubles[record + FIELD.points],
      size: doubles[record + FIELD.size],
    };
  };
  return {
    choose: (view, gone = "", state = view) => {
      if (stages) return stages.bestAction(view, gone);
      const action = actionOf(
        doubles[recordOf(keyOf(model, view, state), gone) + FIELD.choice],
        stepper.actionsIn(view),
      );
      if (action === undefined) throw misfit(view);
      return action;
    },
    outlook: outlookBy(model, worthOf),
    worthOf,
    misfit,
    checkStages: stages && (() => stages.check()),
    size: doubles.length / RECORD_WORDS,
    shortfall: 0,
    exact: data.exact,
    // biome-ignore lint/correctness/useYield: there is no work left to do.
    *data() {
      return data;
    },
  };
}
