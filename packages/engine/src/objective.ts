import { blame } from "./checks/mistake.ts";
import type { Objective } from "./game.ts";
import type { Model } from "./model.ts";
import { procedureOf } from "./procedure/procedure.ts";
import { unknownName } from "./unknown-name.ts";

function parseObjective(objective: unknown): Objective {
  if (objective === "points" || objective === "win-rate") return objective;
  throw unknownName("objective", String(objective), ["points", "win-rate"]);
}

/** Whether it is a game that is one function, and never says who has won. */
export function hasNoWinner(model: Model): boolean {
  return procedureOf(model)?.givesWinner === false;
}

/** The one that was asked for, or else the game's. A game that names none is played to win if it can be won, and has seats or a `goal`. */
export function resolveObjective(asked: string | undefined, model: Model): Objective {
  if (asked !== undefined) return parseObjective(asked);
  const { game, source, rules, seats } = model;
  const { objective } = game;
  if (objective === undefined)
    return (seats > 1 || typeof rules.goal === "number") && !hasNoWinner(model) ? "win-rate" : "points";
  try {
    return parseObjective(typeof objective === "function" ? objective(model.givenRules) : objective);
  } catch (error) {
    throw blame(error, { source, name: "objective" }, undefined);
  }
}
