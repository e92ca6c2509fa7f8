// What the plain C loops share: one xoshiro256++ call for each draw, and unbiased multiply-and-reject.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define INLINE static inline __attribute__((always_inline))

typedef struct { uint64_t a, b, c, d; } Random;

INLINE uint64_t rotate(uint64_t word, int by) { return (word << by) | (word >> (64 - by)); }

INLINE uint32_t bits(Random *random) {
  uint64_t result = rotate(random->a + random->d, 23) + random->a, shifted = random->b << 17;
  random->c ^= random->a;
  random->d ^= random->b;
  random->b ^= random->c;
  random->a ^= random->d;
  random->c ^= shifted;
  random->d = rotate(random->d, 45);
  return result >> 32;
}

INLINE int draw(Random *random, uint32_t sides) {
  uint64_t product = (uint64_t)bits(random) * sides;
  if (__builtin_expect((uint32_t)product < sides, 0)) {
    while ((uint32_t)product < -sides % sides) product = (uint64_t)bits(random) * sides;
  }
  return (int)(product >> 32) + 1;
}

// All ones or all zeros. The empty asm stops the compiler from turning the mask back into a branch.
INLINE int64_t mask(int condition) {
  int64_t all = -(int64_t)condition;
  __asm__("" : "+r"(all));
  return all;
}

static const Random SEED = {0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9, 0x94d049bb133111eb, 0x2545f4914f6cdd1d};

static double now(void) {
  struct timespec time;
  timespec_get(&time, TIME_UTC);
  return time.tv_sec + time.tv_nsec / 1e9;
}
