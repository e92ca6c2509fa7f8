// Builds dist/: the command, the library, the worker threads, the web app, the library's types and the notices.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { bundleWeb } from "./bundle-web.mjs";
import { emitTypes } from "./emit-types.mjs";
import { noticesOf } from "./notices.mjs";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

/** @type {import("esbuild").BuildOptions} */
const common = {
  bundle: true,
  platform: "node",
  target: "node20.19",
  // What most commands need is bundled, to start fast. The root's dependencies load when they are used.
  external: Object.keys(dependencies),
  logLevel: "warning",
  metafile: true,
  // Their notices are in THIRD-PARTY-NOTICES.txt.
  legalComments: "none",
};

rmSync("dist", { recursive: true, force: true });

const library = await build({
  ...common,
  entryPoints: {
    index: "packages/library/src/index.ts",
    worker: "packages/node-host/src/worker.ts",
    helper: "packages/node-host/src/helper.ts",
    html: "packages/results/src/render/html.ts",
  },
  outdir: "dist",
  format: "esm",
  splitting: true,
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});

// The command is no ES module, since Node's loader of those costs as much as a million games.
await build({
  ...common,
  entryPoints: ["apps/cli/src/launch.ts"],
  outfile: "dist/cli.cjs",
  format: "cjs",
  banner: { js: "#!/usr/bin/env node" },
});

await build({
  ...common,
  entryPoints: ["@stdlib/stats-base-dists-t-quantile"],
  outfile: "dist/t-quantile.cjs",
  format: "cjs",
});

const command = await build({
  ...common,
  entryPoints: ["apps/cli/src/main.ts"],
  outfile: "dist/command.js",
  format: "cjs",
  minifyWhitespace: true,
  define: { "import.meta.url": "bundleUrl" },
  banner: { js: '(function (require, bundleUrl, importModule) { "use strict";' },
  footer: { js: "})" },
  plugins: [
    {
      // Even unused, this library would make the script a third longer to read.
      name: "t-quantile-apart",
      setup: ({ onResolve }) =>
        onResolve({ filter: /^@stdlib\// }, () => ({ path: "./t-quantile.cjs", external: true })),
    },
    {
      // Observable Plot is an ES module, which not every supported Node can require.
      name: "html-apart",
      setup: ({ onLoad }) =>
        onLoad({ filter: /[\\/]render[\\/]html\.ts$/ }, () => ({
          contents:
            'export const renderHtml = async (parts) => (await importModule("./html.js")).renderHtml(parts);',
        })),
    },
  ],
});

const web = await bundleWeb();

writeFileSync(
  "dist/THIRD-PARTY-NOTICES.txt",
  noticesOf([library, command, ...web].flatMap(({ metafile }) => metafile ?? [])),
);

// The saved bytecode holds the functions that this run uses.
execFileSync(process.execPath, ["dist/cli.cjs", "simulate", "never-over-50", "--seed", "1"], {
  env: { ...process.env, ODDSMITH_SAVE_BYTECODE: "1" },
});

emitTypes();
