// One round of blackjack, for a bet of one point. A blackjack pays 3 to 2. You may double on any two cards, also
// after a split. Split aces get one card each. There is no surrender or insurance.
//
// The dealer's second card is dealt only when it is shown, so that the state holds no secret. If it makes a
// blackjack, you lose the first bet alone, whatever you did. That gives the same points as a dealer who peeks.
import { type Chance, deal, defineGame, type Step, weighted } from "oddsmith";

type Rules = { decks: number; hands: number; doubling: boolean; hitSoft17: boolean };
type Action = "stand" | "hit" | "double" | "split" | "deal";

/** An ace is 1, and `soft` says that one counts as 11. `cards` stops at 3. `pair` is a lone card or a pair, or 0. */
type Hand = { total: number; soft: boolean; cards: number; pair: number };

/** The hand is the one in play: yours, or in the end the dealer's. */
type State = Hand & {
  turn: "player" | "dealer" | "over";
  /** The dealer's up card. */
  up: number;
  /** The card that was split or 0, the hands that wait for a second card, and your hands in all. */
  split: number;
  waiting: number;
  hands: number;
  /** Your hands that stand, as [total, bet], ascending. A blackjack is 22. */
  standing: [total: number, bet: number][];
  /** What has been won or lost so far. */
  net: number;
};

const BLACKJACK = 22;
const EMPTY: Hand = { total: 0, soft: false, cards: 0, pair: 0 };
const NEW: State = { ...EMPTY, turn: "player", up: 0, split: 0, waiting: 0, hands: 1, standing: [], net: 0 };

