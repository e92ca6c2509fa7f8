// Yacht, as a user would write it: five dice, three rolls a turn, and a scorecard of twelve boxes. No table holds its positions.
import { defineGame } from "oddsmith";

const sum = (faces: number[]): number => faces.reduce((total, face) => total + face, 0);

export function tally(faces: number[]): number[] {
  const counts = [0, 0, 0, 0, 0, 0, 0];
  for (const face of faces) counts[face]++;
  return counts;
}

/** Boxes 0 to 5 are the ones to the sixes. */
export function pointsIn(box: number, faces: number[], counts: number[]): number {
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

/** Keeps the commonest face, the higher of equals, and then fills in the box that gives most. */
export function greedy({ open, faces, rolls }: { open: number[]; faces: number[]; rolls: number }): number {
  const counts = tally(faces);
  if (rolls < 3) return counts.lastIndexOf(Math.max(...counts));
  const points = open.map((box) => pointsIn(box, faces, counts));
  return open[points.indexOf(Math.max(...points))];
}

export default defineGame({
  name: "scorecard",
  run(game) {
    let open = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
    let total = 0;
    while (open.length > 0) {
      let faces = game.dice(5, 6);
      for (let rolls = 1; rolls < 3; rolls++) {
        const keep = game.choose([1, 2, 3, 4, 5, 6], { open, faces, rolls });
        const kept = faces.filter((face) => face === keep);
        faces = [...kept, ...game.dice(5 - kept.length, 6)];
      }
      const box = game.choose(open, { open, faces, rolls: 3 });
      total += pointsIn(box, faces, tally(faces));
      open = open.filter((other) => other !== box);
      game.turn(total);
    }
    return { won: total >= 120, points: total };
  },
  strategies: { greedy },
});
