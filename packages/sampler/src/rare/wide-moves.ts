// A game may have too many ways to list where one of its moves does not. Such a move is listed once, and is then steered
// as if it were one weighted draw among the places that it can land:
//
//   three reels of 200 stops become: nothing 0.99, a small prize 0.01, the jackpot 1 / 8,000,000
//
// The draws are then made to fit the landing. In another state they may land elsewhere, which costs gain but adds no bias.
import {
  type Choices,
  OddsmithError,
  Playthrough,
  Random,
  type Step,
  type Stepper,
  sameData,
  type Work,
} from "@oddsmith/engine";
import type { Steering } from "./steering.ts";
import { Boosted, Lister, type Node, outcomesOf } from "./ways.ts";

const SURVEY = { steps: 500, moves: 8 };
/** Scouts try every outcome of a move with no more ways than this. It also bounds the landings of a wide one. */
const FEW = 256;
/** A move is steered by its landings only if one has less chance than this. */
const RARE = 1e-4;
const MOST_NODES = 20_000;

/** Without `from`, it is the start of the game. */
interface Position {
  readonly action?: unknown;
  readonly from?: { readonly state: unknown; readonly memory: unknown };
  /** Its ways times its draws, going by one of the ways. */
  readonly work: number;
}

export interface Survey {
  readonly meanSteps: number;
  /** The first wide move that was made with each action. */
  readonly positions: readonly Position[];
}

export interface WideMove {
  readonly action: unknown;
  readonly nodes: readonly Node[];
  /** Undefined where none is rare. */
  readonly landings: Choices | undefined;
  /** For each landing, the draws that lead to it. They are worked out when first needed. */
  readonly toward: Boosted[];
}

/** Does the slices until one returns true, and gives false at a mistake, which is left for a run to meet. */
function* unlessMistaken({ watch }: Stepper, slice: () => boolean): Work<boolean> {
  try {
    yield* watch.run(0, slice);
    return true;
  } catch (error) {
    if (error instanceof OddsmithError) return false;
    throw error;
  }
}

/** Plays a few plain games. */
export function* survey(stepper: Stepper): Work<Survey> {
  const random = new Random("survey");
  const positions: Position[] = [];
  let [steps, games, ways, draws] = [0, 0, 1, 0];
  const game = new Playthrough(stepper, {
    pick: (choices) => {
      [ways, draws] = [ways * (choices.high - choices.low + 1), draws + 1];
      return random.pick(choices);
    },
  });
  yield* unlessMistaken(stepper, () => {
    for (; steps < SURVEY.steps && !stepper.watch.pace.isDue(); steps++) {
      const from = game.isOver ? undefined : { state: stepper.state, memory: stepper.memory };
      const action = from && game.choose();
      [ways, draws] = [1, 0];
      if (from) game.move(action);
      else game.begin();
      if (!from) games++;
      const isWanted = ways > FEW && positions.length < SURVEY.moves && stepper.model.decks.size === 0;
      if (isWanted && !positions.some((known) => sameData(known.action, action)))
        positions.push({ action, from, work: ways * (draws + 1) });
    }
    return steps === SURVEY.steps;
  });
  return { meanSteps: steps / Math.max(1, games), positions };
}

/** Landings are told apart by their gains, and by their state or else their score. Undefined where there are too many. */
function* listMove(
  stepper: Stepper,
  { action, from }: Position,
  lister: Lister,
  mostWork: number,
  by: "state" | "score",
): Work<readonly Node[] | undefined> {
  const game = new Playthrough(stepper, lister);
  const landings = new Map<string, number[]>();
  let step: Step<unknown> = { state: undefined };
  let [latest, values]: unknown[][] = [[], []];
  let isWhole = false;
  game.onStep = (taken) => {
    step = taken;
  };
  yield* unlessMistaken(stepper, () => {
    for (; !stepper.watch.pace.isDue(); lister.work++) {
      if (isWhole || lister.isTooLarge(mostWork) || landings.size > FEW) return true;
      if (from) {
        game.beginAt(from.state, from.memory, "");
        game.move(action);
      } else game.begin();
      const where = by === "state" ? step.state : game.scoreOf(0);
      const landing = [where, step.reward, step.measures, game.isOver && game.winners];
      if (!sameData(landing, latest)) {
        const key = JSON.stringify(landing);
        if (!landings.has(key)) landings.set(key, [landings.size]);
        [latest, values] = [landing, landings.get(key) as number[]];
      }
      isWhole = lister.end(values as number[]);
    }
    return false;
  });
  return isWhole && lister.nodes.length <= MOST_NODES ? lister.nodes : undefined;
}

/** Those of the survey's moves that can be listed within the work. */
export function* listWideMoves(stepper: Stepper, { positions }: Survey, mostWork: number): Work<WideMove[]> {
  const moves: WideMove[] = [];
  let left = mostWork;
  for (const position of positions) {
    let nodes: readonly Node[] | undefined;
    for (const by of ["state", "score"] as const) {
      if (nodes || position.work > left) break;
      const lister = new Lister();
      nodes = yield* listMove(stepper, position, lister, left, by);
      left -= lister.work;
    }
    // Endings come in the order in which they were met, which is that of their numbers.
    const weights = outcomesOf(nodes ?? []).map(({ weight }) => weight);
    const isRare = weights.some((weight) => weight < RARE);
    if (nodes)
      moves.push({
        action: position.action,
        nodes,
        landings: isRare ? { low: 0, high: weights.length - 1, weights } : undefined,
        toward: [],
      });
  }
  return moves;
}

export function hasRareLanding(moves: readonly WideMove[]): boolean {
  return moves.some(({ landings }) => landings !== undefined);
}

function fits({ choices: listed }: Node, { low, high, weights }: Choices): boolean {
  return listed !== undefined && listed.high - listed.low === high - low && sameData(listed.weights, weights);
}

/** Lets a steering pick the landing of each wide move, in place of its draws. */
export function byLandings(
  steering: Steering,
  moves: readonly WideMove[],
  stepper: Stepper,
  random: Random,
): Steering {
  if (!hasRareLanding(moves)) return steering;
  let current: { nodes: readonly Node[]; boosted: Boosted } | undefined;
  let node = 0;
  const begin = (choices: Choices): typeof current => {
    const fitting = moves.filter(({ nodes }) => fits(nodes[nodes.length - 1], choices));
    if (fitting.length === 0) return undefined;
    const { nodes, landings, toward } =
      fitting.find(({ action }) => sameData(action, stepper.action)) ?? fitting[0];
    if (landings === undefined) return undefined;
    const landing = steering.pick(landings);
    toward[landing] ??= new Boosted(nodes, ([number]) => +(number === landing));
    node = nodes.length - 1;
    return { nodes, boosted: toward[landing] };
  };
  return {
    beginGame: () => steering.beginGame(),
    beginMove: () => {
      current = undefined;
      steering.beginMove();
    },
    get weight(): number {
      return steering.weight;
    },
    pick: (choices) => {
      if (!(current && fits(current.nodes[node], choices))) current = begin(choices);
      if (current === undefined) return steering.pick(choices);
      const { drawn, to } = current.boosted.pick(node, choices, random);
      node = to;
      return drawn;
    },
  };
}
