// The plain C loops that the example games are measured against. Each is written for its game alone, draws each
// card, die and reel by itself, and keeps a histogram of its points.
//
// Usage: examples GAME GAMES DECKS HANDS DOUBLING
// The last three numbers are blackjack's rules. With no decks the shoe is infinite.
#include "random.h"

// Points are counted in halves, from LOWEST up. Larger ones are summed apart.
#define LOWEST (-1024)
static uint64_t histogram[8192];

typedef struct { int won; int64_t halves; int turns; } Game;

// ---- Blackjack, with basic strategy and a dealer who peeks. An ace is 1.

typedef struct { uint8_t cards[416]; int size, left; } Table;
typedef struct { int hard, ace; } Hand;

enum { STAND = 'S', HIT = 'H', DOUBLE = 'D', DOUBLE_OR_STAND = 'd', SPLIT = 'P' };
// By total and up card. Each line begins with a filler for the up card 0.
static char hard[32][12], soft[32][12], pairs[11][12];

static void write_charts(int infinite) {
  for (int total = 0; total < 32; total++) {
    memset(hard[total], total < 17 ? HIT : STAND, 11);
    memset(soft[total], total < 18 ? HIT : STAND, 11);
  }
  strcpy(hard[9], " HHDDDDHHHH"), strcpy(hard[10], " HDDDDDDDDH"), strcpy(hard[11], " HDDDDDDDDD");
  strcpy(hard[12], " HHHSSSHHHH");
  for (int total = 13; total <= 16; total++) strcpy(hard[total], " HSSSSSHHHH");
  strcpy(soft[13], infinite ? " HHHHHDHHHH" : " HHHHDDHHHH"), strcpy(soft[14], " HHHHDDHHHH");
  strcpy(soft[15], infinite ? " HHHHDDHHHH" : " HHHDDDHHHH"), strcpy(soft[16], " HHHDDDHHHH");
  strcpy(soft[17], " HHDDDDHHHH"), strcpy(soft[18], " HSddddSSHH");
  strcpy(pairs[1], " PPPPPPPPPP"), strcpy(pairs[8], " PPPPPPPPPP"), strcpy(pairs[9], " -PPPPP-PP-");
  strcpy(pairs[2], " -PPPPPP---"), strcpy(pairs[3], " -PPPPPP---"), strcpy(pairs[7], " -PPPPPP---");
  strcpy(pairs[4], " ----PP----"), strcpy(pairs[6], " -PPPPP----");
}

INLINE int deal(Random *random, Table *table, int infinite) {
  int place = draw(random, table->left) - 1, card = table->cards[place];
  if (infinite) return card;
  table->cards[place] = table->cards[--table->left];
  return table->cards[table->left] = card;
}

INLINE Hand with(Hand hand, int card) { return (Hand){hand.hard + card, hand.ace | (card == 1)}; }
INLINE int is_soft(Hand hand) { return hand.ace & (hand.hard <= 11); }
INLINE int total_of(Hand hand) { return hand.hard + 10 * is_soft(hand); }

INLINE Game blackjack(Random *random, Table *table, int infinite, int most_hands, int doubling) {
#define DEAL deal(random, table, infinite)
  table->left = table->size;
  int first = DEAL, up = DEAL, second = DEAL;
  Hand dealer = with(with((Hand){0, 0}, up), DEAL);
  int natural = total_of(with(with((Hand){0, 0}, first), second)) == 21;
  if (natural | (total_of(dealer) == 21)) {
    int halves = total_of(dealer) != 21 ? 3 : natural ? 0 : -2;
    return (Game){halves > 0, halves, 0};
  }
  int totals[4], bets[4], stood = 0, net = 0, hands = 1, turns = 0;
  for (int waiting = 1; waiting > 0; waiting--) {
    if (hands > 1) second = DEAL;
    while (hands < most_hands && second == first && pairs[first][up] == SPLIT && !(first == 1 && hands > 1))
      hands++, waiting++, turns++, second = DEAL;
    Hand hand = with(with((Hand){0, 0}, first), second);
    int bet = 1;
    for (int cards = 2; !(first == 1 && hands > 1); cards++) {
      int advice = (is_soft(hand) ? soft : hard)[total_of(hand)][up];
      turns++;
      if (doubling && cards == 2 && (advice | 32) == DOUBLE_OR_STAND) {
        bet = 2, hand = with(hand, DEAL);
        break;
      }
      if (advice == STAND || advice == DOUBLE_OR_STAND) break;
      hand = with(hand, DEAL);
    }
    if (hand.hard > 21) net -= bet;
    else totals[stood] = total_of(hand), bets[stood++] = bet;
  }
  if (stood > 0) while (total_of(dealer) < 17) dealer = with(dealer, DEAL);
  int theirs = total_of(dealer) & ~mask(dealer.hard > 21);
  for (int hand = 0; hand < stood; hand++) net += bets[hand] * ((totals[hand] > theirs) - (totals[hand] < theirs));
  return (Game){net > 0, 2 * net, turns};
}

// ---- The slot machine: a face for each stop, and a payout for each line.

