import { expect, test } from "vitest";
import { draw } from "./author.ts";
import { finish, modelOf, Playthrough, plainHost, Random, randomPlayer, rollOut, Stepper } from "./index.ts";

const game = {
  name: "thrice",
  start: () => ({ state: 0 }),
  actions: () => ["go"],
  play: (state) => draw(1, 2, () => ({ state: state + 1, measures: { steps: 1 }, highest: { top: state } })),
  result: (state) => (state === 3 ? { won: true, points: 0 } : undefined),
};

test.each([false, true])("a game keeps its measures where isBuiltIn is %s", (isBuiltIn) => {
  const model = modelOf({ game, source: "thrice", isBuiltIn }, {}, plainHost());
  const played = new Playthrough(new Stepper(model, randomPlayer(model)), new Random("1"));
  expect(finish(rollOut(played, { games: 2 }))).toMatchObject({ games: 2, steps: 8 });
  const totals = played.stepper.gains.measures.map(({ name, place }) => [name, played.total(place)]);
  expect(totals).toEqual([
    ["steps", 3],
    ["top", 2],
  ]);
});
