import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  fstatSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { OddsmithError } from "@oddsmith/engine";
import { causeOf, decodeText } from "@oddsmith/engine/common";
import { FILE_KINDS, type FileKind } from "./kinds.ts";

/** A file that is replaced whole or not at all. Making one checks, before any work, that it can be written. */
export class OutFile {
  readonly name: string;
  /** The real path. */
  readonly path: string;
  private readonly kind: FileKind;
  private readonly flag: string;
  /** Beside the file, since a rename is atomic only within one disk. */
  private readonly draft: string;
  private readonly mode: number | undefined;
  private hasWritten = false;

  /** `flag` is what the user named it with. */
  constructor(name: string, kind: keyof typeof FILE_KINDS, flag = "--out") {
    this.name = name;
    this.kind = FILE_KINDS[kind];
    this.flag = flag;
    try {
      if (name === "" || name === "-")
        throw new Error(
          `that is no file name${flag === "--out" ? ", and results go to stdout without --out" : ""}`,
        );
      const stats = statSync(name, { throwIfNoEntry: false });
      if (stats?.isDirectory() || /[\\/]$/.test(name)) throw new Error("it is a folder");
      if (stats && !stats.isFile()) throw new Error("it is not a regular file");
      if (stats) accessSync(name, constants.W_OK);
      this.mode = stats?.mode;
      this.path = stats ? realpathSync(name) : join(realpathSync(dirname(name)), basename(name));
      this.draft = join(
        dirname(this.path),
        `.oddsmith-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`,
      );
      writeFileSync(this.draft, "", { flag: "wx" });
      rmSync(this.draft);
    } catch (error) {
      throw new OddsmithError(
        `Cannot write ${name}: ${causeOf(error)}. Give ${flag} a file in a folder that you can write to.`,
      );
    }
  }

  /** Refuses to replace one of the inputs, under any of its names, or a file of another kind. "-" is stdin. */
  assertReplaceable(inputs: readonly string[] = []): void {
    if (!existsSync(this.path)) return;
    const own = statSync(this.path, { bigint: true });
    for (const input of inputs.filter((path) => path === "-" || existsSync(path))) {
      const other = input === "-" ? fstatSync(0, { bigint: true }) : statSync(input, { bigint: true });
      if (other.ino === own.ino && other.dev === own.dev)
        throw new OddsmithError(`${this.flag} ${this.name} would overwrite an input. Give it another name.`);
    }
    if (own.size === 0n || this.holdsOwnKind()) return;
    throw new OddsmithError(
      `${this.flag} ${this.name} would overwrite a file that is no ${this.kind.noun} of Oddsmith's. Give it another name, or delete that file first.`,
    );
  }

  private holdsOwnKind(): boolean {
    try {
      return this.kind.fits(decodeText(readFileSync(this.path), this.name));
    } catch {
      return false;
    }
  }

  write(text: string): void {
    // Another file may have taken the name during the work.
    if (!this.hasWritten) this.assertReplaceable();
    try {
      writeFileSync(this.draft, text, { flag: "wx", flush: true });
      if (this.mode !== undefined) chmodSync(this.draft, this.mode);
      renameSync(this.draft, this.path);
      this.hasWritten = true;
    } catch (error) {
      rmSync(this.draft, { force: true });
      throw new OddsmithError(
        `Could not write ${this.name}: ${causeOf(error)}. What it held before is unchanged.`,
        "failed",
      );
    }
  }
}
