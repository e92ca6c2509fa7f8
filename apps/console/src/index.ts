import { Catalog, expandRules } from "@oddsmith/catalog";
import {
  finish,
  finishInTurns,
  isPolicyFile,
  type Model,
  modelOf,
  OddsmithError,
  type Row,
  resolveObjective,
  resolveSeed,
  rowsOfSeating,
  seatsOf,
  type Work,
} from "@oddsmith/engine";
import { builtInName } from "@oddsmith/games";
import { AS_FLAGS, nodeHost } from "@oddsmith/node-host";
import {
  type Adviser,
  adviserFor,
  drawsFor,
  matchToPlay,
  rowToPlay,
  savedAdviser,
  single,
  usualSeating,
} from "@oddsmith/play";
import { EXIT_INTERRUPTED, notice, ProgressBar, print, type RuleFlags, ruleValues } from "@oddsmith/terminal";
import { chooseGame } from "./screens/choose-game.ts";
import { generalScreen } from "./screens/general.ts";
import { hiLoGuessScreen } from "./screens/hi-lo-guess.ts";
import { highLowScreen } from "./screens/high-low.ts";
import { neverOver50Screen } from "./screens/never-over-50.ts";
import type { Screen } from "./screens/screen.ts";
import { type Seat, seatedScreen } from "./screens/seated.ts";
import { scriptedDraws } from "./scripted-draws.ts";

export interface PlayFlags extends RuleFlags {
  readonly seed?: string;
  readonly draws?: string;
  readonly hints?: boolean;
  readonly policy?: string;
  readonly reveal?: boolean;
  readonly auto?: string;
}

const SCREENS: Record<string, Screen | undefined> = {
  "high-low": highLowScreen,
  "hi-lo-guess": hiLoGuessScreen,
  "never-over-50": neverOver50Screen,
};

function rowOf(
  catalog: Catalog,
  game: string,
  seats: readonly string[],
  { rule, objective }: PlayFlags,
): Promise<Row> {
  return rowToPlay(catalog, { game, seats, rules: ruleValues(rule), objective });
}

function seatingOf(model: Model, { seat, auto }: PlayFlags): string[] {
  if (seat && auto !== undefined)
    throw new OddsmithError("--auto fills every seat, so it cannot go with --seat. Leave one out.");
  return seat ?? (auto === undefined ? usualSeating(model) : Array(model.seats).fill(auto));
}

async function showingProgress<Value>({ host }: Catalog, work: Work<Value>): Promise<Value> {
  const bar = new ProgressBar();
  return finishInTurns(work, host, { onPause: (states) => bar.solving(states) }).finally(() => bar.clear());
}

async function adviserOrNotice(...args: Parameters<typeof adviserFor>): Promise<Adviser | undefined> {
  try {
    return await showingProgress(args[0], adviserFor(...args));
  } catch (error) {
    if (!(error instanceof OddsmithError)) throw error;
    args[0].host.notify(`No exact hints. ${error.message}`);
    return undefined;
  }
}

/** The saved policy that hints come from: that of --policy, or else that of --auto. */
async function adviserFromFile(
  catalog: Catalog,
  game: string,
  flags: PlayFlags,
): Promise<Adviser | undefined> {
  const { policy, auto = "", hints, objective } = flags;
  if (policy === undefined && !(hints && isPolicyFile(auto))) return undefined;
  const file = policy === undefined ? auto : isPolicyFile(policy) ? policy : `./${policy}`;
  const adviser = finish(savedAdviser(catalog, await rowOf(catalog, game, [file], flags)));
  if (objective === undefined || objective === adviser.objective) return adviser;
  throw new OddsmithError(
    `${file} was solved for ${adviser.objective}. Leave out --objective, or solve again with it.`,
  );
}

export async function play(chosen: string | undefined, flags: PlayFlags): Promise<void> {
  const { hints = flags.policy !== undefined, reveal = false } = flags;
  const seed = resolveSeed(flags.seed);
  const seeded = drawsFor(seed);
  const draws = flags.draws === undefined ? seeded.draws : scriptedDraws(flags.draws);
  const changes = ruleValues(flags.rule);
  process.on("SIGINT", () => {
    print("\n");
    process.exit(EXIT_INTERRUPTED);
  });
  const name = chosen ?? (await chooseGame());
  if (name === undefined) return;

  const catalog = new Catalog(nodeHost({ notify: notice, ...AS_FLAGS }));
  const found = await catalog.findGame(name);
  const rules = single(catalog, expandRules(found, changes, catalog.host));
  const model = modelOf(found, rules, catalog.host);
  const objective = resolveObjective(flags.objective, model);
  const row = await rowOf(catalog, name, seatingOf(model, flags), flags);
  const match = await showingProgress(catalog, matchToPlay(catalog, row));
  const arePeople = seatsOf(match.player).map(({ kind }) => kind === "person");
  const auto = !arePeople.includes(true);

  const seats: Seat[] = [];
  for (const [seat, own] of rowsOfSeating(row).entries()) {
    const isAdvised = hints && (arePeople[seat] || (auto && model.seats === 1));
    const adviser = isAdvised
      ? ((await adviserFromFile(catalog, name, { ...flags, auto: own.strategy })) ??
        (await adviserOrNotice(catalog, { ...own, strategyHash: undefined }, objective)))
      : undefined;
    seats.push({ name: own.strategy, isHuman: arePeople[seat], adviser });
  }
  if (flags.seed === undefined && (flags.draws === undefined || arePeople.includes(false)))
    notice(`Seed: ${seed} (replay with --seed ${seed})`);
  const session = {
    ...(model.seats === 1 && !auto ? { model } : match),
    draws,
    coins: seeded.coins,
    auto,
    reveal,
    hints,
    adviser: seats[0].adviser,
    changedRules: Object.keys(changes),
  };
  if (model.seats > 1) await seatedScreen(session, seats);
  else await (SCREENS[builtInName(found.game) ?? ""] ?? generalScreen)(session);
}
