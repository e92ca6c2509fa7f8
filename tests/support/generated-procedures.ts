// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these texts are programs.
// Seeded programs that use all of ordinary JavaScript around their draws, and what each is worth, by trying every way that it can go.
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** What a program may use from outside its `run`. */
const OUTSIDE = `
const ACE = { rank: 1 }, TWIN = { rank: 1 }, TABLE = [ACE, TWIN, { rank: 2 }];
class Purse { coins = 0; add(n) { this.coins = (this.coins + n) % 3; return this; } flip(game) { this.coins ^= game.draw(0, 1); return this.coins; } get doubled() { return 2 * this.coins; } }
class Vault { #held = 0; put(n) { this.#held = (this.#held + n) % 3; return n; } peek() { return this.#held; } }
class Seat { constructor(game) { this.face = game.draw(0, 1); } }
function coin(game, bias = 0) { const face = game.draw(0, 1); return face + bias; }
function bump({ draw }, list, ...more) { list[0] = (list[0] + draw(0, 1) + more.length) % 3; return list.length; }
function descend(game, depth) { return depth === 0 || game.draw(0, 1) === 0 ? depth : 1 + descend(game, depth - 1) * 2; }
function* faces(game, count) { try { for (let i = 0; i < count; i++) yield game.draw(0, 1); } finally { count = 0; } }
function counter() { let n = 0; return (by) => (n = (n + by) % 3); }
function again(game, tries) { return tries === 0 ? 0 : game.draw(0, 1) ? tries : again(game, tries - 1); }
function twice(fn) { return fn(0) + fn(1); }
function risky(game) { if (game.draw(0, 1)) throw new RangeError("bust"); return 1; }
function stubborn(game) { arguments; try { return game.draw(0, 1); } catch { return game.draw(7, 9); } }
`;

/** Each is declared where the program uses it, and some are read again at the end. */
const HELD = {
  list: ["const list = [0, 1];", "list.join('').length + list[0] * 3"],
  alias: ["let alias = [0, 1];", "alias[0]"],
  record: ["const record = { x: 0, y: 1 };", "Object.keys(record).join('').charCodeAt(0) + (record.x ?? 5)"],
  tally: ["const tally = new Map([[0, 1]]);", "[...tally].flat().reduce((sum, n) => 2 * sum + n, 0)"],
  seen: ["const seen = new Set();", "[...seen].reduce((sum, n) => 3 * sum + n + 1, 0)"],
  bag: ["const bag = new Map();", "bag.size + 3 * (bag.get(1) ?? 2)"],
  purse: ["const purse = new Purse();", "purse.doubled"],
  vault: ["const vault = new Vault();", "vault.peek()"],
  card: ["let card = ACE;", "(card === ACE ? 7 : card.rank)"],
  step: ["const step = counter();", "step(0)"],
  later: ["const later = [];", "later.reduce((sum, fn) => 2 * sum + fn(), 0)"],
  bytes: ["const bytes = new Uint8Array(2);", "bytes[0] + 2 * bytes[1]"],
  dial: ["const dial = { at: 0, turn(by) { this.at = (this.at + by) % 3; } };", "dial.at"],
  add: ["function add(n) { c = (c + n + draw(0, 1)) % 3; return c; }", "0"],
};

