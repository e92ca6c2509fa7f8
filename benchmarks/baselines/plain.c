// The plain C loops that the built-in games are measured against, with no branch that can be avoided, and the
// tallies that Oddsmith keeps.
//
// Usage: plain GAME STRATEGY GAMES POINTS ROUNDS GOAL < POLICY
// The last three numbers are High-Low's rules. POLICY, for its optimal, is a wager for each round and points.
#include "random.h"

#define BANK 1000000000000LL

typedef struct { int64_t won, points, turns; } Game;
typedef struct { int64_t points, rounds, goal; int32_t *policy; } Rules;

enum { STOP_AT_40, STOP_AFTER_4, COIN };

INLINE Game never_over_50(Random *random, int strategy) {
  int score = 0, turns = 0, more;
  do {
    score += draw(random, 20);
    turns++;
    more = strategy == STOP_AT_40 ? score < 40 : (score < 50) & (strategy == COIN ? bits(random) & 1 : turns < 4);
  } while (more);
  int won = (unsigned)(score - 40) <= 10;
  return (Game){won, (score - turns) & mask(won), turns};
}

enum { BISECT, COUNT_UP, ANY };

INLINE Game hi_lo_guess(Random *random, int strategy) {
  int secret = draw(random, 10), low = 1, high = 10, found = 0, turns = 0;
  for (int tries = 0; tries < 3; tries++) {
    int guess = strategy == BISECT ? (low + high) >> 1 : strategy == COUNT_UP ? low : low - 1 + draw(random, high - low + 1);
    turns += 1 + found;
    found |= mask(guess == secret);
    low += (guess + 1 - low) & mask(guess < secret);
    high += (guess - 1 - high) & mask(guess > secret);
  }
  return (Game){-found, -found, turns};
}

enum { HIGH, LOW, MARTINGALE, KELLY, TENTH, ALL_IN, BOLD, POLICY };

INLINE int64_t least(int64_t a, int64_t b) { return a < b ? a : b; }
INLINE int64_t most(int64_t a, int64_t b) { return a > b ? a : b; }

INLINE Game high_low(Random *random, int strategy, Rules rules) {
  int64_t points = rules.points, limit = rules.goal ? rules.goal : BANK, lost = 0, round = 0;
  while (round < rules.rounds && (uint64_t)(points - 1) < (uint64_t)(limit - 1)) {
    int64_t wager = strategy <= LOW         ? least(100, points)
                    : strategy == MARTINGALE ? least(most(2 * lost, 100), points)
                    : strategy == KELLY      ? most(1, (uint64_t)points * 5 / 26)
                    : strategy == TENTH      ? most(1, (uint64_t)points / 10)
                    : strategy == ALL_IN     ? points
                    : strategy == BOLD       ? least((uint64_t)(limit - points + 1) / 2, points)
                                             : rules.policy[round * limit + points];
    int drawn = draw(random, 13);
    int64_t win = mask(strategy == LOW ? drawn <= 6 : drawn >= 8);
    points += ((3 * wager) & win) - wager;
    lost = wager & ~win;
    round++;
  }
  return (Game){rules.goal ? points >= limit : points > rules.points, points, round};
}

// Small points are their own bins, and give the sums afterwards. Large ones are binned by their leading bits.
// Where a win is the one point there is, the wins are the whole histogram.
static uint64_t histogram[1 << 17];
enum { LARGE, SMALL, WINS };

#define MEASURE(kind, play)                                                     \
  for (int64_t played = 0; played < games; played++) {                          \
    Game game = play;                                                           \
    wins += game.won;                                                           \
    turns += game.turns;                                                        \
    if (kind == SMALL) {                                                        \
      histogram[game.points]++;                                                 \
    } else if (kind == LARGE) {                                                 \
      union { double value; uint64_t bits; } points = {(double)game.points};    \
      histogram[points.bits >> 46]++;                                           \
      sum += game.points;                                                       \
      squares += (__int128)game.points * game.points;                           \
    }                                                                           \
  }                                                                             \
  if (kind == WINS) histogram[0] = games - wins, histogram[1] = wins;           \
  for (int bin = 0; kind != LARGE && bin < 1 << 17; bin++) {                    \
    sum += (__int128)histogram[bin] * bin;                                      \
    squares += (__int128)histogram[bin] * bin * bin;                            \
  }

#define IS(game, strategy) (!strcmp(argv[1], game) && !strcmp(argv[2], strategy))

int main(int argc, char **argv) {
  if (argc != 7) return 2;
  int64_t games = atoll(argv[3]), wins = 0, turns = 0;
  __int128 sum = 0, squares = 0;
  Rules rules = {atoll(argv[4]), atoll(argv[5]), atoll(argv[6]), NULL};
  Random state = SEED, *random = &state;
  if (IS("high-low", "optimal")) {
    size_t cells = rules.rounds * rules.goal;
    rules.policy = malloc(cells * sizeof(int32_t));
    if (fread(rules.policy, sizeof(int32_t), cells, stdin) != cells) return 2;
  }

  double began = now();
  if (IS("never-over-50", "stop-at:40") || IS("never-over-50", "optimal")) { MEASURE(SMALL, never_over_50(random, STOP_AT_40)) }
  else if (IS("never-over-50", "stop-after:4")) { MEASURE(SMALL, never_over_50(random, STOP_AFTER_4)) }
  else if (IS("never-over-50", "random")) { MEASURE(SMALL, never_over_50(random, COIN)) }
  else if (IS("hi-lo-guess", "bisect")) { MEASURE(WINS, hi_lo_guess(random, BISECT)) }
  else if (IS("hi-lo-guess", "count-up")) { MEASURE(WINS, hi_lo_guess(random, COUNT_UP)) }
  else if (IS("hi-lo-guess", "random")) { MEASURE(WINS, hi_lo_guess(random, ANY)) }
  else if (IS("high-low", "always-high")) { MEASURE(SMALL, high_low(random, HIGH, rules)) }
  else if (IS("high-low", "always-low")) { MEASURE(SMALL, high_low(random, LOW, rules)) }
  else if (IS("high-low", "martingale")) { MEASURE(LARGE, high_low(random, MARTINGALE, rules)) }
  else if (IS("high-low", "kelly")) { MEASURE(LARGE, high_low(random, KELLY, rules)) }
  else if (IS("high-low", "fraction:0.1")) { MEASURE(LARGE, high_low(random, TENTH, rules)) }
  else if (IS("high-low", "all-in")) { MEASURE(LARGE, high_low(random, ALL_IN, rules)) }
  else if (IS("high-low", "bold")) { MEASURE(SMALL, high_low(random, BOLD, rules)) }
  else if (IS("high-low", "optimal")) { MEASURE(SMALL, high_low(random, POLICY, rules)) }
  else return 2;
  double seconds = now() - began;

  // Printing the histogram's total keeps the compiler from dropping it.
  uint64_t counted = 0;
  for (int bin = 0; bin < 1 << 17; bin++) counted += histogram[bin];
  printf("{\"games\":%llu,\"wins\":%lld,\"turnSum\":%lld,\"pointSum\":%.17g,\"pointSquareSum\":%.17g,\"seconds\":%.9f}\n",
         (unsigned long long)counted, (long long)wins, (long long)turns, (double)sum, (double)squares, seconds);
  return 0;
}
