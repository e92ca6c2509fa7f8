import { type DrawSource, OddsmithError } from "@oddsmith/engine";
import { counted, show } from "@oddsmith/engine/common";

/** The draws of `--draws 18,4,7`. For an outcome, a face of a pool or a card, a number is its place in its list, from 1. */
export function scriptedDraws(text: string): DrawSource {
  const words = text.split(",").map((word) => word.trim());
  const stray = words.find((word) => !/^-?\d+$/.test(word));
  if (stray !== undefined)
    throw new OddsmithError(
      `--draws cannot hold ${show(stray)}. Give whole numbers between commas, such as 18,4,7. For a card, a face or an outcome, give its place in its list, from 1.`,
    );
  let used = 0;
  return {
    pick: ({ low, high, weights }) => {
      if (used === words.length)
        throw new OddsmithError(
          `--draws ran out after ${counted(used, "draw")}. Add more, or use --seed instead.`,
        );
      const drawn = Number(words[used++]);
      if (drawn < low || drawn > high)
        throw new OddsmithError(
          `Draw ${used} in --draws is ${drawn}, which is out of range. Give a number from ${low} to ${high}.`,
        );
      if (weights?.[drawn - low] === 0)
        throw new OddsmithError(
          `Draw ${used} in --draws is ${drawn}, an outcome with no chance, or a card of which none is left. Give another.`,
        );
      return drawn;
    },
  };
}
