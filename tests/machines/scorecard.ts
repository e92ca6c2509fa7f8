// Yacht, as a user would write it: five dice, three rolls a turn, and a scorecard of twelve boxes.
// Its states are far too many for a table, so it measures the general loop.
import { defineGame, dice, range } from "oddsmith";

const sum = (faces: number[]): number => faces.reduce((total, face) => total + face, 0);

function tally(faces: number[]): number[] {
  const counts = [0, 0, 0, 0, 0, 0, 0];
  for (const face of faces) counts[face]++;
  return counts;
}

/** Boxes 0 to 5 are the ones to the sixes. */
function pointsIn(box: number, faces: number[], counts: number[]): number {
  if (box < 6) return (box + 1) * counts[box + 1];
  if (box === 6) return counts.includes(3) && counts.includes(2) ? sum(faces) : 0;
  if (box === 7)
    return (
      4 *
      Math.max(
        0,
        counts.findIndex((count) => count >= 4),
      )
    );
  if (box === 8) return counts[6] === 0 && counts.every((count) => count < 2) ? 30 : 0;
  if (box === 9) return counts[1] === 0 && counts.every((count) => count < 2) ? 30 : 0;
  if (box === 10) return sum(faces);
  return counts.includes(5) ? 50 : 0;
}

type State = { open: number[]; total: number; faces: number[]; rolls: number };
/** Keep every die that shows a face and roll the others, or fill in a box. */
type Action = { keep: number } | { box: number };

export default defineGame<State, Action>({
  name: "scorecard",
  start: () =>
    dice(5, 6, (faces) => ({
      state: { open: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], total: 0, faces, rolls: 1 },
    })),
  actions: ({ open, rolls }) => {
    const boxes = open.map((box) => ({ box }));
    return rolls < 3 ? [{ keep: range(1, 6) }, ...boxes] : boxes;
  },
  play: ({ open, total, faces, rolls }, action) => {
    if ("keep" in action) {
      const kept = faces.filter((face) => face === action.keep);
      return dice(5 - kept.length, 6, (rolled) => ({
        state: { open, total, faces: [...kept, ...rolled], rolls: rolls + 1 },
        turns: 0,
      }));
    }
    const points = pointsIn(action.box, faces, tally(faces));
    const left = open.filter((box) => box !== action.box);
    return dice(5, 6, (rolled) => ({
      state: { open: left, total: total + points, faces: rolled, rolls: 1 },
    }));
  },
  result: ({ open, total }) => (open.length === 0 ? { won: total >= 120, points: total } : undefined),
  strategies: {
    // Keeps the commonest face, the higher of equals, and then fills in the box that gives most.
    greedy: ({ open, faces, rolls }) => {
      const counts = tally(faces);
      if (rolls < 3) return { keep: counts.lastIndexOf(Math.max(...counts)) };
      const points = open.map((box) => pointsIn(box, faces, counts));
      return { box: open[points.indexOf(Math.max(...points))] };
    },
  },
});
