// The loop that each game's author would have written without Oddsmith: the same helpers and strategy, with Math.random, and
// no list of actions, no check and no histogram.
// Arguments: GAME GAMES
import { bigMoney, COINS, FIRST_DECK } from "../games/deck-builder.ts";
import fiveReels from "../games/five-reels.ts";
import { greedy, pointsIn, tally } from "../games/scorecard.ts";

function dice(count: number, sides: number): number[] {
  const faces: number[] = [];
  for (let die = 0; die < count; die++) faces.push(1 + Math.floor(Math.random() * sides));
  return faces;
}

function shuffled(cards: readonly string[]): string[] {
  const deck = cards.slice();
  for (let last = deck.length - 1; last > 0; last--) {
    const place = Math.floor(Math.random() * (last + 1));
    const card = deck[place];
    deck[place] = deck[last];
    deck[last] = card;
  }
  return deck;
}

function scorecard(): number {
  let open = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
  let total = 0;
  while (open.length > 0) {
    let faces = dice(5, 6);
    for (let rolls = 1; rolls < 3; rolls++) {
      const keep = greedy({ open, faces, rolls });
      const kept = faces.filter((face) => face === keep);
      faces = [...kept, ...dice(5 - kept.length, 6)];
    }
    const box = greedy({ open, faces, rolls: 3 });
    total += pointsIn(box, faces, tally(faces));
    open = open.filter((other) => other !== box);
  }
  return total;
}

function deckBuilder(): number {
  let deck = shuffled(FIRST_DECK);
  let discards: string[] = [];
  let turns = 0;
  for (let provinces = 0; provinces < 4; turns++) {
    const hand: string[] = [];
    while (hand.length < 5) {
      if (deck.length === 0) [deck, discards] = [shuffled(discards), []];
      hand.push(deck.pop() as string);
    }
    const bought = bigMoney({ coins: hand.reduce((sum, card) => sum + COINS[card], 0) });
    if (bought === "province") provinces++;
    if (bought !== "nothing") discards.push(bought);
    discards.push(...hand);
  }
  return -turns;
}

/** It draws once, and the rest is arithmetic. */
const reels = { dice } as Parameters<typeof fiveReels.run>[0];

const LOOPS: Record<string, () => number> = {
  scorecard,
  "deck-builder": deckBuilder,
  "five-reels": () => fiveReels.run(reels, {}).points as number,
};

const [play, games] = [LOOPS[process.argv[2]], Number(process.argv[3])];
let [pointSum, pointSquareSum] = [0, 0];
const began = performance.now();
for (let played = 0; played < games; played++) {
  const points = play();
  pointSum += points;
  pointSquareSum += points * points;
}
console.log(JSON.stringify({ games, pointSum, pointSquareSum, seconds: (performance.now() - began) / 1000 }));
