import { type Host, type LoadedFile, OddsmithError, type UserFile } from "@oddsmith/engine";

interface UserCode {
  readonly source: string;
  readonly exported: unknown;
  readonly dataHash?: string;
}

/** Users' games and strategies, by the hash of their content. */
export class CodeStore {
  readonly files: UserFile[] = [];
  /** The path of every local file that those imported or read, and their own. */
  readonly inputs: string[] = [];
  /** Whether it holds code that is in no file, and so cannot be sent to another thread. */
  hasInlineCode = false;
  private readonly host: Host;
  private readonly code = new Map<string, UserCode>();
  private readonly loaded = new Map<string, UserFile>();

  constructor(host: Host) {
    this.host = host;
  }

  /** Loads a user's file or an example, under the name that it was first given. */
  async load(name: string, path = this.host.examples.get(name) ?? name): Promise<UserFile> {
    const { loadFile } = this.host;
    if (loadFile === undefined)
      throw new OddsmithError(
        `${name} cannot be loaded, since there are no files here. Give its code instead.`,
      );
    const file = this.loaded.get(path) ?? this.add(await loadFile(name, path));
    this.loaded.set(path, file);
    return file;
  }

  /** The files as a run file holds them. */
  get storedFiles(): UserFile[] {
    return this.files.map((file) => this.host.stored?.(file) ?? file);
  }

  /** Loads files that must still be what they were. */
  async reload(files: readonly UserFile[]): Promise<void> {
    for (const { name, path, hash } of files) {
      if ((await this.load(name, path)).hash === hash) continue;
      throw new OddsmithError(
        `${name}, or a file that it imports, has changed since the run began. Restore it, or start a new run.`,
      );
    }
  }

  /** Takes a game or a strategy that was passed as it is, and returns the SHA-256 of its text. */
  async addInline(source: string, exported: unknown): Promise<string> {
    const text = JSON.stringify(exported, (_, value) =>
      typeof value === "function" || typeof value === "bigint" ? String(value) : value,
    );
    const digest = await crypto.subtle.digest(
      "SHA-256",
      new TextEncoder().encode(JSON.stringify([source, text])),
    );
    const hash = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
    this.code.set(hash, { source, exported });
    this.hasInlineCode = true;
    return hash;
  }

  /** `name` is for the message where there is none. */
  get(hash: string, name: string): UserCode {
    const code = this.code.get(hash);
    if (code) return code;
    throw new OddsmithError(
      `No loaded file matches ${name} (content hash ${hash.slice(0, 12)}). Give the same version of the file to each ${this.host.spell("command", "worker --load FILE")}.`,
    );
  }

  private add({ file, exported, inputs, dataHash }: LoadedFile): UserFile {
    if (!this.code.has(file.hash)) this.code.set(file.hash, { source: file.name, exported, dataHash });
    this.inputs.push(...inputs);
    const known = this.files.find(({ path }) => path === file.path);
    if (known === undefined) this.files.push(file);
    return known ?? file;
  }
}
