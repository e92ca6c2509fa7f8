// The tilt for a long game, learnt from weighted games by the cross-entropy method (Rubinstein, 1997):
//
//   High-Low's draw wins 6 times in 13. Among games weighted by their final points, it wins 54 times in 100.
//   So the winning numbers get the factor 1.17, and the others 0.86.
//
// A draw is known by its size and by the outcomes before it in the same move, which is its site. Each target has its own
// factors. A game is steered for one target, and is weighed against all of them together.
// So it gains little where the helpful outcome changes with the state, as in a streak.
import { type Choices, type Random, sameData, totalWeight } from "@oddsmith/engine";
import { ascending } from "@oddsmith/engine/common";
import { placeOfShare, type Steering } from "./steering.ts";
import { PLAIN_SHARE } from "./targets.ts";

/** A uniform draw of more numbers than this is cut into ranges. */
const MOST_OUTCOMES = 256;
const RANGES = 64;
/** For all sites together. Draws past it are left as they are. */
const MOST_BINS = 200_000;
/** A factor is kept only where it lies this many variances from 1, since noise adds up over a long game. */
const EVIDENCE = 4;
const LEAST_FACTOR = 0.01;

/** Where a draw is made. Its outcomes fall into bins, and a factor applies to a whole bin. */
interface Site {
  /** Where each bin begins, and where the last ends. */
  readonly edges: readonly number[];
  /** The sites that follow each bin, by size. That of a weighted draw is negative. */
  readonly next: Map<number, Site>[];
  /** For each target. Undefined stands for all 1. */
  factors: (Float64Array | undefined)[];
  table: Table | undefined;
}

/** A site under the weights that it had last. */
interface Table {
  readonly site: Site;
  readonly weights: readonly number[] | undefined;
  readonly chances: Float64Array;
  /** For plain play and then each target: running totals of the chances that it gives the bins. */
  readonly totals: Float64Array[];
  /** For each bin and then each target: the chance that it gives, over the true one. */
  readonly ratios: Float64Array;
}

/** A game's draws. */
export interface Path {
  readonly tables: Table[];
  readonly bins: number[];
}

/** Narrow ranges lie at both ends, where games put their rare prizes. */
function edgesOf(size: number, isWeighted: boolean): number[] {
  if (isWeighted || size <= MOST_OUTCOMES) return [...Array(size + 1).keys()];
  const edges = Array.from({ length: RANGES + 1 }, (_, range) => Math.floor((range * size) / RANGES));
  for (let width = 1; width < size / RANGES; width *= 2) edges.push(width, size - width);
  return [...new Set(edges)].sort(ascending);
}

function binOf(edges: readonly number[], place: number): number {
  return edges[place + 1] === place + 1 ? place : edges.findLastIndex((edge) => edge <= place);
}

function tableOf(site: Site, weights: readonly number[] | undefined): Table {
  const { edges, factors } = site;
  const total = weights ? totalWeight(weights) : edges[edges.length - 1];
  const chances = Float64Array.from(
    edges.slice(1),
    (end, bin) => (weights?.[bin] ?? end - edges[bin]) / total,
  );
  const ratios = new Float64Array(chances.length * factors.length);
  const totals = [undefined, ...factors].map((own) => {
    let sum = 0;
    return chances.map((chance, bin) => {
      sum += chance * (own?.[bin] ?? 1);
      return sum;
    });
  });
  factors.forEach((own, target) => {
    for (let bin = 0; bin < chances.length; bin++)
      ratios[bin * factors.length + target] = own ? own[bin] / totals[target + 1][chances.length - 1] : 1;
  });
  return { site, weights: weights && [...weights], chances, totals, ratios };
}

/** What the games have shown of one site: for each bin, sums of their weights, and of the squares of those. */
type Counts = Record<"seen" | "seenSquares" | "expected" | "expectedSquares", Float64Array>;

