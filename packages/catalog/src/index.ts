export { builtInGames } from "@oddsmith/games";
export { Catalog, type FoundGame, overBudget } from "./catalog.ts";
export { type CheckOptions, checkGame } from "./check-game.ts";
export { expandRules, planRows, type RuleValue, type Selection } from "./plan.ts";
export { OPTIMAL } from "./strategy-names.ts";
