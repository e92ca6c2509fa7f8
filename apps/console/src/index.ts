import { Catalog, expandRules, planRows } from "@oddsmith/catalog";
import {
  hasUserCode,
  type Match,
  OddsmithError,
  probe,
  Random,
  resolveObjective,
  resolveSeed,
} from "@oddsmith/engine";
import { EXIT_INTERRUPTED, notice, print, type RuleFlags, ruleValues } from "@oddsmith/terminal";
import { type Adviser, adviserFor } from "./hints/adviser.ts";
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

async function autoMatch(
  catalog: Catalog,
  game: string,
  { auto, rule, objective }: PlayFlags,
): Promise<Match> {
  const row = single(
    await planRows(catalog, { game, strategies: [auto], rules: ruleValues(rule), objective }),
  );
  catalog.policyOf(row);
  const match = catalog.matchOf(row);
  // Nobody wants to watch a million steps before hearing that the game does not end.
  const unending = hasUserCode(match) && probe(match, PROBED_GAMES, "rehearsal");
  if (unending) throw unending;
  return match;
}

function adviserOrNotice(...args: Parameters<typeof adviserFor>): Adviser | undefined {
  if (process.stderr.isTTY) notice("Working out the best play...");
  try {
    return adviserFor(...args);
  } catch (error) {
    if (!(error instanceof OddsmithError)) throw error;
    notice(`No exact hints. ${error.message}`);
    return undefined;
  }
}

export async function play(chosen: string | undefined, flags: PlayFlags): Promise<void> {
  const { hints = false, reveal = false } = flags;
  const seed = resolveSeed(flags.seed);
  const draws = flags.draws === undefined ? new Random(`play ${seed}`) : scriptedDraws(flags.draws);
  const changes = ruleValues(flags.rule);
  process.on("SIGINT", () => {
    print("\n");
    process.exit(EXIT_INTERRUPTED);
  });
  const name = chosen ?? (await chooseGame());
  if (name === undefined) return;

  const catalog = new Catalog();
  const { game, source, hash } = await catalog.findGame(name);
  const rules = single(expandRules({ game, source }, changes));
  const objective = resolveObjective(flags.objective, rules);
  const auto = flags.auto !== undefined;
  const setup = auto ? await autoMatch(catalog, name, flags) : { game, source, rules };
  const adviser = hints
    ? adviserOrNotice(catalog, { game: game.name, gameHash: hash, rules }, objective)
    : undefined;
  if (flags.seed === undefined && (flags.draws === undefined || auto))
    notice(`Seed: ${seed} (replay with --seed ${seed})`);
  const screen = (source === undefined && SCREENS[game.name]) || generalScreen;
  await screen({
    setup,
    draws,
    coins: new Random(`coins ${seed}`),
    auto,
    reveal,
    hints,
    adviser,
    changedRules: Object.keys(changes),
  });
}
