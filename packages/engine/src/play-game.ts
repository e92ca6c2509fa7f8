import { type DrawSource, isDraw, sample } from "./chance.ts";
import { LIMITS } from "./limits.ts";
import type { Match } from "./match.ts";

export interface PlayedGame {
  readonly won: boolean;
  readonly points: number;
  readonly turns: number;
  readonly steps: number;
  /** Still going at the limit of steps. It counts as lost, with 0 points and as many turns as the limit. */
  readonly cutOff: boolean;
  readonly state: unknown;
}

/** Plays one game straight from its definition: the reference for every faster way. */
export function playGame({ game, rules, player }: Match, source: DrawSource): PlayedGame {
  const { choose, context, remember } = player;
  const { result: resultOf, view: viewOf, play } = game;
  const limit = LIMITS.stepsPerGame;
  let memory = player.memory;
  const start = sample(game.start(rules), source);
  let state = start.state;
  let rewards = start.reward ?? 0;
  let turns = start.turns ?? 0;
  let view: unknown;
  let action: unknown;
  for (let steps = 0; ; steps++) {
    const result = resultOf(state, rules);
    if (result !== undefined)
      return { won: result.won, points: result.points + rewards, turns, steps, cutOff: false, state };
    if (steps === limit) return { won: false, points: 0, turns: limit, steps, cutOff: true, state };
    const before = view;
    view = viewOf === undefined ? state : viewOf(state, rules);
    if (remember !== undefined && steps > 0)
      memory = remember(memory, { before, action, after: view }, context);
    const chosen = choose(view, context, memory);
    action = isDraw(chosen) ? sample(chosen, source) : chosen;
    // The first draw is made here, not in `sample`, so that the compiler can inline the game's code.
    const chance = play(state, action, rules);
    const drawn = isDraw(chance) ? chance.next(source.pick(chance)) : chance;
    const step = isDraw(drawn) ? sample(drawn, source) : drawn;
    state = step.state;
    rewards += step.reward ?? 0;
    turns += step.turns ?? 1;
  }
}
