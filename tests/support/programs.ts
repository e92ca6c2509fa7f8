// Programs that some tests need. Without one, its tests are skipped, except in CI, where they fail.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const PROGRAMS = {
  "redis-server": onPath("redis-server"),
  tmux: onPath("tmux"),
  // The headless shell draws no window, and so takes a third less time.
  chromium:
    process.env.CHROMIUM ??
    onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
  firefox: onPath("firefox-esr", "firefox"),
  webkit: onPath("xvfb-run") && onPath("WebKitWebDriver"),
};

export function skipsWithout(program: keyof typeof PROGRAMS): boolean {
  return PROGRAMS[program] === undefined && !process.env.CI;
}
