import { ratioText } from "@oddsmith/engine/common";
import { expect, test } from "vitest";
import { expandSweep } from "./sweep.ts";

test.each([
  ["40", "40"],
  ["35..38", "35 36 37 38"],
  ["0.1..0.3:0.1", "0.1 0.2 0.3"],
  ["1..10:4", "1 5 9"],
  ["-1..1", "-1 0 1"],
  ["1k..3k:1k", "1000 2000 3000"],
  ["0..1:1/3", "0 1/3 2/3 1"],
])("%s stands for %s", (text, values) =>
  expect(expandSweep(text, "It").map(ratioText).join(" ")).toBe(values),
);

test.each([
  ["5..1", /lower number first/],
  ["1..5:0", /step above 0/],
  ["0.1..0.5", /Add a step/],
  ["1..", /Give a number/],
  ["1...5", /Give a number/],
  ["1..1e15", /limit of 10,000/],
])("refuses %s", (text, message) => expect(() => expandSweep(text, "It")).toThrow(message));
