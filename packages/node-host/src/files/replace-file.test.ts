import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { replaceFile } from "./replace-file.ts";

vi.mock("node:fs", { spy: true });

function files() {
  const folder = fs.mkdtempSync(join(tmpdir(), "oddsmith-"));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const [draft, path] = ["new", "old"].map((name) => join(folder, name));
  fs.writeFileSync(draft, "new");
  fs.writeFileSync(path, "old");
  return { draft, path };
}

const failOnce = (code) =>
  vi.mocked(fs.renameSync).mockImplementationOnce(() => {
    throw Object.assign(new Error(code), { code });
  });

test("a file that is briefly held open, as on Windows, is still replaced", () => {
  const { draft, path } = files();
  failOnce("EPERM");
  failOnce("EBUSY");
  replaceFile(draft, path);
  expect(fs.readFileSync(path, "utf8")).toBe("new");
});

test("any other failure is not retried, and leaves the old file", () => {
  const { draft, path } = files();
  failOnce("EIO");
  expect(() => replaceFile(draft, path)).toThrow("EIO");
  expect(fs.readFileSync(path, "utf8")).toBe("old");
});