/** How often each bin came up among games with these weights, over how often it would by chance. */
function factorsFrom(paths: readonly Path[], weights: readonly number[]): Map<Site, Float64Array> {
  const largest = weights.reduce((a, b) => Math.max(a, b), 0);
  const sites = new Map<Site, Counts>();
  const visits = new Map<Table, { counts: Counts; sum: number; squares: number }>();
  paths.forEach(({ tables, bins }, game) => {
    const weight = weights[game] / largest;
    for (let draw = 0; weight > 0 && draw < bins.length; draw++) {
      const table = tables[draw];
      let visit = visits.get(table);
      if (visit === undefined) {
        const blank = (): Float64Array => new Float64Array(table.chances.length);
        const counts = sites.get(table.site) ?? {
          seen: blank(),
          seenSquares: blank(),
          expected: blank(),
          expectedSquares: blank(),
        };
        visit = { counts, sum: 0, squares: 0 };
        sites.set(table.site, counts);
        visits.set(table, visit);
      }
      visit.sum += weight;
      visit.squares += weight * weight;
      visit.counts.seen[bins[draw]] += weight;
      visit.counts.seenSquares[bins[draw]] += weight * weight;
    }
  });
  for (const [{ chances }, { counts, sum, squares }] of visits)
    chances.forEach((chance, bin) => {
      counts.expected[bin] += sum * chance;
      counts.expectedSquares[bin] += squares * chance;
    });
  return new Map(
    [...sites].map(([site, { seen, seenSquares, expected, expectedSquares }]) => [
      site,
      expected.map((usual, bin) => {
        const gap = seen[bin] - usual;
        const kept = 1 - (EVIDENCE * Math.max(seenSquares[bin], expectedSquares[bin])) / (gap * gap);
        return kept > 0 && usual > 0 ? Math.max(LEAST_FACTOR, 1 + (kept * gap) / usual) : 1;
      }),
    ]),
  );
}

export class LearntTilt {
  private readonly first = new Map<number, Site>();
  private readonly sites: Site[] = [];
  private bins = 0;
  /** The share of games for plain play, and then for each target. */
  private shares = [1];

  /** Each target has a share of the games, and gives each of the paths a weight. */
  learn(paths: readonly Path[], targets: readonly { share: number; weights: readonly number[] }[]): void {
    const learnt = targets.map(({ weights }) => factorsFrom(paths, weights));
    for (const site of this.sites) {
      site.factors = learnt.map((factors) => factors.get(site));
      site.table = undefined;
    }
    const total = targets.reduce((sum, { share }) => sum + share, 0);
    this.shares = [PLAIN_SHARE, ...targets.map(({ share }) => ((1 - PLAIN_SHARE) * share) / total)];
  }

  /** `onGame` gets each game's path as it begins. With a `guide`, that makes the draws and the tilt only notes them. */
  steering(random: Random, onGame?: (path: Path) => void, guide?: Steering): Steering {
    const { shares } = this;
    const targets = shares.length - 1;
    const shareTotals = shares.map((_, place) => totalWeight(shares.slice(0, place + 1)));
    const ratios = new Float64Array(targets);
    let sites: Map<number, Site> | undefined;
    let path: Path | undefined;
    let chosen = 0;
    return {
      beginGame: () => {
        guide?.beginGame();
        chosen = placeOfShare(shareTotals, random.unit());
        ratios.fill(1);
        path = onGame && { tables: [], bins: [] };
        if (path) onGame?.(path);
      },
      beginMove: () => {
        guide?.beginMove();
        sites = this.first;
      },
      get weight(): number {
        return (
          guide?.weight ??
          1 / ratios.reduce((sum, ratio, target) => sum + shares[target + 1] * ratio, shares[0])
        );
      },
      pick: (choices) => {
        const table = sites && this.tableFor(sites, choices, path !== undefined);
        if (table === undefined) {
          sites = undefined;
          return (guide ?? random).pick(choices);
        }
        const { edges, next } = table.site;
        let bin: number;
        let place: number;
        if (guide) {
          place = guide.pick(choices) - choices.low;
          bin = binOf(edges, place);
        } else {
          bin = placeOfShare(table.totals[chosen], random.unit());
          const width = edges[bin + 1] - edges[bin];
          place = edges[bin] + (width > 1 ? random.below(width) : 0);
        }
        for (let target = 0; target < targets; target++)
          ratios[target] *= table.ratios[bin * targets + target];
        if (path) {
          path.tables.push(table);
          path.bins.push(bin);
          next[bin] ??= new Map();
        }
        sites = next[bin];
        return choices.low + place;
      },
    };
  }

  /** Sites are added only in a pilot, so that what a block yields never depends on the blocks before it. */
  private tableFor(
    sites: Map<number, Site>,
    { low, high, weights }: Choices,
    mayAdd: boolean,
  ): Table | undefined {
    const size = high - low + 1;
    const key = weights ? -size : size;
    let site = sites.get(key);
    if (site === undefined) {
      if (!mayAdd || this.bins > MOST_BINS) return undefined;
      const edges = edgesOf(size, weights !== undefined);
      site = { edges, next: [], factors: this.shares.slice(1).map(() => undefined), table: undefined };
      this.bins += edges.length;
      this.sites.push(site);
      sites.set(key, site);
    }
    if (site.table === undefined || (weights && !sameData(weights, site.table.weights)))
      site.table = tableOf(site, weights);
    return site.table;
  }
}