const cardsIn = (decks: number): [count: number, card: number][] =>
  [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((card) => [(card === 10 ? 16 : 4) * decks, card]);

const nameOf = (card: number): string => (card === 1 ? "an ace" : `${card}`);

/** From the shoe, or with no decks, from an infinite one. */
function nextCard({ decks }: Rules, next: (card: number) => Chance<Step<State>>): Chance<Step<State>> {
  return decks > 0
    ? deal("shoe", next)
    : weighted(cardsIn(1).map(([count, card]) => [count, () => next(card)]));
}

function withCard({ total, soft, cards, pair }: Hand, card: number): Hand {
  const hard = total - (soft ? 10 : 0) + card;
  const isSoft = (soft || card === 1) && hard <= 11;
  const isPair = cards === 0 || (cards === 1 && pair === card);
  return {
    total: hard + (isSoft ? 10 : 0),
    soft: isSoft,
    cards: Math.min(cards + 1, 3),
    pair: isPair ? card : 0,
  };
}

const over = (net: number): State => ({ ...NEW, turn: "over", net });

/** Ends your hand, and turns to the next one or to the dealer. */
function finishHand(state: State, total: number, bet: number, isBust: boolean): State {
  const { up, split, waiting } = state;
  // Every total below 17 does the same against the dealer.
  const stood: State["standing"] = isBust ? [] : [[Math.max(total, 16), bet]];
  const standing = [...state.standing, ...stood].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const net = state.net - (isBust ? bet : 0);
  if (waiting > 0) return { ...state, ...withCard(EMPTY, split), waiting: waiting - 1, standing, net };
  if (standing.length === 0 && net === -1) return over(net);
  return { ...NEW, ...withCard(EMPTY, up), turn: "dealer", standing, net };
}

function afterYourCard(state: State, card: number, bet: number): State {
  const hand = withCard(state, card);
  if (hand.total === 21 && hand.cards === 2 && state.hands === 1)
    return finishHand(state, BLACKJACK, 1, false);
  const mustStop = hand.total >= 21 || bet === 2 || state.split === 1;
  return mustStop ? finishHand(state, hand.total, bet, hand.total > 21) : { ...state, ...hand };
}

function afterDealersCard(state: State, card: number, { hitSoft17 }: Rules): State {
  const { standing, net } = state;
  const { total, soft, cards } = withCard(state, card);
  const yours = standing[0]?.[0];
  if (total === 21 && cards === 2) return over(yours === BLACKJACK ? 0 : -1);
  if (yours === BLACKJACK) return over(1.5);
  const draws = total < 17 || (total === 17 && soft && hitSoft17);
  if (draws && yours !== undefined) return { ...state, total, soft, cards: 3, pair: 0 };
  return over(
    standing.reduce((sum, [own, bet]) => sum + bet * (total > 21 ? 1 : Math.sign(own - total)), net),
  );
}

function actions({ turn, cards, pair, hands }: State, rules: Rules): Action[] {
  if (turn === "dealer" || cards === 1) return ["deal"];
  const doubles: Action[] = cards === 2 && rules.doubling ? ["double"] : [];
  return ["stand", "hit", ...doubles, ...(pair > 0 && hands < rules.hands ? (["split"] as const) : [])];
}

function play(state: State, action: Action, rules: Rules): Chance<Step<State>> {
  const { turn, total, pair, waiting, hands } = state;
  if (action === "stand") return { state: finishHand(state, total, 1, false) };
  if (action === "split")
    return {
      state: { ...state, ...withCard(EMPTY, pair), split: pair, waiting: waiting + 1, hands: hands + 1 },
    };
  return nextCard(rules, (card) => ({
    state:
      turn === "dealer"
        ? afterDealersCard(state, card, rules)
        : afterYourCard(state, card, action === "double" ? 2 : 1),
    turns: action === "deal" ? 0 : 1,
    note: `${turn === "dealer" ? "The dealer gets" : "You get"} ${nameOf(card)}, for ${withCard(state, card).total}.`,
  }));
}

// Basic strategy for a dealer who stands on soft 17, against the up cards ace, 2, 3 ... 10.
// S: stand. H: hit. D: double, or else hit. d: double, or else stand. P: split.
const PAIRS: Record<number, string> = {
  1: "PPPPPPPPPP",
  2: "-PPPPPP---",
  3: "-PPPPPP---",
  4: "----PP----",
  6: "-PPPPP----",
  7: "-PPPPPP---",
  8: "PPPPPPPPPP",
  9: "-PPPPP-PP-",
};
const SOFT: Record<number, string> = {
  13: "HHHHDDHHHH",
  14: "HHHHDDHHHH",
  15: "HHHDDDHHHH",
  16: "HHHDDDHHHH",
  17: "HHDDDDHHHH",
  18: "HSddddSSHH",
};
const HARD: Record<number, string> = {
  9: "HHDDDDHHHH",
  10: "HDDDDDDDDH",
  11: "HDDDDDDDDD",
  12: "HHHSSSHHHH",
  13: "HSSSSSHHHH",
  14: "HSSSSSHHHH",
  15: "HSSSSSHHHH",
  16: "HSSSSSHHHH",
};
/** Two doubles that are just worth it from a shoe are not from an infinite deck. */
const SOFT_WITHOUT_SHOE: Record<number, string> = { ...SOFT, 13: "HHHHHDHHHH", 15: "HHHHDDHHHH" };

function basic(state: State, rules: Rules): Action {
  const { total, soft, pair, up } = state;
  const legal = actions(state, rules);
  if (PAIRS[pair]?.[up - 1] === "P" && legal.includes("split")) return "split";
  const chart = soft ? (rules.decks > 0 ? SOFT : SOFT_WITHOUT_SHOE) : HARD;
  const advice = chart[total]?.[up - 1] ?? (total < 17 ? "H" : "S");
  if (advice.toUpperCase() === "D" && legal.includes("double")) return "double";
  return advice === "H" || advice === "D" ? "hit" : "stand";
}

export default defineGame<State, Action, Rules>({
  name: "blackjack",
  summary: "Come nearer to 21 than the dealer, without going over.",
  rules: {
    decks: { default: 0, min: 0, max: 8, summary: "decks in the shoe, or 0 for an infinite one" },
    hands: { default: 2, min: 1, max: 4, summary: "the most hands to split into" },
    doubling: { default: true, summary: "whether you may double" },
    hitSoft17: { default: false, summary: "whether the dealer hits a soft 17" },
  },
  decks: ({ decks }) => ({ shoe: cardsIn(decks) }),

  start: (rules) =>
    nextCard(rules, (first) =>
      nextCard(rules, (up) =>
        nextCard(rules, (second) => ({
          state: afterYourCard({ ...NEW, ...withCard(EMPTY, first), up }, second, 1),
          note: `You get ${nameOf(first)} and ${nameOf(second)}, and the dealer gets ${nameOf(up)}.`,
        })),
      ),
    ),
  actions,
  play,
  result: ({ turn, net }) => (turn === "over" ? { won: net > 0, points: net } : undefined),
  describe: ({ turn, total, soft, up }) => {
    const hand = `${soft ? "a soft " : ""}${total}`;
    return turn === "dealer"
      ? `The dealer has ${hand}.`
      : `You have ${hand}, and the dealer shows ${nameOf(up)}.`;
  },

  strategies: {
    basic: { summary: "basic strategy", choose: (state, { rules }) => basic(state, rules) },
    "mimic-dealer": { summary: "hit below 17", choose: ({ total }) => (total < 17 ? "hit" : "stand") },
    "never-bust": {
      summary: "hit only where no card can bust",
      choose: ({ total, soft }) => (total < (soft ? 18 : 12) ? "hit" : "stand"),
    },
  },
});
