// Small random games for several, as tables, and their values worked out with none of Oddsmith's code.
import fc from "fast-check";
import { weighted } from "oddsmith";

const STATES = 4;

/**
 * A state has a seat and two actions. An action has three outcomes, the first of which always ends the game, so any
 * play ends. With `zeroSum`, there are two seats, and the second gets the opposite of the first.
 */
export const tablesOf = (zeroSum) =>
  fc.integer({ min: 2, max: zeroSum ? 2 : 4 }).chain((seats) => {
    const points = fc
      .array(fc.integer({ min: -3, max: 3 }), { minLength: seats, maxLength: seats })
      .map((own) => (zeroSum ? [own[0], -own[0]] : own));
    const winners = fc.subarray([...Array(seats).keys()], { maxLength: zeroSum ? 1 : seats });
    const weight = fc.integer({ min: 1, max: 9 });
    const ending = fc.record({ weight, reward: points, end: fc.record({ winners, points }) });
    const onward = fc.record({ weight, reward: points, to: fc.nat(STATES - 1) });
    const action = fc.tuple(ending, onward, fc.oneof(onward, ending));
    const state = fc.record({ seat: fc.nat(seats - 1), actions: fc.tuple(action, action) });
    return fc.record({
      seats: fc.constant(seats),
      states: fc.array(state, { minLength: STATES, maxLength: STATES }),
    });
  });

export function gameOf({ seats, states }) {
  return {
    name: "table",
    players: seats,
    start: () => ({ state: 0 }),
    toMove: (state) => states[state].seat,
    actions: () => [0, 1],
    play: (state, action) =>
      weighted(
        states[state].actions[action].map(({ weight, reward, to, end }) => [
          weight,
          { state: end ?? to, reward, measures: { ones: action } },
        ]),
      ),
    result: (state) => (state.winners ? state : undefined),
    // The value's bits are the actions in the states.
    strategies: { bits: (state, { value }) => (value >> state) & 1 },
  };
}

export const ALL_BITS = [...Array(2 ** STATES).keys()];

/** The mean of what `gain` gives for each outcome and its action, where each seat plays by its own bits. */
export function meanOf({ states }, bits, gain) {
  const moves = states.map(({ seat, actions }, state) => {
    const action = (bits[seat] >> state) & 1;
    const total = actions[action].reduce((sum, { weight }) => sum + weight, 0);
    return actions[action].map((outcome) => ({
      chance: outcome.weight / total,
      gained: gain(outcome, action),
      to: outcome.to ?? STATES,
    }));
  });
  const means = new Float64Array(STATES + 1);
  for (let round = 0, change = 1; round < 20_000 && change > 1e-14; round++) {
    change = 0;
    for (const [state, own] of moves.entries()) {
      const mean = own.reduce((sum, { chance, gained, to }) => sum + chance * (gained + means[to]), 0);
      change += Math.abs(mean - means[state]);
      means[state] = mean;
    }
  }
  return means[0];
}

export const winsOf =
  (seat) =>
  ({ end }) =>
    +(end?.winners.includes(seat) ?? 0);
export const sharesOf = (seat) => (state) => winsOf(seat)(state) / (new Set(state.end?.winners).size || 1);
export const pointsOf =
  (seat) =>
  ({ reward, end }) =>
    reward[seat] + (end?.points[seat] ?? 0);
