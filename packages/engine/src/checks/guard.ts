import { countActions, isLegal, isRecord, onlyAction, showActions } from "../actions.ts";
import { OddsmithError } from "../errors.ts";
import type { Result, Step } from "../game.ts";
import type { Match, Player, Setup } from "../match.ts";
import { show } from "../text.ts";
import { withDeadline } from "./deadline.ts";
import { Inspector, mistake, type Suspect } from "./inspector.ts";
import { strictContext, strictRules, strictView } from "./strict.ts";

const isPoints = (value: unknown): boolean =>
  typeof value === "number" && Math.abs(value) <= Number.MAX_SAFE_INTEGER;
const anything = (): void => {};

function checkStep(step: Step<unknown>): void {
  if (!isRecord(step) || step.state === undefined) {
    throw new OddsmithError(
      `It returned ${show(step)}. Return { state: ... }, or a draw that leads to that.`,
    );
  }
  for (const field in step) {
    if (field !== "state" && field !== "reward" && field !== "turns" && field !== "note") {
      throw new OddsmithError(
        `It returned a step with the field "${field}". Use only state, reward, turns and note.`,
      );
    }
  }
  if (step.reward !== undefined && !isPoints(step.reward)) {
    throw new OddsmithError(`Its reward is ${show(step.reward)}. Give a finite number, within ±2^53.`);
  }
  if (step.turns !== undefined && !(Number.isInteger(step.turns) && step.turns >= 0 && step.turns <= 1000)) {
    throw new OddsmithError(`Its turns are ${show(step.turns)}. Give a whole number from 0 to 1,000.`);
  }
}

function checkResult(result: Result | undefined): void {
  if (result === undefined) return;
  if (!isRecord(result) || typeof result.won !== "boolean") {
    throw new OddsmithError(
      `It returned ${show(result)}. Return { won: true or false, points }, or undefined while the game goes on.`,
    );
  }
  if (!isPoints(result.points))
    throw new OddsmithError(`Its points are ${show(result.points)}. Give a finite number, within ±2^53.`);
  if ("turns" in result)
    throw new OddsmithError("A result holds no turns. Count them with a step's `turns` instead.");
}

function checkActions(actions: readonly unknown[]): void {
  if (!Array.isArray(actions))
    throw new OddsmithError(
      `It returned ${show(actions)}. Return a list, such as ["hold", "roll"] or [range(1, 6)].`,
    );
  if (countActions(actions) === 0)
    throw new OddsmithError(
      "It offers no action, yet the game is not over. Offer one, or make `result` end the game there.",
    );
}

function guardGame({ game, source, rules: given }: Setup, inspector: Inspector): Setup["game"] {
  if (source === undefined) return game;
  const rules = strictRules(given);
  const [start, result, view, actions, play, describe] = [
    "start",
    "result",
    "view",
    "actions",
    "play",
    "describe",
  ].map((name): Suspect => ({ source, name: `${name}()` }));
  const { view: viewOf, describe: describeView } = game;
  return {
    name: game.name,
    summary: game.summary,
    start: () => inspector.askChance(start, undefined, undefined, () => game.start(rules), checkStep),
    result: (state) => inspector.ask(result, state, state, () => game.result(state, rules), checkResult),
    view: viewOf && ((state) => inspector.ask(view, state, state, () => viewOf(state, rules), anything)),
    actions: (seen) => inspector.ask(actions, seen, seen, () => game.actions(seen, rules), checkActions),
    play: (state, action) =>
      inspector.askChance(play, state, state, () => game.play(state, action, rules), checkStep),
    describe:
      describeView &&
      ((seen) => inspector.ask(describe, seen, seen, () => describeView(seen, rules), anything)),
  };
}

function guardPlayer(player: Player, setup: Setup, inspector: Inspector): Player {
  const { source, choose, remember } = player;
  if (source === undefined) return player;
  const { game, rules } = setup;
  const choosing: Suspect = { source, name: "the strategy" };
  const remembering: Suspect = { source, name: "remember()" };
  const context = strictContext(player.context);
  return {
    ...player,
    choose: (view, _context, memory) => {
      const actions = game.actions(view, rules);
      // A strategy need not know what to do where there is no choice.
      const only = onlyAction(actions);
      if (only !== undefined) return only;
      const shown =
        inspector.allowance > 0 && isRecord(view) ? strictView(view, setup.source === undefined) : view;
      return inspector.askChance(
        choosing,
        view,
        [shown, memory],
        () => choose(shown, context, memory),
        (action) => {
          if (isLegal(actions, action)) return;
          throw new OddsmithError(
            `It chose ${show(action)}, which is not legal there. Return ${showActions(actions)}.`,
          );
        },
      );
    },
    remember:
      remember &&
      ((memory, move) =>
        inspector.ask(
          remembering,
          move.after,
          [memory, move],
          () => remember(memory, move, context),
          (next) => {
            if (next === undefined) throw new OddsmithError("It returned nothing. Return the new memory.");
          },
        )),
  };
}

export interface Scrutiny {
  /** How many calls get the thorough checks. */
  readonly calls: number;
  /** The work counts as hung after this long. */
  readonly seconds: number;
}

/** A setup or a match in which users' code is checked as it runs. */
export interface Guarded<T> {
  readonly checked: T;
  /** Runs synchronous work on `checked`, with `Math.random` forbidden. */
  readonly watch: <Value>(scrutiny: Scrutiny, work: () => Value) => Value;
}

function forbidden(): never {
  throw new OddsmithError(
    "It called Math.random, which no seed repeats and no solver can see. Return draw(), dice() or weighted() instead.",
  );
}

/** Built-in games and strategies are trusted, and pass through untouched. */
export function guard<T extends Setup | Match>(subject: T): Guarded<T> {
  const player = "player" in subject ? subject.player : undefined;
  if (subject.source === undefined && player?.source === undefined)
    return { checked: subject, watch: (_, work) => work() };
  const inspector = new Inspector();
  const setup = { ...subject, game: guardGame(subject, inspector) };
  return {
    checked: player ? { ...setup, player: guardPlayer(player, setup, inspector) } : setup,
    watch: ({ calls, seconds }, work) => {
      const { random } = Math;
      Math.random = forbidden;
      inspector.allowance = calls;
      const examined = (): ReturnType<typeof work> => {
        const value = work();
        if (calls > 0) inspector.crossExamine();
        return value;
      };
      try {
        return withDeadline(seconds, examined, () =>
          mistake(
            inspector.suspect as Suspect,
            inspector.state,
            `It was still running after ${seconds} seconds. Look for a loop that never ends, or a state that grows without end.`,
          ),
        );
      } finally {
        Math.random = random;
      }
    },
  };
}
