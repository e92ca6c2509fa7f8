import {
  type AnyStrategy,
  assertGame,
  assertStrategy,
  createPlayer,
  type Definition,
  type Host,
  isPolicyFile,
  isRecord,
  looksLikeNotation,
  type Match,
  type Model,
  modelOf,
  OddsmithError,
  type Row,
  resolveRules,
  splitStrategy,
  type Work,
} from "@oddsmith/engine";
import { type Ratio, unknownName } from "@oddsmith/engine/common";
import { builtInGames, diceRoll } from "@oddsmith/games";
import type { Policy } from "@oddsmith/solver";
import { CodeStore } from "./code-store.ts";
import { Policies } from "./policies.ts";
import { assertFits, type SavedPolicy } from "./saved-policy.ts";
import { findStrategy, isFileName, valuesOf } from "./strategy-names.ts";

/** A user's game has the hash of its code. */
export type FoundGame = Definition & { readonly hash?: string };

/** Why a strategy cannot play under a model's rules, if it cannot. */
export function obstacleTo(strategy: string, { game, rules, host }: Model): string | undefined {
  const missing = game.missingRule?.(strategy, rules);
  return (
    missing &&
    `The strategy ${strategy} needs a ${missing.rule}. Add one, such as ${host.spell("rule", `${missing.rule}=${missing.example}`)}.`
  );
}

/** Turns rows, which are data, into code to run: built-in code by name, and users' code by its hash. */
export class Catalog {
  readonly host: Host;
  readonly code: CodeStore;
  readonly policies: Policies;

  constructor(host: Host) {
    this.host = host;
    this.code = new CodeStore(host);
    this.policies = new Policies(this.code);
  }

  /** A built-in game or an example by its name, dice notation, a file by its path, or a definition. */
  async findGame(game: unknown): Promise<FoundGame> {
    if (typeof game === "string")
      return isFileName(game) || this.host.examples.has(game)
        ? this.userGame(await this.code.load(game), game)
        : builtInGame(game, this.host);
    assertGame(game, "the game");
    return this.userGame(await this.code.addInline(game.name, game), game.name);
  }

  modelOf(row: Row): Model {
    const found =
      row.gameHash === undefined ? builtInGame(row.game, this.host) : this.userGame(row.gameHash, row.game);
    return modelOf(found, resolveRules(found.game, row.rules, found.source), this.host);
  }

  /** Whether the row is `optimal`, in a game that brings none of its own. */
  isSolversPlay(row: Row): boolean {
    return (
      row.strategyHash === undefined &&
      findStrategy(this.modelOf(row).game, row.strategy).strategy === undefined
    );
  }

  /** Checks the row. Play its match within `playing`. */
  matchOf(row: Row): Match {
    const model = this.modelOf(row);
    const { game, rules } = model;
    const saved = this.savedPolicyOf(row);
    if (saved) {
      assertFits(saved, row.strategy, this.versionOf(row), model);
      let policy: Policy | undefined;
      return policyMatch(model, row.strategy, (view, gone) => {
        policy ??= this.policies.adopt(row, model, saved);
        return policy.choose(view, gone);
      });
    }
    if (row.strategyHash !== undefined) {
      const { source, exported } = this.code.get(row.strategyHash, row.strategy);
      assertStrategy(exported, source);
      const { name, value } = splitStrategy(row.strategy);
      return {
        model,
        player: createPlayer(exported, name, valuesOf(name, value)[0], rules, { source, trusted: false }),
      };
    }
    const { name, strategy, values } = findStrategy(game, row.strategy);
    const obstacle = obstacleTo(name, model);
    if (obstacle) throw new OddsmithError(obstacle);
    if (strategy === undefined) return policyMatch(model, name, this.policies.chooserFor(row), values[0]);
    const player = createPlayer(strategy, name, values[0], rules, {
      source: `${model.source} (${name})`,
      trusted: model.trusted,
    });
    return { model, player, kernel: game.kernel?.(name, player.context.ratio, rules) };
  }

  /** The policy that a row plays, if it is a saved one or has been solved. */
  policyOf(row: Row): Policy | undefined {
    const saved = this.savedPolicyOf(row);
    return saved ? this.policies.adopt(row, this.modelOf(row), saved) : this.policies.peek(row);
  }

  savedPolicyOf({ strategy, strategyHash }: Row): SavedPolicy | undefined {
    if (strategyHash === undefined || !isPolicyFile(strategy)) return undefined;
    const { exported } = this.code.get(strategyHash, strategy);
    return isRecord(exported) && "records" in exported ? (exported as unknown as SavedPolicy) : undefined;
  }

  /** What tells one version of a user's game from another. */
  versionOf({ game, gameHash }: Row): Pick<SavedPolicy, "gameHash" | "dataHash"> {
    return { gameHash, dataHash: gameHash && this.code.get(gameHash, game).dataHash };
  }

  /** Does work on a row's match. It may be begun twice: see `Policies`. */
  playing<Value>(row: Row, work: (match: Match) => Work<Value>): Work<Value> {
    const match = this.matchOf(row);
    return this.policies.solvingWhenNeeded(row, match.model, () => work(match));
  }

  private userGame(hash: string, name: string): FoundGame {
    const { source, exported } = this.code.get(hash, name);
    assertGame(exported, source);
    return { game: exported, source, trusted: false, hash };
  }
}

/** A policy is given the cards that are gone, in place of a memory. It takes no value. */
function policyMatch(model: Model, name: string, choose: Policy["choose"], value?: Ratio): Match {
  const strategy: AnyStrategy = { choose: (view, _context, gone) => choose(view, gone) };
  return {
    model,
    player: {
      ...createPlayer(strategy, name, value, model.rules),
      isPolicy: true,
      countsCards: model.decks.size > 0,
    },
  };
}

function builtInGame(name: string, { examples }: Host): FoundGame {
  const game = looksLikeNotation(name) ? diceRoll(name) : builtInGames.find((known) => known.name === name);
  if (game) return { game: game as Definition["game"], source: game.name, trusted: true };
  throw unknownName(
    "game",
    name,
    [...builtInGames.map((known) => known.name), ...examples.keys()],
    ", or give a .ts, .js or .mjs file, or dice such as 4d6kh3",
  );
}
