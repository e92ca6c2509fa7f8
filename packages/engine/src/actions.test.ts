import { expect, test } from "vitest";
import { actionPicker, countActions, isLegal, onlyAction, parseAction, range } from "./actions.ts";

const ACTIONS = ["hold", "hit", range(2, 3), { bet: range(1, 2), on: "red" }];

test("lists ranges in order, also within records", () => {
  expect(Array.from({ length: countActions(ACTIONS) }, (_, place) => actionPicker(ACTIONS)(place))).toEqual([
    "hold",
    "hit",
    2,
    3,
    { bet: 1, on: "red" },
    { bet: 2, on: "red" },
  ]);
});

test.each([
  ["HOLD"],
  [1],
  [2.5],
  ["2"],
  [undefined],
  [{ bet: 3, on: "red" }],
  [{ bet: 1 }],
  [{ bet: 1, on: "red", x: 1 }],
])("%j is not legal", (action) => expect(isLegal(ACTIONS, action)).toBe(false));

test.each([
  ["Hold", "hold"],
  ["ho", "hold"],
  ["3", 3],
  ["2  r", { bet: 2, on: "red" }],
  ["[2, red]", { bet: 2, on: "red" }],
  ["h", undefined],
  ["4", undefined],
  ["2.5", undefined],
  ["", undefined],
])("reads the typed action %j", (typed, action) => expect(parseAction(ACTIONS, typed)).toEqual(action));

test("an empty list is the action none, and never an empty line", () => {
  const typed = ["", "none", "5,5", "1,000"].map((text) => parseAction([[], [5, 5], range(1, 2000)], text));
  expect(typed).toEqual([undefined, [], [5, 5], 1000]);
});

test("there is no choice where one action is legal, however it is listed", () => {
  const lists = [["go"], [range(4, 4)], [range(1, 0), "leave"], ["go", "stay"], [range(1, 2)]];
  expect(lists.map(onlyAction)).toEqual(["go", 4, "leave", undefined, undefined]);
});
