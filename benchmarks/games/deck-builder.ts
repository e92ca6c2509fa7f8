// A deck-builder for one: draw five cards, buy one with their coins, and shuffle the discards when the deck runs out. The game
// is over with four provinces, and each turn costs a point.
import { defineGame } from "oddsmith";

export const COINS: Record<string, number> = { copper: 1, silver: 2, gold: 3, estate: 0, province: 0 };
export const FIRST_DECK: string[] = [...Array(7).fill("copper"), ...Array(3).fill("estate")];
const PRICES: Record<string, number> = { nothing: 0, silver: 3, gold: 6, province: 8 };

export const bigMoney = ({ coins }: { coins: number }): string =>
  coins >= 8 ? "province" : coins >= 6 ? "gold" : coins >= 3 ? "silver" : "nothing";

const OFFERS = Array.from({ length: 16 }, (_, coins) =>
  Object.keys(PRICES).filter((card) => PRICES[card] <= coins),
);

export default defineGame({
  name: "deck-builder",
  run(game) {
    let deck = game.shuffled(FIRST_DECK);
    let discards: string[] = [];
    for (let provinces = 0; provinces < 4; game.turn()) {
      const hand: string[] = [];
      while (hand.length < 5) {
        if (deck.length === 0) [deck, discards] = [game.shuffled(discards), []];
        hand.push(deck.pop() as string);
      }
      const coins = hand.reduce((sum, card) => sum + COINS[card], 0);
      const bought = game.choose(OFFERS[coins], { coins, provinces });
      if (bought === "province") provinces++;
      if (bought !== "nothing") discards.push(bought);
      discards.push(...hand);
      game.reward(-1);
    }
    return { won: true };
  },
  strategies: { "big-money": bigMoney },
});
