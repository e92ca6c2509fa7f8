// Small random games with every kind of draw, and their endings worked out with none of Oddsmith's code.
import fc from "fast-check";
import { deal, dealHand, dice, draw, pool, weighted } from "oddsmith";

const between = (min, max) => fc.integer({ min, max });
const weights = fc
  .array(fc.constantFrom(0, 1, 1, 2, 5, 1e9), { minLength: 1, maxLength: 4 })
  .filter((own) => own.some(Boolean));

const pick = fc.oneof(
  fc.record({ form: fc.constant("draw"), sides: between(1, 20) }),
  fc.record({ form: fc.constant("weighted"), weights }),
  fc.record({
    form: fc.constant("weighted"),
    weights: fc.constantFrom([0.25, 0, 0.75], [1e-30, 0.1, 0.9], [1 / 3, 2 / 3]),
  }),
  fc.record({ form: fc.constantFrom("dice", "pool"), count: between(0, 3), sides: between(1, 3) }),
  fc.record({ form: fc.constant("deal"), deck: fc.constantFrom("a", "b") }),
  fc.record({ form: fc.constant("hand"), deck: fc.constantFrom("a", "b"), count: between(0, 2) }),
);

/** Each stage makes one or two picks, and then gains by their sum. A deck has just enough cards to last. */
export const randomPlans = fc.record({
  stages: fc.array(
    fc.record({
      picks: fc.array(pick, { minLength: 1, maxLength: 2 }),
      reward: fc.constantFrom(0, 0, 1, -0.1),
      measured: fc.boolean(),
      shuffle: fc.constantFrom(undefined, undefined, "a", "b"),
    }),
    { minLength: 1, maxLength: 3 },
  ),
  coin: fc.boolean(),
});

function decksOf({ stages }) {
  const deckOf = (name) => {
    let [needed, most] = [0, 0];
    for (const { picks, shuffle } of stages) {
      for (const { deck, count = 1 } of picks) needed += deck === name ? count : 0;
      most = Math.max(most, needed);
      if (shuffle === name) needed = 0;
    }
    return [
      [most >> 1, 1],
      [0, 7],
      [(most + 1) >> 1, 2],
      [name === "a" ? 0 : 1, 4],
    ];
  };
  return { a: deckOf("a"), b: deckOf("b") };
}

/** A number that tells ordered faces apart, and would change if unordered ones came in another order. */
const folded = (values) => values.reduce((sum, value) => 2 * sum + value, 0);

function stepOf({ stages }, { stage, total }, sum, action) {
  const { reward, measured, shuffle } = stages[stage];
  const state = { stage: stage + 1, total: (total + sum + action) % 5 };
  return {
    state,
    reward: reward * sum,
    shuffle,
    ...(measured && { measures: { odd: sum % 2 === 1 }, highest: { top: sum - 3 } }),
  };
}

const resultOf = ({ stages }, { stage, total }) =>
  stage === stages.length ? { won: total > 1, points: total, measures: { zero: total === 0 } } : undefined;

export function gameOf(plan, withMeasures = true) {
  const picking = ([first, ...rest], sum, done) => {
    if (first === undefined) return done(sum);
    const next = (drawn) => picking(rest, sum + folded([drawn].flat()), done);
    const { form, sides, count, deck } = first;
    if (form === "draw") return draw(1, sides, next);
    if (form === "weighted")
      return weighted(first.weights.map((weight, place) => [weight, () => next(place)]));
    if (form === "dice" || form === "pool") return { dice, pool }[form](count, sides, next);
    return form === "deal" ? deal(deck, next) : dealHand(deck, count, next);
  };
  const kept = (given) =>
    given && !withMeasures
      ? { ...given, measures: undefined, ...("state" in given && { highest: undefined }) }
      : given;
  const usesDecks = plan.stages.some(({ picks, shuffle }) => shuffle || picks.some(({ deck }) => deck));
  return {
    name: "random",
    ...(usesDecks && { decks: decksOf(plan) }),
    start: () => ({ state: { stage: 0, total: 0 } }),
    actions: () => [0, 1],
    play: (state, action) =>
      picking(plan.stages[state.stage].picks, 0, (sum) => kept(stepOf(plan, state, sum, action))),
    result: (state) => kept(resultOf(plan, state)),
    strategies: { mine: ({ total }) => (plan.coin ? draw(0, 1, (coin) => coin) : total % 2) },
  };
}

/** Every way that one pick can go, as [chance, values, cards left], taking dice and single cards one by one. */
function waysOf({ form, sides, count = 1, deck, weights: own }, decks) {
  const sum = own?.reduce((a, b) => a + b);
  if (form === "weighted")
    return own.map((weight, place) => [weight / sum, [place], decks]).filter(([chance]) => chance > 0);
  let ways = [[1, [], decks]];
  for (let taken = 0; taken < count; taken++)
    ways = ways.flatMap(([chance, values, left]) =>
      deck
        ? left[deck].map((card, place) => [
            chance / left[deck].length,
            [...values, card],
            { ...left, [deck]: left[deck].toSpliced(place, 1) },
          ])
        : Array.from({ length: sides }, (_, face) => [chance / sides, [...values, face + 1], left]),
    );
  return ways.map(([chance, values, left]) => [
    chance,
    form === "dice" ? values : values.toSorted((a, b) => a - b),
    left,
  ]);
}

/** A list of { chance, won, points, turns, odd, top, zero }. */
export function endingsOfPlan(plan) {
  const full = Object.fromEntries(
    Object.entries(decksOf(plan)).map(([name, kinds]) => [
      name,
      kinds.flatMap(([count, card]) => Array(count).fill(card)),
    ]),
  );
  const merged = (games) => {
    const alike = new Map();
    for (const { chance, ...rest } of games)
      alike.set(JSON.stringify(rest), chance + (alike.get(JSON.stringify(rest)) ?? 0));
    return [...alike].map(([rest, chance]) => ({ ...JSON.parse(rest), chance }));
  };
  let games = [{ chance: 1, state: { stage: 0, total: 0 }, decks: full, points: 0, odd: 0, top: null }];
  for (const { picks } of plan.stages) {
    games = games.map((game) => ({ ...game, sum: 0 }));
    for (const one of picks)
      games = merged(
        games.flatMap((game) =>
          waysOf(one, game.decks).map(([chance, values, decks]) => ({
            ...game,
            chance: game.chance * chance,
            sum: game.sum + folded(values),
            decks,
          })),
        ),
      );
    games = merged(
      games.flatMap(({ sum, ...game }) =>
        (plan.coin ? [0, 1] : [game.state.total % 2]).map((action) => {
          const { state, reward, shuffle, measures, highest } = stepOf(plan, game.state, sum, action);
          return {
            chance: game.chance / (plan.coin ? 2 : 1),
            state,
            decks: shuffle ? { ...game.decks, [shuffle]: full[shuffle] } : game.decks,
            points: game.points + reward,
            odd: game.odd + +(measures?.odd ?? 0),
            top: highest ? Math.max(game.top ?? -Infinity, highest.top) : game.top,
          };
        }),
      ),
    );
  }
  return games.map(({ chance, state, points, odd, top }) => {
    const { won, points: final, measures } = resultOf(plan, state);
    return {
      chance,
      won,
      points: points + final,
      turns: plan.stages.length,
      odd,
      top: top ?? 0,
      zero: +measures.zero,
    };
  });
}
