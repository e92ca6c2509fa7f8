// The scorecard game's own functions in a loop with no engine and no check: the most that any engine could reach.
// Arguments: GAMES
import scorecard from "../games/scorecard.ts";

type Roll = { readonly count?: number; readonly next: (faces: number[]) => unknown };
type State = Parameters<typeof scorecard.result>[0];

function stateAfter(chance: unknown): State {
  const { count, next } = chance as Roll;
  if (count === undefined) return (chance as { state: State }).state;
  const faces: number[] = [];
  while (faces.length < count) faces.push(Math.floor(Math.random() * 6) + 1);
  return stateAfter(next(faces));
}

const games = Number(process.argv[2]);
const { start, result, actions, play, strategies = {} } = scorecard;
const choose = strategies.greedy as (state: State) => Parameters<typeof play>[1];
const rules = {};
const began = performance.now();
let offered = 0;
for (let played = 0; played < games; played++) {
  for (
    let state = stateAfter(start(rules));
    !result(state, rules);
    state = stateAfter(play(state, choose(state), rules))
  )
    offered += actions(state, rules).length;
}
console.log(JSON.stringify({ offered, seconds: (performance.now() - began) / 1000 }));
