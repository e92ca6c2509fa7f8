// Kuhn poker for three or more. The deck has one card more than there are players. Each pays a chip into the pot,
// and is dealt a card that only they see. In turn they pass, until one bets a chip. Each of the others then calls, for
// a chip, or folds. The highest card that has not folded takes the pot.
import { type Chance, deal, defineGame, type SeatedStep, weighted } from "oddsmith";

type Action = "pass" | "bet" | "fold" | "call";
type Rules = { players: number };
/** The seats move in turn, so `history` says who did what. */
type State = { cards: number[]; history: Action[] };
type View = { card: number; history: Action[] };

const ANSWERS = { pass: "passes", bet: "bets", fold: "folds", call: "calls" };

function dealTo(cards: number[], { players }: Rules): Chance<SeatedStep<State>> {
  if (cards.length < players) return deal("deck", (card: number) => dealTo([...cards, card], { players }));
  return { state: { cards, history: [] }, note: cards.map((card) => `You are dealt the ${card}.`) };
}

/** The seats that are in the showdown, once there is one. */
function showdownOf({ cards, history }: State): number[] | undefined {
  const bet = history.indexOf("bet");
  if (history.length < cards.length + Math.max(0, bet)) return undefined;
  return bet < 0
    ? [...cards.keys()]
    : history.flatMap((action, move) => (action === "bet" || action === "call" ? [move % cards.length] : []));
}

function play({ cards, history }: State, action: Action): SeatedStep<State> {
  const seat = history.length % cards.length;
  const state = { cards, history: [...history, action] };
  const shown = showdownOf(state) ?? [];
  const showing =
    shown.length > 1 ? shown.map((other) => ` Seat ${other} shows the ${cards[other]}.`).join("") : "";
  return {
    state,
    reward: cards.map((_, other) => (other === seat && (action === "bet" || action === "call") ? -1 : 0)),
    measures: { bluffs: action === "bet" && cards[seat] === 1 },
    note: cards.map(() => `Seat ${seat} ${ANSWERS[action]}.${showing}`),
  };
}

/** Plays on with the highest card, and at times with the next. `bluff` is the chance of a bet with the lowest. */
function byCard({ card, history }: View, { players }: Rules, bluff: number): Chance<Action> {
  if (history.includes("bet"))
    return card > players
      ? "call"
      : card === players
        ? weighted([
            [1, "call"],
            [2, "fold"],
          ])
        : "fold";
  return card > players
    ? "bet"
    : card === 1
      ? weighted([
          [bluff, "bet"],
          [1 - bluff, "pass"],
        ])
      : "pass";
}

export default defineGame<State, Action, Rules, View>({
  name: "kuhn-poker",
  summary: "One hidden card each, and one round of betting. The highest card wins.",
  rules: { players: { default: 3, min: 2, max: 8, summary: "how many play" } },
  players: ({ players }) => players,
  decks: ({ players }) => ({ deck: Array.from({ length: players + 1 }, (_, card) => [1, card + 1]) }),
  objective: "points",

  start: (rules) => dealTo([], rules),
  toMove: ({ history }, { players }) => history.length % players,
  view: ({ cards, history }, _rules, seat) => ({ card: cards[seat], history }),
  actions: ({ history }) => (history.includes("bet") ? ["fold", "call"] : ["pass", "bet"]),
  play,
  result: (state) => {
    const { cards, history } = state;
    const winner = showdownOf(state)?.reduce((a, b) => (cards[b] > cards[a] ? b : a));
    if (winner === undefined) return undefined;
    const pot = cards.length + history.filter((action) => action === "bet" || action === "call").length;
    return { winners: [winner], points: cards.map((_, seat) => (seat === winner ? pot : 0) - 1) };
  },
  describe: ({ card, history }, { players }) =>
    `You hold the ${card}, of 1 to ${players + 1}. ${history.includes("bet") ? "There is a bet." : "Nobody has bet."}`,

  strategies: {
    honest: {
      summary: "bet only with the highest card",
      choose: (view, { rules }) => byCard(view, rules, 0),
    },
    bluff: {
      summary: "also bet with the lowest card, with the value as the chance",
      value: { min: 0, max: 1, default: 0.25 },
      choose: (view, { rules, value }) => byCard(view, rules, value),
    },
  },
});
