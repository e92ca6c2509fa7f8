import { type BuiltInGame, parseNotation } from "@oddsmith/engine";
import { roll } from "@oddsmith/engine/author";

type Rules = { readonly target: number | null };

/** Dice notation as a game of one roll, whose points are the total. */
export function diceRoll(notation: string): BuiltInGame<number, never, Rules> {
  const name = parseNotation(notation).text;
  const rolled = roll(name, (total) => ({ state: total, turns: 1 }));
  return {
    name,
    summary: "Roll the dice once. The total is your points.",
    rules: { target: { default: null, summary: "the lowest winning total; without it, every total wins" } },
    start: () => rolled,
    actions: () => [],
    play: () => rolled,
    result: (total, { target }) => ({ won: target === null || total >= target, points: total }),
  };
}
