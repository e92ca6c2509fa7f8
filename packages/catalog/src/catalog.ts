import {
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
  type Player,
  playersOf,
  type Row,
  randomPlayer,
  resolveObjective,
  resolveRules,
  rowKey,
  rowsOfSeating,
  seated,
  seatingKey,
  setupKey,
  splitStrategy,
  type Work,
} from "@oddsmith/engine";
import { counted, unknownName } from "@oddsmith/engine/common";
import { builtInGames, diceRoll } from "@oddsmith/games";
import type { Policy } from "@oddsmith/solver";
import { findUnseenCard } from "@oddsmith/solver";
import { assertNoSecret, person, policyPlayer, searchBot } from "./bots.ts";
import { CodeStore } from "./code-store.ts";
import { Policies } from "./policies.ts";
import { assertFits, type SavedPolicy } from "./saved-policy.ts";
import { botOf, findStrategy, HUMAN, isFileName, MCTS, OPTIMAL, RANDOM, valuesOf } from "./strategy-names.ts";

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
  /** The seats, of games under rules, from which nothing has been found to be hidden. */
  private readonly withoutSecrets = new Set<string>();

  constructor(host: Host) {
    this.host = host;
    this.code = new CodeStore(host);
    this.policies = new Policies(this.code, (row) => this.policyKey(row));
  }

  /** A built-in game or an example by its name, dice notation, a file by its path, or a definition. */
  async findGame(game: unknown): Promise<FoundGame> {
    if (typeof game === "string")
      return isFileName(game) || this.host.examples.has(game)
        ? this.userGame((await this.code.load(game)).hash, game)
        : builtInGame(game, this.host);
    assertGame(game, "the game");
    return this.userGame(await this.code.addInline(game.name, game), game.name);
  }

  modelOf(row: Row): Model {
    const found =
      row.gameHash === undefined ? builtInGame(row.game, this.host) : this.userGame(row.gameHash, row.game);
    return modelOf(found, resolveRules(found.game, row.rules, found.source), this.host);
  }

  /** Whether the solver's `optimal` plays in the row, or in another seat of its seating. */
  isSolversPlay(row: Row): boolean {
    const { game } = this.modelOf(row);
    return rowsOfSeating(row).some((seat) => botOf(game, seat) === OPTIMAL);
  }

  /** Checks the row. Play its match within `playing`. */
  matchOf(row: Row): Match {
    const model = this.modelOf(row);
    const seats = rowsOfSeating(row);
    if (seats.length !== model.seats)
      throw new OddsmithError(
        `${model.source} has ${counted(model.seats, "seat")}, and ${playersOf(row)} does not fill them.`,
      );
    const players = seats.map((seat) => this.playerOf(seat, model));
    if (model.seats > 1) return { model, player: seated(players) };
    const [player] = players;
    if (row.strategyHash !== undefined || botOf(model.game, row) !== undefined) return { model, player };
    const { name } = findStrategy(model.game, row.strategy);
    return { model, player, kernel: model.game.kernel?.(name, player.context.ratio, model.rules) };
  }

  /** The policy that a row plays, if it is a saved one or has been solved. */
  policyOf(row: Row): Policy | undefined {
    const saved = this.savedPolicyOf(row);
    return saved ? this.policies.adopt(row, this.modelOf(row), saved) : this.policies.peek(row);
  }

  /** The exact values in the file are left out once the game's code has changed. */
  savedPolicyOf(row: Row): SavedPolicy | undefined {
    const { strategy, strategyHash } = row;
    if (strategyHash === undefined || !isPolicyFile(strategy)) return undefined;
    const { exported } = this.code.get(strategyHash, strategy);
    if (!(isRecord(exported) && "records" in exported)) return undefined;
    const saved = exported as unknown as SavedPolicy;
    return this.isSameVersion(row, saved) ? saved : { ...saved, exact: undefined };
  }

  /** Refuses a row's saved policy unless it is still the best play. An edit to the game need not have changed that. */
  *verifySavedPolicy(row: Row): Work<void> {
    const saved = this.savedPolicyOf(row);
    if (saved === undefined) return;
    const { model } = this.matchOf(row);
    // The solver that wrote version 1 took a burnt card for seen.
    const mayPeek = saved.isVersionOne && (yield* findUnseenCard(model));
    if (mayPeek || !this.isSameVersion(row, saved)) yield* this.policies.verify(row, model, saved);
  }

  private isSameVersion(row: Row, saved: SavedPolicy): boolean {
    const { gameHash, dataHash } = this.versionOf(row);
    return saved.gameHash === gameHash && saved.dataHash === dataHash;
  }

  /** What tells one version of a user's game from another. */
  versionOf({ game, gameHash }: Row): Pick<SavedPolicy, "gameHash" | "dataHash"> {
    return { gameHash, dataHash: gameHash && this.code.get(gameHash, game).dataHash };
  }

  /** Does work on a row's match. It may be begun twice: see `Policies`. */
  playing<Value>(row: Row, work: (match: Match) => Work<Value>, withDistribution = false): Work<Value> {
    const match = this.matchOf(row);
    return this.policies.solvingWhenNeeded(row, match, withDistribution, () => work(match));
  }

  /** Best play on both sides is the same whoever else sits down, as long as that is no fixed strategy. */
  private policyKey(row: Row): string {
    if (row.seating === undefined) return rowKey(row);
    const { game } = this.modelOf(row);
    const isOpen = rowsOfSeating(row).every((seat) =>
      [OPTIMAL, MCTS, HUMAN].includes(botOf(game, seat) ?? ""),
    );
    return isOpen ? setupKey(row) + row.objective : seatingKey(row);
  }

  private playerOf(row: Row, model: Model): Player {
    const { game, rules } = model;
    const saved = this.savedPolicyOf(row);
    if (saved) {
      assertFits(saved, row.strategy, model);
      let policy: Policy | undefined;
      return policyPlayer(model, row.strategy, (...position) => {
        policy ??= this.policies.adopt(row, model, saved);
        return policy.choose(...position);
      });
    }
    if (row.strategyHash !== undefined) {
      const { source, exported } = this.code.get(row.strategyHash, row.strategy);
      assertStrategy(exported, source);
      const { name, value } = splitStrategy(row.strategy);
      return createPlayer(exported, name, valuesOf(name, value)[0], rules, { source });
    }
    const { name, strategy, values } = findStrategy(game, row.strategy);
    const [value] = values;
    const obstacle = obstacleTo(name, model);
    if (obstacle) throw new OddsmithError(obstacle);
    if (strategy)
      return createPlayer(strategy, name, value, rules, {
        source: `${model.source} (${name})`,
        isBuiltIn: model.isBuiltIn,
      });
    if (name === OPTIMAL) return policyPlayer(model, name, this.policies.chooserFor(row), value);
    if (name === RANDOM) return randomPlayer(model, value);
    if (name === HUMAN) return person(model, value);
    const seatKey = setupKey(row) + row.seat;
    if (!this.withoutSecrets.has(seatKey)) assertNoSecret(model, row.seat ?? 0);
    this.withoutSecrets.add(seatKey);
    return searchBot(model, resolveObjective(row.objective, model), value);
  }

  private userGame(hash: string, name: string): FoundGame {
    const { source, exported } = this.code.get(hash, name);
    assertGame(exported, source);
    return { game: exported, source, hash };
  }
}

function builtInGame(name: string, { examples }: Host): FoundGame {
  const game = looksLikeNotation(name) ? diceRoll(name) : builtInGames.find((known) => known.name === name);
  if (game) return { game: game as Definition["game"], source: game.name, isBuiltIn: true };
  throw unknownName(
    "game",
    name,
    [...builtInGames.map((known) => known.name), ...examples.keys()],
    ", or give a .ts, .js or .mjs file, or dice such as 4d6kh3",
  );
}
