import {
  type AnyStrategy,
  assertGame,
  assertStrategy,
  createPlayer,
  isTooLarge,
  type Match,
  type Objective,
  OddsmithError,
  Recent,
  type Row,
  resolveObjective,
  resolveRules,
  rulesText,
  type Setup,
  setupKey,
  splitStrategy,
  type UserFile,
  unknownName,
} from "@oddsmith/engine";
import { builtInGames } from "@oddsmith/games";
import { optimise, type Policy } from "@oddsmith/solver";
import { findStrategy, isFileName, valuesOf } from "./strategy-names.ts";

/** A game before it has rules. */
export type FoundGame = Omit<Setup, "rules"> & { readonly hash?: string };

interface UserCode {
  readonly source: string;
  readonly exported: unknown;
}

/** The solver's refusal of a row, with what to do about it. */
export function overBudget(error: OddsmithError, row: Row, otherwise: string): OddsmithError {
  const steps = row.gameHash ? "split a move with many draws into steps, " : "";
  const fix = `Lower a rule that makes the game longer or wider (${rulesText(row.rules) || "it has none"}), ${steps}or ${otherwise}.`;
  return new OddsmithError(
    `${row.game} with ${row.strategy} is over the solver's budget: ${error.message}. ${fix}`,
    "too-large",
  );
}

/** Turns rows, which are data, into code to run: built-in code by name, and users' code by its hash. */
export class Catalog {
  readonly files: UserFile[] = [];
  /** Whether it holds code that is in no file, and so cannot be sent to another thread. */
  hasInlineCode = false;
  private readonly code = new Map<string, UserCode>();
  private readonly policies = new Recent<Policy>(2);

  /** Loads files that must still be what they were. */
  static async of(files: readonly UserFile[]): Promise<Catalog> {
    const catalog = new Catalog();
    for (const { name, path, hash } of files) await catalog.load(name, path, hash);
    return catalog;
  }

  /** Loads a user's file, and returns its hash. */
  async load(name: string, path = name, expectedHash?: string): Promise<string> {
    const { identifyFile, runFile } = await import("./user-file.ts");
    const file = identifyFile(name, path);
    if (expectedHash !== undefined && file.hash !== expectedHash) {
      throw new OddsmithError(
        `${name}, or a file that it imports, has changed since the run began. Restore it, or start a new run.`,
      );
    }
    if (!this.code.has(file.hash)) this.code.set(file.hash, { source: name, exported: await runFile(file) });
    if (!this.files.some(({ path }) => path === file.path)) this.files.push(file);
    return file.hash;
  }

  /** Takes a game or a strategy that was passed to the library, and returns a hash of its text. */
  async addInline(source: string, exported: unknown): Promise<string> {
    const { hashOfTexts } = await import("./hash.ts");
    const text = JSON.stringify(exported, (_, value) =>
      typeof value === "function" || typeof value === "bigint" ? String(value) : value,
    );
    const hash = hashOfTexts([source, text]);
    this.code.set(hash, { source, exported });
    this.hasInlineCode = true;
    return hash;
  }

  /** A built-in game by its name, a file by its path, or a definition. */
  async findGame(game: unknown): Promise<FoundGame> {
    if (typeof game === "string")
      return isFileName(game) ? this.userGame(await this.load(game), game) : builtInGame(game);
    assertGame(game, "the game");
    return this.userGame(await this.addInline(game.name, game), game.name);
  }

  setupOf(row: Row): Setup {
    const { game, source } =
      row.gameHash === undefined ? builtInGame(row.game) : this.userGame(row.gameHash, row.game);
    return { game, source, rules: resolveRules(game, row.rules, source) };
  }

  /** The solver's policy, where the row is `optimal` and the game brings none of its own. */
  policyOf(row: Row): Policy | undefined {
    const setup = this.setupOf(row);
    if (row.strategyHash !== undefined || findStrategy(setup.game, row.strategy).strategy) return undefined;
    const objective: Objective = resolveObjective(row.objective, setup.rules);
    try {
      return this.policies.get(setupKey(row) + objective, () => optimise(setup, objective));
    } catch (error) {
      throw isTooLarge(error)
        ? overBudget(error, row, 'compare other strategies with "oddsmith simulate"')
        : error;
    }
  }

  /** Checks the row. For `optimal`, the solver runs at the first choice, not before. */
  matchOf(row: Row): Match {
    const setup = this.setupOf(row);
    const { game, rules } = setup;
    if (row.strategyHash !== undefined) {
      const { source, exported } = this.userCode(row.strategyHash, row.strategy);
      assertStrategy(exported, source);
      const { name, value } = splitStrategy(row.strategy);
      return { ...setup, player: createPlayer(exported, name, valuesOf(name, value)[0], rules, source) };
    }
    const { name, strategy, values } = findStrategy(game, row.strategy);
    const obstacle = game.obstacle?.(name, rules);
    if (obstacle) throw new OddsmithError(obstacle);
    if (strategy === undefined)
      return { ...setup, player: createPlayer(this.optimalStrategy(row), name, values[0], rules) };
    const player = createPlayer(
      strategy,
      name,
      values[0],
      rules,
      setup.source && `${setup.source} (${name})`,
    );
    return { ...setup, player, kernel: game.kernel?.(name, player.context.ratio, rules) };
  }

  private optimalStrategy(row: Row): AnyStrategy {
    let policy: Policy | undefined;
    return {
      choose: (view) => {
        policy ??= this.policyOf(row) as Policy;
        return policy.choose(view);
      },
    };
  }

  private userCode(hash: string, name: string): UserCode {
    const code = this.code.get(hash);
    if (code) return code;
    throw new OddsmithError(
      `No loaded file matches ${name} (content hash ${hash.slice(0, 12)}). Start each worker with --load and the same version of the file.`,
    );
  }

  private userGame(hash: string, name: string): FoundGame {
    const { source, exported } = this.userCode(hash, name);
    assertGame(exported, source);
    return { game: exported, source, hash };
  }
}

function builtInGame(name: string): FoundGame {
  const game = builtInGames.find((known) => known.name === name);
  if (game) return { game };
  throw unknownName(
    "game",
    name,
    builtInGames.map((known) => known.name),
    ", or give a .ts, .js or .mjs file",
  );
}
