// A game that is one function, as the state machine that the stepper runs. A state is a call at which the game waits. At
// `choose` it has that call's view and actions. At any other it has no view, and one action, which is to go on.
//
// To be listed, nearly every draw is a step of its own, so that equal positions merge between any two. To be played, a step
// runs on to the next choice or the end of a turn, as a person or a search for rare events would count a move.

import { type Chance, type Draw, PendingDraw } from "../chance.ts";
import { cardsLeft } from "../decks.ts";
import type { AnyGame, Result, Step } from "../game.ts";
import type { Model } from "../model.ts";
import type { Classes, HelperWays } from "./helper-ways.ts";
import { MergeCheck } from "./merge-check.ts";
import { movesOf, type Pause } from "./pause.ts";
import type { Procedure } from "./procedure.ts";
import type { Resumer } from "./resumer.ts";
import { GO_ON, NOTHING, type Request, type Shown } from "./script.ts";

export interface ShowingStep extends Step<unknown> {
  readonly shown?: readonly Shown[];
}

/** What a machine needs of its stepper. */
interface Owner {
  readonly isListing: boolean;
  readonly keepsNotes: boolean;
  readonly gone: () => string;
  readonly drawNow: Resumer["drawNow"];
  readonly helperWays: HelperWays | undefined;
}

const ONLY_ACTION: readonly unknown[] = ["go on"];
/** A draw of so few numbers right after an action is listed as part of that move, which saves a state for each choice. */
const FEW_NUMBERS = 13;

type Choice = Partial<Request & { kind: "choose" }>;

export function actionsAt(state: unknown): readonly unknown[] {
  return ((state as Pause).request as Choice).actions ?? ONLY_ACTION;
}

/** What a seat is shown in a step. */
export function shownTo({ shown }: Pick<ShowingStep, "shown">, seat: number): Shown[] {
  return shown?.filter(({ seats }) => (seats >> seat) & 1) ?? [];
}

export function machineOf(model: Model, { resumer }: Procedure, owner: Owner): AnyGame {
  const merges = new MergeCheck(resumer);
  /** The latest choice of a game that is played. */
  let listed: Pause | undefined;

  const drawAt = (pause: Pause, draw: Draw<unknown>): Chance<Step<unknown>> =>
    new PendingDraw(draw.form, draw.low, draw.high, (drawn) => after(pause, drawn, false), draw);

  /** All the draws of a helper are one move. */
  const drawAmong = (pause: Pause, { chances, moves, leftOut }: Classes): Chance<Step<unknown>> => {
    const next = (place: number): Chance<Step<unknown>> => {
      let made = 1;
      return after(pause, moves[place][0], false, () => moves[place][made++]);
    };
    return new PendingDraw("number", 0, moves.length - 1, next as never, { weights: chances, leftOut });
  };

  /** A position without a checkpoint of its own is keyed from the latest one, which a game that is played may have passed by. */
  function asListed(pause: Pause): Pause {
    if (pause.since?.length === 0 || resumer.unmerged) listed = pause;
    else {
      const moves = movesOf(pause.history, listed?.history);
      const isOnward = listed?.history !== undefined && moves.length < movesOf(pause.history).length;
      listed = resumer.follow(isOnward ? listed : undefined, moves);
    }
    return listed;
  }

  function after(
    from: Pause | undefined,
    move: unknown,
    beginsMove: boolean,
    furtherMoves?: () => unknown,
  ): Chance<Step<unknown>> {
    const { isListing } = owner;
    resumer.pausesAtTurns = !isListing;
    resumer.keepsNotes = owner.keepsNotes && !isListing;
    resumer.drawNow = isListing ? furtherMoves : owner.drawNow;
    let state = resumer.advance(from, move);
    const { gained } = resumer;
    const { request } = state;
    if (request.kind === "draw" && !owner.helperWays?.meet(state)) {
      const { draw } = request;
      const isNarrow = from === undefined || (draw.form === "number" && draw.high - draw.low < FEW_NUMBERS);
      if (beginsMove && isNarrow && gained === NOTHING) return drawAt(state, draw);
    }
    if (isListing) merges.meet(state);
    else if (request.kind === "choose") state = asListed(state);
    const step: ShowingStep = {
      state,
      reward: gained.reward as number,
      turns: gained.turns,
      measures: gained.measures,
      highest: gained.highest,
      observe: gained.observe,
      shuffle: request.kind === "shuffle" ? request.deck.name : undefined,
      shown: gained.shown,
    };
    return step;
  }

  return {
    ...model.game,
    start: () => after(undefined, undefined, true),
    play: (pause: Pause, action) => {
      const { request } = pause;
      if (request.kind === "draw") {
        const classes = owner.helperWays?.classesAt(pause);
        return classes ? drawAmong(pause, classes) : drawAt(pause, request.draw);
      }
      const move =
        request.kind === "choose"
          ? action
          : request.kind === "left"
            ? cardsLeft(request.deck, owner.gone())
            : GO_ON;
      return after(pause, move, true);
    },
    result: ({ request }: Pause) => (request.kind === "end" ? (request.result as Result) : undefined),
    view: ({ request }: Pause) => (request as Choice).view,
    toMove: model.seats > 1 ? ({ request }: Pause) => (request as Choice).seat ?? 0 : undefined,
    score: ({ score }: Pause, _rules, seat) => (typeof score === "object" ? score[seat] : score) as number,
  };
}
