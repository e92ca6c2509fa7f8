export { type Limits, SOLVER_BUDGET } from "./budget.ts";
export { buildChain, type Chain, ENDLESS } from "./chain.ts";
export { describePolicy } from "./describe/describe-policy.ts";
export { type ChainValues, evaluate } from "./evaluate.ts";
export { NoOptimum } from "./optimal/no-optimum.ts";
export { optimise, type Policy } from "./optimal/policy.ts";
export { StateIndex } from "./state-index.ts";
