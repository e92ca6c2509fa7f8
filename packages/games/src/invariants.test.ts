// What must hold of every built-in game, played at random under random rules.
import {
  createPlayer,
  finish,
  lineUpOf,
  modelOf,
  Playthrough,
  plainHost,
  Random,
  randomPlayer,
  resolveRules,
  ruleSpecs,
  Stepper,
  splitStrategy,
} from "@oddsmith/engine";
import { parseRatio } from "@oddsmith/engine/common";
import fc from "fast-check";
import { expect, test } from "vitest";
import { builtInGames } from "./index.ts";

function rulesOf(game) {
  const values = [...ruleSpecs(game)].map(([name, spec]) => {
    const small = fc.integer({ min: spec.min, max: Math.min(spec.max, 3 * (spec.default ?? 1000)) });
    return [name, spec.default === null ? fc.option(small) : small];
  });
  return fc
    .record(Object.fromEntries(values))
    .filter((rules) => !game.checkRules?.(rules))
    .map((rules) => resolveRules(game, rules));
}

const BUILT_IN = { source: "strategy", isBuiltIn: true };
const modelFor = (game, rules, isBuiltIn) =>
  modelOf({ game, source: game.name, isBuiltIn }, rules, plainHost());

function playGame(model, player, source) {
  const game = new Playthrough(new Stepper(model, player), source);
  finish(game.stepper.watch.run(2000, () => game.advance() ?? game.isOver));
  const { won, points, turns, steps } = game;
  return { won, points, turns, steps };
}

function playersOf(model) {
  const { game, rules } = model;
  const listed = lineUpOf(game)
    .map(splitStrategy)
    .filter(({ name }) => !game.missingRule?.(name, rules))
    .map(({ name, value }) =>
      createPlayer(game.strategies[name], name, parseRatio(value ?? ""), rules, BUILT_IN),
    );
  // The checks would hand them a user's context, which lacks the exact value.
  const withOwnContext = (own) => ({
    ...own,
    isBuiltIn: false,
    choose: ({ view, ownMemory }) => own.choose({ view, ownMemory, context: own.context }),
  });
  return [randomPlayer(model), ...listed.map(withOwnContext)];
}

test.each(builtInGames)("$name ends, stays pure and legal, and keeps its points in range", (game) => {
  fc.assert(
    fc.property(rulesOf(game), fc.string(), (rules, seed) => {
      // Taken for a user's, the game gets every check.
      const model = modelFor(game, rules, false);
      for (const player of playersOf(model)) {
        const played = playGame(model, player, new Random(seed));
        const [min, max] = game.pointsRange(rules);

        expect(Number.isSafeInteger(played.points) && played.points >= min && played.points <= max).toBe(
          true,
        );
        expect(played.turns).toBeLessThanOrEqual(played.steps + 1);
        expect(
          playGame(modelFor(game, rules, true), { ...player, isBuiltIn: true }, new Random(seed)),
        ).toEqual(played);
      }
    }),
  );
});

test("no strategy can see the guessing game's secret", () => {
  const game = builtInGames.find(({ name }) => name === "hi-lo-guess");
  const rules = resolveRules(game);
  const seenWith = (secret) => {
    const seen = [];
    const spy = {
      memory: 0,
      choose: (view, context, memory) => seen.push(view, { ...context }, memory) && view.guesses + 1,
      remember: (memory, move) => seen.push(move) && memory,
      value: { default: 0 },
    };
    playGame(modelFor(game, rules, true), createPlayer(spy, "spy", undefined, rules, BUILT_IN), {
      pick: () => secret,
    });
    return seen;
  };
  // The guesses 1, 2 and 3 get the same answers under each of these.
  expect(seenWith(4)).toHaveLength(11);
  for (const secret of [5, 7, 10]) expect(seenWith(secret)).toEqual(seenWith(4));
});
