export { bestPlay } from "./best-play.ts";
export { type Limits, SIDE_BUDGET, tooLarge } from "./budget.ts";
export { buildChain, type Chain, ENDLESS } from "./chain.ts";
export { valuesByClock } from "./clocked-chain.ts";
export { describePolicy } from "./describe/describe-policy.ts";
export { checkFields, sampleFields } from "./describe/fields.ts";
export { knownValues, solveMatch, valuesOfSeats } from "./exact.ts";
export { NoOptimum } from "./optimal/no-optimum.ts";
export { listedPolicy } from "./policy/listed-policy.ts";

export type { Policy, PolicyData } from "./policy/policy.ts";
export { recordedPolicy } from "./policy/recorded-policy.ts";
export { Positions } from "./positions.ts";
export { RECORD_WORDS, sharedMemory } from "./records/records.ts";
export { treeSearch } from "./search/tree-search.ts";
export { findSecret } from "./secrets/hidden-state.ts";
export { findUnseenCard, UNSEEN_CARD } from "./secrets/unseen-cards.ts";
export { helpWithStages, type StartHelpers } from "./stages/by-stages.ts";
