// The functions that a stepper calls, with what a message calls each.
import type { Callee } from "./checks/mistake.ts";
import type { Rules, StrategyContext } from "./game.ts";
import { givenContext, type Model, type Player } from "./model.ts";

export type GameFunction = "start" | "result" | "toMove" | "view" | "actions" | "play" | "describe" | "score";
/** Undefined for code that is not checked. */
export type Callees = Readonly<Record<GameFunction, Callee | undefined>>;

export function calleesOf({ source }: Model, isChecked: boolean): Callees {
  const of = (name: string): Callee | undefined => (isChecked ? { source, name: `${name}()` } : undefined);
  return {
    start: of("start"),
    result: of("result"),
    toMove: of("toMove"),
    view: of("view"),
    actions: of("actions"),
    play: of("play"),
    describe: of("describe"),
    score: of("score"),
  };
}

/** Whoever sits in a seat, with what to call their functions. */
export interface Chooser {
  readonly player: Player;
  readonly context: StrategyContext<Rules>;
  readonly choose: Callee | undefined;
  readonly remember: Callee | undefined;
}

export function choosersOf({ seats }: Model, given: Player): Chooser[] {
  return Array.from({ length: seats }, (_, seat) => {
    const player = given.seats?.[seat] ?? given;
    const of = (name: string): Callee | undefined =>
      player.isBuiltIn ? undefined : { source: player.source, name };
    return {
      player,
      context: givenContext(player, seat),
      choose: of("the strategy"),
      remember: of("remember()"),
    };
  });
}
