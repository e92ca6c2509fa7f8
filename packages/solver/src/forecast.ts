// Refuses a hopeless problem early, and says what grew. It plays some games, and counts the states that were met
// in exactly one of them (Q1) and in exactly two (Q2). About Q1² / (2 Q2) more were missed, or else even more
// (Chao, 1987). The games are seeded, so a problem is always accepted or always refused.
import {
  type DrawSource,
  hashData,
  isRecord,
  isTooLarge,
  type Match,
  OddsmithError,
  Playthrough,
  Random,
  Stepper,
  type Work,
} from "@oddsmith/engine";
import { grouped, listed } from "@oddsmith/engine/common";
import { tooLarge } from "./budget.ts";
import { digestOf } from "./records/digest.ts";

export interface Forecast {
  readonly match: Match;
  /** What is counted. */
  readonly noun: "states" | "stages";
  /** How many are listed before a forecast is worth its time. */
  readonly after: number;
  readonly limit: () => number;
  /** Whether a step leads to something that is counted. By default each does. */
  readonly counts?: (before: unknown, after: unknown) => boolean;
}

/** A game counts for few enough states that the long games which two share cannot sway the estimate. */
const SAMPLE = { states: 250_000, steps: 600_000, perGame: 200, described: 20_000 };
/** The estimate must be this many times the limit. */
const MARGIN = 1.5;
const WORTH_NAMING = { states: 1000, values: 10, fields: 3 };

interface Survey {
  readonly atLeast: number;
  /** ", which differ most in ...", or nothing. */
  readonly growth: string;
}

/** Rare outcomes lead to as many states as common ones do, so the weights count only where they are 0. */
function evenDraws(): DrawSource {
  const random = new Random("forecast");
  return {
    pick: ({ low, high, weights }) => {
      let place = random.below(high - low + 1);
      while (weights?.[place] === 0) place = (place + 1) % weights.length;
      return low + place;
    },
  };
}

/** Notes the value of each field, and of those within it. */
function noteFields(values: Map<string, Set<number>>, name: string, value: unknown, depth = 0): void {
  if (isRecord(value) && depth < 2)
    for (const field in value)
      noteFields(values, depth > 0 ? `${name}.${field}` : field, value[field], depth + 1);
  else values.set(name, (values.get(name) ?? new Set<number>()).add(hashData(value)));
}

function* survey({ match, counts }: Forecast): Work<Survey> {
  const stepper = new Stepper(match.model, match.player);
  const game = new Playthrough(stepper, evenDraws());
  /** For each state, the latest game that met it, times 4, plus the games that have, up to 3. */
  const met = new Map<number, number>();
  const values = new Map<string, Set<number>>();
  let [games, steps, counted, inGame] = [0, 0, 0, 0];
  const step = (): void => {
    const before = game.isOver || inGame === SAMPLE.perGame ? undefined : stepper.state;
    if (before === undefined) {
      [games, inGame] = [games + 1, 0];
      game.begin();
    } else game.advance();
    const { state, memory } = stepper;
    if (game.isOver || counts?.(before, state) === false) return;
    const gone = stepper.gone();
    const [low, high] = digestOf([state, memory], gone);
    const key = low + 2 ** 32 * (high >> 12);
    const known = met.get(key) ?? 0;
    if (known >> 2 !== games) met.set(key, 4 * games + Math.min(3, (known & 3) + 1));
    [counted, inGame] = [counted + 1, inGame + 1];
    if (known > 0 || met.size > SAMPLE.described) return;
    noteFields(values, "the state", state);
    noteFields(values, "the strategy's memory", memory, 2);
    noteFields(values, "the cards that are gone", gone);
  };
  const isDone = (): boolean => steps === SAMPLE.steps || counted === SAMPLE.states;
  yield* stepper.watch.run(0, () => {
    for (; !(isDone() || stepper.watch.pace.isDue()); steps++) step();
    return isDone();
  });

  const times = [0, 0, 0, 0];
  for (const known of met.values()) times[known & 3]++;
  const [, once, twice] = times;
  const widest = [...values]
    .filter(([, own]) => own.size >= WORTH_NAMING.values)
    .sort(([, a], [, b]) => b.size - a.size)
    .slice(0, WORTH_NAMING.fields)
    .map(([name, own]) => `${name} (${grouped(own.size)} values or more)`);
  return {
    atLeast: games < 100 ? 0 : met.size + (once * once) / (2 * (twice + 3 * Math.sqrt(twice) + 10)),
    growth:
      met.size >= WORTH_NAMING.states && widest.length > 0 ? `. They differ most in ${listed(widest)}` : "",
  };
}

/** Does work that yields how much it has listed. A refusal, early or late, says what grew. */
export function* foreseeing<Value>(work: Work<Value>, forecast: Forecast): Work<Value> {
  let found: Survey | undefined;
  const refusalBy = ({ atLeast, growth }: Survey): OddsmithError | undefined =>
    atLeast > MARGIN * forecast.limit()
      ? tooLarge(
          `more than ${grouped(Number((atLeast / MARGIN).toPrecision(2)))} ${forecast.noun}, going by a sample of games${growth}`,
        )
      : undefined;
  try {
    for (;;) {
      let next: IteratorResult<number | undefined, Value>;
      try {
        next = work.next();
      } catch (error) {
        if (!isTooLarge(error)) throw error;
        found ??= yield* survey(forecast);
        const growth = found.growth.replace("They", `Its ${forecast.noun}`);
        throw refusalBy(found) ?? new OddsmithError(error.message + growth, "too-large");
      }
      if (next.done) return next.value;
      yield next.value;
      if (found || (next.value ?? 0) < forecast.after) continue;
      found = yield* survey(forecast);
      const refusal = refusalBy(found);
      if (refusal) throw refusal;
    }
  } finally {
    work.return(undefined as Value);
  }
}

/** The usual forecast, of a match's states. */
export function ofStates(match: Match, limit: number): Forecast {
  return { match, noun: "states", after: 100_000, limit: () => limit };
}
