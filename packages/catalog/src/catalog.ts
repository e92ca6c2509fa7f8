import {
  assertGame,
  assertStrategy,
  createPlayer,
  type Definition,
  type Host,
  type Match,
  type Model,
  modelOf,
  OddsmithError,
  type Row,
  resolveRules,
  splitStrategy,
  type Work,
} from "@oddsmith/engine";
import { unknownName } from "@oddsmith/engine/common";
import { builtInGames } from "@oddsmith/games";
import { CodeStore } from "./code-store.ts";
import { Policies } from "./policies.ts";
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
  readonly policies = new Policies();

  constructor(host: Host) {
    this.host = host;
    this.code = new CodeStore(host);
  }

  /** A built-in game or an example by its name, a file by its path, or a definition. */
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
    if (strategy === undefined)
      return {
        model,
        player: {
          ...createPlayer(this.policies.strategyFor(row), name, values[0], rules),
          countsCards: model.decks.size > 0,
        },
      };
    const player = createPlayer(strategy, name, values[0], rules, {
      source: `${model.source} (${name})`,
      trusted: model.trusted,
    });
    return { model, player, kernel: game.kernel?.(name, player.context.ratio, rules) };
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

function builtInGame(name: string, { examples }: Host): FoundGame {
  const game = builtInGames.find((known) => known.name === name);
  if (game) return { game, source: name, trusted: true };
  throw unknownName(
    "game",
    name,
    [...builtInGames.map((known) => known.name), ...examples.keys()],
    ", or give a .ts, .js or .mjs file",
  );
}