/** #e is an expression, #s statements, #v a variable, #i a new name and #l a new label. */
const DRAWS = [
  "game.draw(0, 1)",
  "draw(0, 1)",
  "game.draw(0, 2)",
  "coin(game)",
  "coin(game, #e)",
  "bump(game, list)",
  "bump(game, alias, ...list)",
  "descend(game, 2)",
  "again(game, 2)",
  "game.pick([#e, 2])",
  "game.weighted([[1, #v], [2, 1]])",
  "game.dice(2, 2).sort()[0]",
  "game.pool(2, 2)[1]",
  "game.shuffled([0, 1, #v])[1]",
  "(list.length > 1 ? game.take(list) : 0)",
  "game.choose([0, 1], { n: #v })",
  "purse.flip(game)",
  "new Seat(game).face",
  "twice((n) => n * draw(0, 1))",
  "[0, 1].map((n) => n + draw(0, 1))[1]",
  "+[1, 2].some(() => draw(0, 1))",
  "[1, 2].reduce((sum, n) => sum + n * draw(0, 1), #v)",
  "Array.from({ length: 2 }, () => draw(0, 1)).lastIndexOf(1)",
  "[1, 2].findIndex(() => draw(0, 1))",
  "[...faces(game, 2)][1]",
  "add(#v)",
  "stubborn(game)",
  "game?.draw(0, 1)",
  "coin.call(null, game)",
  "(game.left('pile') > 0 ? game.deal('pile') : 0)",
  "[1, 2].filter(() => draw(0, 1)).length",
  "({ roll() { return draw(0, 1) + #v; } }).roll()",
];
const EXPRESSIONS = [
  "#v",
  "#v",
  "1",
  "(#e + #e) % 3",
  "(#e && #e)",
  "(#e || #e)",
  "(#e ? #e : #e)",
  "(#v = #e % 3)",
  "(#v += #e)",
  "#v++",
  "(#e, #e)",
  "[#e, #v, #e][1]",
  "({ a, n: #e }).a",
  "`${list}${#e}`.length",
  "Math.max(#v, #e)",
  "list[#e % 2] | 0",
  "step(#e)",
  "vault.put(#e)",
  "(record.z ?? #e)",
  "-#e",
  "[...list, #e][0]",
  "({ ...record, y: #e }).x | 0",
  "+(alias === list)",
  "(list[0] = #e % 3)",
  "(() => #v)()",
].map((text) => `(${text})`);
const SIMPLE = [
  "#v = #e % 3;",
  "#v = #e % 3;",
  "#v += #e;",
  "[#v, #v] = [#e, #e];",
  "({ x: #v = #e } = record);",
  "alias = #e ? list : [...list];",
  "alias[0] = #e % 3;",
  "list.push(#e % 2);",
  "list[#e & 1] += #e;",
  "list[0]++;",
  "list.tag = #e; #v = list.tag;",
  "delete record.x; record.x = #e;",
  "tally.set(#e % 2, #e);",
  "seen.add(#e % 2);",
  "seen.delete(#e);",
  "purse.add(#e);",
  "bag.set(#e % 2, #e); bag.set(#e % 3, 1);",
  "card = game.pick(TABLE);",
  "card = #e ? { rank: 1 } : TWIN;",
  "bytes[#e & 1] = #e;",
  "dial.turn(#v);",
  "game.reward(#e / 4);",
  "game.measure('m', #e);",
  "game.highest('h', #e);",
  "game.turn(#v);",
  "game.note(`at ${#v}`);",
  "game.shuffle('pile');",
  "game.show(#v);",
  "#e;",
  "{ const #i = #e; later.push(() => #i); }",
  "{ const #i = [#v]; #i.push(#e); #v = Object.freeze(#i)[0]; }",
  "if (#e === 2) return { points: #e };",
];
const NESTED = [
  "if (#e) { #s } else { #s }",
  "if (#e) { #s }",
  "for (let #i = 0; #i < 2; #i++) { later.push(() => #i); if (#e === 1) continue; #s }",
  "for (let #i = 0; #i < 2; #i++) { #s if (#v === 1) break; }",
  "{ let #i = 0; while (#i++ < 2 && #e) { #s } }",
  "{ let #i = 0; do { #s } while (#i++ < 1 && #e); }",
  "for (const #i of [0, 1]) { #v += #i; #s }",
  "for (const [#i] of [4, 5].entries()) { #s #v = #i; }",
  "for (const #i in { p: 1, q: 2 }) { #v = #i === 'p' ? #e : #v; }",
  "for (const #i of faces(game, 2)) { if (#i) break; #s }",
  "for (const #i of new Set([0, 1])) { #v = #i + #e; }",
  "#l: for (const #i of 'ab') { for (;;) { if (#e) continue #l; #s break #l; } }",
  "#l: { #s if (#e) break #l; #s }",
  "switch (#e) { case 0: #s case #v: #s break; default: #s }",
  "try { #s #v = risky(game); #s } catch ({ message }) { #v = message.length; #s }",
  "try { #s } finally { #s }",
  "for (let #i = 0; #i < 2; #i++) try { if (#e) continue; if (#e) break; #s } finally { #v++; }",
  "#v = (() => { try { #v = #e; return #e; } finally { #v = #e; } })();",
  "[0, 1].forEach((#i) => { #v += #i; #v = #e; });",
  "{ var #i = #e; #s #v = #i; }",
  "{ const #i = #e; { let a = #i; #s b = a; } }",
  "try { try { risky(game); } finally { #s } } catch { #s }",
];

