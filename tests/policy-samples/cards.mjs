// A game for a sample policy, whose views hold every kind of plain data. Any change to this file outdates it.
import { deal } from "oddsmith";

export default {
  name: "cards",
  decks: {
    pile: [
      [2, 0.5],
      [1, 3],
      [1, null],
    ],
  },
  start: () => ({ state: { held: [], isOver: false } }),
  view: ({ held, isOver }) => ({ cards: held, isOver, note: "é" }),
  actions: () => ["stop", "deal"],
  play: ({ held }, action) =>
    action === "stop"
      ? { state: { held, isOver: true } }
      : deal("pile", (card) => ({ state: { held: card ? [...held, card] : [null], isOver: !card } })),
  result: ({ held, isOver }) => (isOver ? { won: true, points: held.reduce((a, b) => a + b, 0) } : undefined),
};
