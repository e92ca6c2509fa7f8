// Yahtzee on a short card of upper boxes, the large straight and the Yahtzee box, by brute force over ordered rolls and with none of Oddsmith's code or the example's.
const FACES = [1, 2, 3, 4, 5, 6];
const UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"];

function plainScore(box, dice) {
  const text = dice.join("");
  const face = UPPER.indexOf(box) + 1;
  if (face > 0) return face * dice.filter((die) => die === face).length;
  if (box === "large-straight") return /12345|23456/.test(text) ? 40 : 0;
  return /(.)\1{4}/.test(text) ? 50 : 0;
}

function remembering(work) {
  const known = new Map();
  return (...args) => {
    const key = args.join(" ");
    if (!known.has(key)) known.set(key, work(...args));
    return known.get(key);
  };
}

/** The mean of the best play. */
export function bestYahtzee(boxes, joker) {
  const cardWorth = remembering((open, upper, yahtzeeBox) => {
    if (open.length === 0) return upper >= 63 ? 35 : 0;
    const scoring = (dice) => {
      const own = UPPER[dice[0] - 1];
      const isExtra = joker !== "off" && dice[0] === dice[4] && !open.includes("yahtzee");
      const lower = open.filter((box) => !UPPER.includes(box));
      const forced = open.includes(own) ? [own] : lower.length > 0 ? lower : open;
      const worths = (isExtra && joker === "forced" ? forced : open).map((box) => {
        const wild = isExtra && !open.includes(own) && box === "large-straight" && 40;
        const points = wild || plainScore(box, dice);
        const rest = open.filter((other) => other !== box);
        const total = Math.min(63, upper + (UPPER.includes(box) ? points : 0));
        return points + cardWorth(rest, total, box === "yahtzee" ? points : yahtzeeBox);
      });
      return Math.max(...worths) + (isExtra && yahtzeeBox === 50 ? 100 : 0);
    };
    const rolling = remembering((dice, rolls) => {
      if (dice.length < 5)
        return FACES.reduce((sum, face) => sum + rolling([...dice, face].sort(), rolls), 0) / 6;
      if (rolls === 0) return scoring(dice);
      const keeping = (mask) =>
        rolling(
          dice.filter((_, die) => mask & (1 << die)),
          rolls - 1,
        );
      return Math.max(...Array.from({ length: 32 }, (_, mask) => keeping(mask)));
    });
    return rolling([], 2);
  });
  return cardWorth(boxes, 0, 0);
}
