// A game's file means the same in the command and in the page, and both put a slip at its own line.

import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readGameFile } from "../apps/web/src/server/game-file.ts";
import { failureOf } from "../apps/web/src/worker/failure.ts";
import { loadProgram } from "../apps/web/src/worker/load-program.ts";
import { plainHost } from "../packages/engine/src/index.ts";
import { loadFile } from "../packages/node-host/src/files/load-file.ts";
import { machine, scratch } from "./support/command.ts";

const LOADERS = {
  command: (path) => loadFile(plainHost, "game.ts", path),
  page: async (path) => loadProgram(readGameFile(path).program, plainHost),
};

describe.each(Object.entries(LOADERS))("in the %s", (place, load) => {
  const loaded = (text, others = {}) => load(join(scratch({ "game.ts": text, ...others }), "game.ts"));

  // Each value is what tsc's output gives in Node.
  test.each([
    [
      "a merged namespace",
      "function prize() { return 0; }\nnamespace prize { export const bonus = 5; }\nexport default { value: prize.bonus };",
      5,
    ],
    [
      "an enum that counts on from a constant",
      "const LOW = 5;\nenum Face { A = 5, B }\nenum Face { C = 100 }\nexport default { value: Face.B + LOW - 5 };",
      6,
    ],
    [
      "a namespace whose second block uses the first, though the name is also outside",
      "const a = 1;\nnamespace N { export const a = 2; export class Die {} }\nnamespace N { const die: Die = new Die(); export const b = { a }.a + ((a) => a)(3); }\nexport default { value: N.b + 10 * a };",
      15,
    ],
    [
      "nested namespaces, of which the inner hides a name",
      "namespace A { export const a = 1, c = 10; export namespace B { export const a = 2; } }\nnamespace A.B { export const b = a + c; }\nexport default { value: A.B.b };",
      12,
    ],
    [
      "an enum whose second block uses the first",
      "const A = 1;\nenum Face { A = 5 }\nenum Face { B = A + 1, C }\nexport default { value: Face.C + 10 * A };",
      17,
    ],
    [
      "enums of one name in two functions, which do not merge",
      "const A = 7;\nfunction f() { enum E { A = 1 } return E.A; }\nfunction g() { enum E { B = A } return E.B; }\nexport default { value: f() + g() };",
      8,
    ],
    [
      "using",
      "let value = 0;\n{ using held = { [Symbol.dispose]() { value += 4; } }; value = 1; }\nexport default { value };",
      5,
    ],
    ["import = require", 'import pay = require("./pay.json");\nexport default { value: pay.top };', 9],
    [
      "an import by a template",
      "const { box } = await import(`./box.ts`);\nexport default { value: box.value };",
      0,
    ],
    [
      "an import made for its effects",
      'import { box } from "./box.ts";\nimport "./fill.ts";\nexport default { value: box.value };',
      7,
    ],
    ["a shebang", "#!/usr/bin/env oddsmith\nexport default { value: 1 };", 1],
    ["import.meta", 'export default { value: import.meta.url.endsWith("/game.ts") };', true],
    [
      "an import below its first use",
      'const value = box.value + 2;\nimport { box } from "./box.ts";\nexport default { value };',
      2,
    ],
    [
      "a parameter property, and a field that reads it",
      "class Die { twice: number; constructor(public sides: number) { this.twice = 2 * sides; } }\nexport default { value: new Die(6).twice };",
      12,
    ],
    [
      "a top-level await",
      'const { box } = await import("./box.ts");\nexport default { value: box.value };',
      0,
    ],
    ["a JSON file", 'import pay from "./pay.json";\nexport default { value: pay.top };', 9],
  ])("%s", async (_, text, value) => {
    const { exported } = await loaded(text, {
      "box.ts": "export const box = { value: 0 };",
      "fill.ts": 'import { box } from "./box.ts";\nbox.value = 7;',
      "pay.json": '{ "top": 9 }',
    });
    expect(exported.value).toBe(value);
  });

  const starter = machine("starter.ts");

  test.each([
    ["a + b === 7", "a + b = 7", /To compare, write ===/],
    ["({ pot }, action) => {", "({ pot }, action) {", /expected ","/],
    ['["cash", "roll"]', "[“cash”, “roll”]", /straight quotes/],
    ["    return dice(2", "    break; return dice(2", /within a loop/],
    ["    return dice(2", "    continue; return dice(2", /within a loop/],
    ['name: "sevens"', 'name: "sevens', /Unterminated string/],
    ['name: "sevens"', 'name "sevens"', /expected ","/],
    ['name: "sevens"', 'name = "sevens"', /shorthand property|expected/],
    ["{ pot: 0 } }),", "{ pot: 0 } });", /expected ","/],
    ["{ pot: 0 } }),", "{ pot: 0 }),", /expected ","/],
    ["default: 60, min", "default: 60 min", /expected ","/],
    ["default: 60,", "default: 060,", /octal/i],
    ["default: 60,", "default: 60px,", /Identifier directly after number/],
    ['if (action === "cash")', 'if action === "cash"', /expected "\("/],
    ['if (action === "cash")', 'if (action ==== "cash")', /Unexpected token/],
    ['if (action === "cash")', 'if (action === "cash" and pot)', /expected "\)"/],
    ["    return dice(2", "    const n; return dice(2", /Missing initializer/],
    ["    return dice(2", "    let n = 1; let n = 2; return dice(2", /already been declared/],
    ["    return dice(2", "    const n = /(/; return dice(2", /regular expression/],
    ["    return dice(2", "    const n = await 1; return dice(2", /await/],
    ['? "cash" : "roll"', '? "cash"', /expected ":"/],
    ["ended || pot >= limit", "ended ?? pot || limit", /parens/],
    ["export default", "namespace N { export let n = 1; } export default", /only constants/],
    ["export default", "class Die { @logged roll() {} } export default", /cannot use decorators/],
    ["  // What runs when", "  # What runs when", /Unexpected/],
  ])("%s written as %s", async (right, wrong, cause) => {
    const line = starter.slice(0, starter.indexOf(right)).split("\n").length;
    const error = await loaded(starter.replace(right, wrong)).catch((thrown) => thrown);
    expect(error.message).toContain(`syntax error at game.ts:${line}:`);
    expect(error.message).toMatch(cause);
    if (place === "page") expect(failureOf(error).line).toBe(line);
  });

  test("a slip that shows only as the file runs has its line too", async () => {
    const error = await loaded("const low = 1;\nconst high = () => pot;\nexport default high();").catch(
      (thrown) => thrown,
    );
    if (place === "page") expect(failureOf(error).line).toBe(2);
    else expect(error.message).toContain("pot is not defined (game.ts:2)");
  });
});
