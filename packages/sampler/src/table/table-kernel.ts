import { cutOff, type Match } from "@oddsmith/engine";
import type { Chain } from "@oddsmith/solver";
import type { PlayBlocks } from "../play-blocks.ts";
import { endsSoon, weightedWalk, wholeWalk } from "../walk/whole-walk.ts";
import { MAX_COLUMNS, mostRolls } from "./columns.ts";
import { dieFor } from "./die.ts";
import type { Table } from "./table.ts";
import { buildTable } from "./table.ts";
import { countingWalk, packedWalk, scoringWalk } from "./walks.ts";

/** It holds each thread's table to some tens of MB. */
const MAX_CELLS = 4_000_000;
/** Fusing rolls pays while the table stays about as small as the processor's cache, or its rows stay short. */
const MAX_FUSED_CELLS = 200_000;
const SHORT_ROW = 16;
/** A row of several games in one pick stays within the processor's first cache. */
const MAX_PACKED_COLUMNS = 1024;
/** A cell takes about as long to build as fusing saves in this many games. */
const GAMES_PER_CELL = 16;

/** The table kernel for a block, given the games before it. Undefined where the chain has no table. */
export function tableKernel(match: Match, chain: Chain): ((gamesBefore: number) => PlayBlocks) | undefined {
  const die = chain.marks ? undefined : dieFor(chain);
  if (die === undefined) {
    const weighted = weightedWalk(chain);
    return weighted && (() => weighted);
  }
  const { first, rewarded, components } = chain;
  const classes = die.classStarts.length;
  let rows = 1;
  for (let node = 1; node < first.length - 1; node++) if (first[node + 1] - first[node] > 1) rows++;
  if (classes >= MAX_COLUMNS || rows * classes > MAX_CELLS) return undefined;

  const counted = (table: Table): PlayBlocks => scoringWalk(table, () => cutOff(match, chain.endless?.state));
  const walk = !(components.cyclic || rewarded) ? countingWalk : endsSoon(chain) ? wholeWalk : counted;
  const packs = walk === countingWalk && rows === 1;
  const rolls = mostRolls(die, (columns, fused) => {
    if (packs) return columns <= MAX_PACKED_COLUMNS;
    if (columns <= SHORT_ROW) return rows * columns <= MAX_CELLS;
    // Fused steps pass over most rows.
    return (rows * columns) / fused <= MAX_FUSED_CELLS;
  });
  const fuseFrom = rolls > 1 ? (GAMES_PER_CELL * rows * classes ** rolls) / rolls : Infinity;

  let plain: PlayBlocks | undefined;
  let fused: PlayBlocks | undefined;
  return (gamesBefore) => {
    if (gamesBefore < fuseFrom) {
      plain ??= walk(buildTable(chain, die, 1));
      return plain;
    }
    fused ??= packs ? packedWalk(buildTable(chain, die, 1), die, rolls) : walk(buildTable(chain, die, rolls));
    return fused;
  };
}
