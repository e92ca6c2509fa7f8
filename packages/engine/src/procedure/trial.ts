// Tries a game that is one function before anything rests on it. A few games are played at random by its own `run`:
//
//   again, in another order          they must go the same way, or it keeps something from one game to the next
//   while its surroundings are watched   if those change, they are part of a position, and none are merged
//   by resuming, side by side        they must go the same way, also from each position's first twin, or none are merged
import { OddsmithError } from "../errors.ts";
import { sameData } from "../plain-data.ts";
import { Random } from "../random.ts";
import type { Pause } from "./pause.ts";
import type { Program } from "./program.ts";
import { anyMoves, Replay, THROWN } from "./replay.ts";
import type { Resumer } from "./resumer.ts";
import { signatureOf } from "./script.ts";

export interface TrialSize {
  /** In all games together, and in one. */
  readonly moves: number;
  readonly longest: number;
  readonly watchesSurroundings: boolean;
}

export function kept(source: string, variable: string | undefined): OddsmithError {
  const line = Number(/\(line (\d+)/.exec(variable ?? "")?.[1]);
  const error = new OddsmithError(
    variable
      ? `${source}: run() keeps ${variable} from one game to the next. Declare it within run(), so that each game begins afresh.`
      : `${source}: run() has answered the same moves in two ways, so it keeps something from one game to the next, or has chance of its own. Declare what changes within run(), and take chance from its first argument.`,
  );
  return line ? Object.assign(error, { line }) : error;
}

export class Trial {
  readonly games: Replay[] = [];
  /** The game that is being played, for a message about a hang. */
  playing: Replay | undefined;
  private readonly resumer: Resumer;
  private readonly program: Program;

  constructor(resumer: Resumer, program: Program) {
    this.resumer = resumer;
    this.program = program;
  }

  /** Each yield is a place to pause. It returns why positions cannot be merged, if they cannot. */
  *run({ moves, longest, watchesSurroundings }: TrialSize): Generator<undefined, string | undefined> {
    const { resumer, program, games } = this;
    const random = new Random("trial");
    const watch = (): string | undefined =>
      watchesSurroundings ? program.survey().overwrittenSince(program.surroundings) : undefined;
    let overwritten: string | undefined;
    for (let made = 0; made < moves; yield) {
      const any = anyMoves(resumer, random);
      // The second is stopped half way, where what it has changed is not yet tidied up.
      const most = games.length === 1 ? games[0].moves.length >> 1 : longest;
      games.push(this.play((request, place) => (place < most ? any(request) : undefined)));
      made += 5 + games[games.length - 1].moves.length;
      if (games.length <= 2 || made >= moves) overwritten ??= watch();
    }
    const again = (game: Replay): boolean =>
      sameData(this.play((_, place) => game.moves[place]).trace, game.trace);
    let isAlike = true;
    for (const game of games.toReversed()) {
      isAlike &&= again(game);
      yield;
    }
    const changed = watchesSurroundings ? program.survey().differenceFrom(program.surroundings) : undefined;
    if (!isAlike) throw kept(resumer.callee.source, overwritten ?? changed);
    if (changed) {
      const [once, twice] = [1, 2].map(() => {
        games.every(again);
        return program.survey();
      });
      const growing = twice.differenceFrom(once);
      if (growing) throw kept(resumer.callee.source, growing);
    }
    this.playing = undefined;
    if (overwritten) return `run() changes ${overwritten}, which lies outside it. Declare that within run()`;
    const { weak } = program.surroundings;
    if (weak) return `${weak} holds a WeakMap or a WeakSet. Keep what it holds in the objects themselves`;
    return (
      resumer.unmerged ??
      ((yield* this.resumesAlike())
        ? undefined
        : "it plays otherwise when it is resumed, as where it keeps something in a package")
    );
  }

  private play(onward: ConstructorParameters<typeof Replay>[2]): Replay {
    this.playing = new Replay(this.resumer.setting, [], onward);
    return this.playing.play();
  }

  private *resumesAlike(): Generator<undefined, boolean> {
    const { resumer } = this;
    const firsts = new Map<string, Pause>();
    let going = this.games.map((game) => ({ game, pause: undefined as Pause | undefined }));
    for (let place = 0; going.length > 0; place++) {
      for (const own of going) {
        const { moves, trace } = own.game;
        let signature = THROWN;
        try {
          [resumer.pausesAtTurns, resumer.drawNow] = [true, undefined];
          const pause = resumer.advance(own.pause, moves[place - 1]);
          signature = signatureOf(pause.request, resumer.gained);
          own.pause = firsts.get(pause.key) ?? pause;
          firsts.set(pause.key, own.pause);
        } catch (error) {
          if (!(error instanceof OddsmithError)) throw error;
        }
        if (
          signature !== (trace[place] ?? THROWN) &&
          !(signature === THROWN && own.game.wasStopped && place === moves.length)
        )
          return false;
        yield;
      }
      going = going.filter(({ game }) => place < game.moves.length);
    }
    return true;
  }
}