/** The text of a module's body, which returns a game. */
export function generatedProcedure(seed) {
  const random = xoroshiro128plus(Math.imul(seed, 0x9e3779b1));
  const below = (count) => uniformInt(random, 0, count - 1);
  const any = (list) => list[below(list.length)];
  let names = 0;
  const filled = (template, depth) => {
    const own = ++names;
    return template.replace(/#([esvil])/g, (_, kind) => {
      if (kind === "v") return any(["a", "b", "c"]);
      if (kind === "i" || kind === "l") return `${kind}${own}`;
      if (kind === "s") return filled(any(depth < 1 && below(3) === 0 ? NESTED : SIMPLE), depth + 1);
      return filled(any(below(5) < 2 ? DRAWS : depth < 2 ? EXPRESSIONS : ["#v", "1"]), depth + 1);
    });
  };
  const body = Array.from({ length: 2 + below(3) }, () => filled(any(below(2) ? NESTED : SIMPLE), 0)).join(
    "\n",
  );
  const held = Object.entries(HELD).filter(([name]) => new RegExp(`\\b${name}\\b`).test(body));
  const read = ["a", "b", "c", ...held.map(([, [, reading]]) => reading)].filter(() => below(3) > 0);
  return `"use strict"; ${OUTSIDE}
    return {
      name: "generated",
      decks: { pile: [[2, 0], [1, 1]] },
      strategies: { some: ({ n }) => n & 1 },
      run(game) {
        const { draw } = game;
        let a = 0, b = 1, c = draw(0, 1);
        ${held.map(([, [declaration]]) => declaration).join(" ")}
        ${body}
        const last = draw(0, 1);
        const points = [last, ${read}].reduce((sum, value) => (sum * 31 + (value | 0)) % 1009, 0);
        return { won: points % 2 === 0, points };
      },
    };`;
}

/** Plays every way that the draws can go, with nothing of Oddsmith's. Undefined where there are more than `most`. */
export function everyWay({ run, strategies }, most) {
  const sums = { winRate: 0, meanPoints: 0, squares: 0, meanTurns: 0, m: 0, h: 0 };
  const path = [];
  for (let ways = 0; ways < most; ways++) {
    let [at, chance, points, turns, m, h, pile] = [0, 1, 0, 0, 0, -Infinity, [0, 0, 1]];
    const below = (count) => {
      path[at] ??= { taken: 0, count };
      chance /= count;
      return path[at++].taken;
    };
    const draw = (low, high) => low + below(high - low + 1);
    const take = (items) => items.splice(below(items.length), 1)[0];
    const dice = (count, sides) => Array.from({ length: count }, () => draw(1, sides));
    const result = run({
      draw,
      take,
      dice,
      pool: (count, sides) => dice(count, sides).sort(),
      pick: (items) => take([...items]),
      weighted: (pairs) => take(pairs.flatMap(([weight, value]) => Array(weight).fill(value))),
      shuffled: ([...items]) => [...items].map(() => take(items)),
      deal: () => take(pile),
      left: () => pile.length,
      shuffle: () => {
        pile = [0, 0, 1];
      },
      choose: (_, view) => strategies.some(view),
      reward: (more) => {
        points += more;
      },
      measure: (_, value) => {
        m += value;
      },
      highest: (_, value) => {
        h = Math.max(h, value);
      },
      turn: () => {
        turns++;
      },
      note: () => {},
      show: () => {},
    });
    points += result.points;
    const figures = {
      winRate: +(result.won ?? 0),
      meanPoints: points,
      squares: points ** 2,
      meanTurns: turns,
      m,
      h: h === -Infinity ? 0 : h,
    };
    for (const name in sums) sums[name] += chance * figures[name];
    while (path.length > 0 && ++path.at(-1).taken === path.at(-1).count) path.pop();
    if (path.length === 0) return sums;
  }
  return undefined;
}
