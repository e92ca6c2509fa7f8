// The tilt for a short game, from a list of every way that its draws can go. It finds a prize however well it is hidden.
// An outcome is drawn in proportion to its chance times what the games after it are worth to the targets.
import { Playthrough, rollOut, type Stepper, type Work } from "@oddsmith/engine";
import { type Outcome, type Tilt, valuesOf } from "./steering.ts";
import { distanceOf, PLAIN_SHARE, type Target } from "./targets.ts";
import { Boosted, Lister, MOST_LISTING_WORK, type Node, outcomesOf } from "./ways.ts";

export interface Listing {
  readonly outcomes: Outcome[];
  readonly tiltFor: (targets: readonly Target[]) => Tilt;
}

/** Undefined where there are too many ways. */
export function* listGame(stepper: Stepper): Work<Listing | undefined> {
  const lister = new Lister();
  const game = new Playthrough(stepper, lister);

  let isWhole = false;
  yield* rollOut(game, {
    until: () => isWhole || lister.isTooLarge(MOST_LISTING_WORK),
    afterStep: () => {
      isWhole = game.isOver && lister.end(valuesOf(game));
      lister.work++;
    },
  });
  const { nodes } = lister;
  return isWhole ? { outcomes: outcomesOf(nodes), tiltFor: (targets) => tiltOf(nodes, targets) } : undefined;
}

function tiltOf(nodes: readonly Node[], targets: readonly Target[]): Tilt {
  const boosted = new Boosted(nodes, (values) =>
    targets.reduce(
      (sum, target) => sum + (target.share * distanceOf(target, values)) / target.distance,
      PLAIN_SHARE,
    ),
  );
  const root = nodes.length - 1;
  return (random) => {
    let node = root;
    return {
      beginGame: () => {
        node = root;
      },
      beginMove: () => {},
      get weight(): number {
        return boosted.boosts[root] / boosted.boosts[node];
      },
      pick: (choices) => {
        const { drawn, to } = boosted.pick(node, choices, random);
        node = to;
        return drawn;
      },
    };
  };
}