static const int STOPS[3][7] = {{70, 30, 45, 30, 18, 6, 1}, {80, 25, 45, 28, 16, 5, 1}, {115, 25, 55, 32, 17, 5, 1}};
static uint8_t reels[3][256];
static int payouts[512];

static void build_machine(void) {
  static const int THREE_ALIKE[] = {0, 30, 12, 40, 150, 2000, 1000000}, FOR_CHERRIES[] = {0, 1, 3};
  for (int reel = 0; reel < 3; reel++)
    for (int face = 0, stop = 1; face < 7; face++)
      for (int copy = 0; copy < STOPS[reel][face]; copy++) reels[reel][stop++] = face;
  for (int a = 0; a < 7; a++)
    for (int b = 0; b < 7; b++)
      for (int c = 0; c < 7; c++)
        payouts[64 * a + 8 * b + c] = a == b && b == c ? THREE_ALIKE[a] : FOR_CHERRIES[(a == 1) + (b == 1) + (c == 1)];
}

INLINE Game slot_machine(Random *random) {
  int line = 64 * reels[0][draw(random, 200)];
  line += 8 * reels[1][draw(random, 200)];
  int pays = payouts[line + reels[2][draw(random, 250)]];
  return (Game){pays > 1, 2 * (pays - 1), 1};
}

// ---- Craps on the pass line, and Pig to 100, holding at 20.

INLINE Game craps(Random *random) {
  int point = draw(random, 6) + draw(random, 6), turns = 1, won = (point == 7) | (point == 11);
  if (0x770 >> point & 1) {
    int total;
    do total = draw(random, 6) + draw(random, 6), turns++;
    while ((total != point) & (total != 7));
    won = total == point;
  }
  return (Game){won, 4 * won - 2, turns};
}

INLINE Game pig(Random *random) {
  int64_t banked = 0, total = 0, turns = 1;
  for (;;) {
    int face = draw(random, 6);
    int64_t lost = mask(face == 1);
    total = (total + face) & ~lost;
    if (banked + total >= 100) return (Game){1, -2 * turns, turns};
    int64_t held = mask(total >= 20);
    banked += total & held;
    total &= ~held;
    turns -= lost | held;
  }
}

/* Pig for two, both holding at 20. The result is the first player's. */
INLINE Game pig_duel(Random *random) {
  int64_t mine = 0, theirs = 0, total = 0, turns = 1;
  for (;;) {
    int face = draw(random, 6);
    int64_t lost = mask(face == 1);
    total = (total + face) & ~lost;
    if (mine + total >= 100) return (Game){turns & 1, 4 * (turns & 1) - 2, turns};
    int64_t passes = lost | mask(total >= 20);
    mine += total & passes;
    total &= ~passes;
    int64_t swapped = (mine ^ theirs) & passes;
    mine ^= swapped, theirs ^= swapped;
    turns -= passes;
  }
}

#define MEASURE(play)                                                              \
  for (int64_t played = 0; played < games; played++) {                             \
    Game game = play;                                                              \
    wins += game.won;                                                              \
    turns += game.turns;                                                           \
    if (__builtin_expect((uint64_t)(game.halves - LOWEST) < 8192, 1)) histogram[game.halves - LOWEST]++; \
    else counted++, sum += game.halves / 2.0, squares += game.halves / 2.0 * (game.halves / 2.0);        \
  }

int main(int argc, char **argv) {
  if (argc != 6) return 2;
  int64_t games = atoll(argv[2]), wins = 0, turns = 0, counted = 0;
  int decks = atoi(argv[3]), hands = atoi(argv[4]), doubling = atoi(argv[5]);
  double sum = 0, squares = 0;
  Random state = SEED, *random = &state;
  static Table table;
  for (table.size = 0; table.size < 52 * (decks ? decks : 1); table.size++)
    table.cards[table.size] = table.size % 13 < 10 ? table.size % 13 + 1 : 10;
  write_charts(decks == 0);
  build_machine();

  double began = now();
  if (!strcmp(argv[1], "craps")) { MEASURE(craps(random)) }
  else if (!strcmp(argv[1], "pig")) { MEASURE(pig(random)) }
  else if (!strcmp(argv[1], "pig-duel")) { MEASURE(pig_duel(random)) }
  else if (!strcmp(argv[1], "slot-machine")) { MEASURE(slot_machine(random)) }
  else if (strcmp(argv[1], "blackjack")) return 2;
  else if (decks == 0) { MEASURE(blackjack(random, &table, 1, hands, doubling)) }
  else if (hands == 1 && !doubling) { MEASURE(blackjack(random, &table, 0, 1, 0)) }
  else { MEASURE(blackjack(random, &table, 0, hands, 1)) }
  double seconds = now() - began;

  for (int bin = 0; bin < 8192; bin++) {
    double points = (bin + LOWEST) / 2.0;
    counted += histogram[bin], sum += histogram[bin] * points, squares += histogram[bin] * points * points;
  }
  printf("{\"games\":%lld,\"wins\":%lld,\"turnSum\":%lld,\"pointSum\":%.17g,\"pointSquareSum\":%.17g,\"seconds\":%.9f}\n",
         (long long)counted, (long long)wins, (long long)turns, sum, squares, seconds);
  return 0;
}
