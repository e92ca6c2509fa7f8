// The checks that every answer of a user's function gets. They are cheap, and each stops a wrong number.
import { countActions, isLegal, isRecord, showActions } from "../actions.ts";
import { OddsmithError } from "../errors.ts";
import type { Result, Step } from "../game.ts";
import { LIMITS } from "../limits.ts";
import { grouped, show } from "../text.ts";

const isPoints = (value: unknown): boolean =>
  typeof value === "number" && Math.abs(value) <= Number.MAX_SAFE_INTEGER;

export function checkStep(step: Step<unknown>): void {
  if (!isRecord(step) || step.state === undefined)
    throw new OddsmithError(
      `It returned ${show(step)}. Return { state: ... }, or a draw that leads to that.`,
    );
  for (const field in step) {
    if (field === "state" || field === "note") continue;
    if (field === "reward") {
      if (step.reward !== undefined && !isPoints(step.reward))
        throw new OddsmithError(`Its reward is ${show(step.reward)}. Give a finite number, within ±2^53.`);
    } else if (field === "turns") {
      const { turns } = step;
      if (turns !== undefined && !(Number.isInteger(turns) && turns >= 0 && turns <= LIMITS.turnsPerStep))
        throw new OddsmithError(
          `Its turns are ${show(turns)}. Give a whole number from 0 to ${grouped(LIMITS.turnsPerStep)}.`,
        );
    } else
      throw new OddsmithError(
        `It returned a step with the field "${field}". Use only state, reward, turns and note.`,
      );
  }
}

/** Returns a field that no result has, if there is one. */
export function checkResult(result: Result): string | undefined {
  if (!isRecord(result) || typeof result.won !== "boolean") {
    throw new OddsmithError(
      `It returned ${show(result)}. Return { won: true or false, points }, or undefined while the game goes on.`,
    );
  }
  if (!isPoints(result.points))
    throw new OddsmithError(`Its points are ${show(result.points)}. Give a finite number, within ±2^53.`);
  let stray: string | undefined;
  for (const field in result) {
    if (field === "turns")
      throw new OddsmithError("A result holds no turns. Count them with a step's `turns` instead.");
    if (field !== "won" && field !== "points") stray = field;
  }
  return stray;
}

export function checkActions(actions: readonly unknown[]): void {
  if (!Array.isArray(actions))
    throw new OddsmithError(
      `It returned ${show(actions)}. Return a list, such as ["hold", "roll"] or [range(1, 6)].`,
    );
  if (countActions(actions, 1) === 0)
    throw new OddsmithError(
      "It offers no action, yet the game is not over. Offer one, or make `result` end the game there.",
    );
}

export function checkChoice(actions: readonly unknown[], action: unknown): void {
  if (!isLegal(actions, action))
    throw new OddsmithError(
      `It chose ${show(action)}, which is not legal there. Return ${showActions(actions)}.`,
    );
}

export function checkMemory(memory: unknown): void {
  if (memory === undefined) throw new OddsmithError("It returned nothing. Return the new memory.");
}
