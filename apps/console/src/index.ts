import { Catalog, expandRules, planRows } from "@oddsmith/catalog";
import {
  finish,
  finishInTurns,
  hasUserCode,
  isPolicyFile,
  type Match,
  modelOf,
  OddsmithError,
  probe,
  Random,
  type Row,
  resolveObjective,
  resolveSeed,
  type Work,
} from "@oddsmith/engine";
import { asFlag, nodeHost } from "@oddsmith/node-host";
import { type Adviser, adviserFor, savedAdviser } from "@oddsmith/play";
import { EXIT_INTERRUPTED, notice, ProgressBar, print, type RuleFlags, ruleValues } from "@oddsmith/terminal";
import { chooseGame } from "./screens/choose-game.ts";
import { generalScreen } from "./screens/general.ts";
import { hiLoGuessScreen } from "./screens/hi-lo-guess.ts";
import { highLowScreen } from "./screens/high-low.ts";
import { neverOver50Screen } from "./screens/never-over-50.ts";
import type { Screen } from "./screens/screen.ts";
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
const PROBED_GAMES = 20;

function single<Item>(items: readonly Item[]): Item {
  if (items.length === 1) return items[0];
  throw new OddsmithError(
    'play takes one value for each rule and for --auto. For a sweep, use "oddsmith simulate".',
  );
}

async function rowOf(
  catalog: Catalog,
  game: string,
  strategy: string,
  { rule, objective }: PlayFlags,
): Promise<Row> {
  return single(
    await planRows(catalog, { game, strategies: [strategy], rules: ruleValues(rule), objective }),
  );
}

async function showingProgress<Value>({ host }: Catalog, work: Work<Value>): Promise<Value> {
  const bar = new ProgressBar();
  return finishInTurns(work, host, { onPause: (states) => bar.solving(states) }).finally(() => bar.clear());
}

async function autoMatch(catalog: Catalog, row: Row): Promise<Match> {
  const match = catalog.matchOf(row);
  if (catalog.isSolversPlay(row)) await showingProgress(catalog, catalog.policies.solve(row, match.model));
  // Nobody wants to watch a million steps before hearing that the game does not end.
  const unending = hasUserCode(match) && finish(probe(match, PROBED_GAMES, "rehearsal"));
  if (unending) throw unending;
  return match;
}

async function adviserOrNotice(...args: Parameters<typeof adviserFor>): Promise<Adviser | undefined> {
  try {
    return await showingProgress(args[0], adviserFor(...args));
  } catch (error) {
    if (!(error instanceof OddsmithError)) throw error;
    notice(`No exact hints. ${error.message}`);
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
  const adviser = savedAdviser(catalog, await rowOf(catalog, game, file, flags));
  if (objective === undefined || objective === adviser.objective) return adviser;
  throw new OddsmithError(
    `${file} was solved for ${adviser.objective}. Leave out --objective, or solve again with it.`,
  );
}

export async function play(chosen: string | undefined, flags: PlayFlags): Promise<void> {
  const { hints = flags.policy !== undefined, reveal = false } = flags;
  const seed = resolveSeed(flags.seed);
  const draws = flags.draws === undefined ? new Random(`play ${seed}`) : scriptedDraws(flags.draws);
  const changes = ruleValues(flags.rule);
  process.on("SIGINT", () => {
    print("\n");
    process.exit(EXIT_INTERRUPTED);
  });
  const name = chosen ?? (await chooseGame());
  if (name === undefined) return;

  const catalog = new Catalog(nodeHost({ notify: notice, spell: asFlag }));
  const found = await catalog.findGame(name);
  const { game, hash } = found;
  const rules = single(expandRules(found, changes));
  const objective = resolveObjective(flags.objective, found, rules);
  const auto = flags.auto !== undefined;
  const played =
    flags.auto === undefined
      ? { model: modelOf(found, rules, catalog.host) }
      : await autoMatch(catalog, await rowOf(catalog, name, flags.auto, flags));
  const adviser = hints
    ? ((await adviserFromFile(catalog, name, flags)) ??
      (await adviserOrNotice(catalog, { game: game.name, gameHash: hash, rules }, objective)))
    : undefined;
  if (flags.seed === undefined && (flags.draws === undefined || auto))
    notice(`Seed: ${seed} (replay with --seed ${seed})`);
  const screen = (found.trusted && SCREENS[game.name]) || generalScreen;
  await screen({
    ...played,
    draws,
    coins: new Random(`coins ${seed}`),
    auto,
    reveal,
    hints,
    adviser,
    changedRules: Object.keys(changes),
  });
}
