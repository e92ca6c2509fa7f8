// Builds dist/: the command, the library, the worker thread and the library's types.
import { readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { emitTypes } from "./emit-types.mjs";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

/** @type {import("esbuild").BuildOptions} */
const common = {
  bundle: true,
  platform: "node",
  target: "node20.19",
  // What most commands need is bundled, to start fast. The root's dependencies load when they are used.
  external: Object.keys(dependencies),
  logLevel: "warning",
};

rmSync("dist", { recursive: true, force: true });

await build({
  ...common,
  entryPoints: {
    index: "packages/library/src/index.ts",
    worker: "packages/sampler/src/executors/worker.ts",
    html: "packages/results/src/render/html.ts",
  },
  outdir: "dist",
  format: "esm",
  splitting: true,
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});

// The command is one CommonJS file, since Node's loader of ES modules costs as much as a million games.
await build({
  ...common,
  entryPoints: ["apps/cli/src/main.ts"],
  outfile: "dist/cli.cjs",
  format: "cjs",
  minifyWhitespace: true,
  define: { "import.meta.url": "bundleUrl" },
  banner: {
    js: '#!/usr/bin/env node\n"use strict"; const bundleUrl = require("node:url").pathToFileURL(__filename).href;',
  },
  plugins: [
    {
      // Observable Plot is an ES module, which not every supported Node can require.
      name: "html-apart",
      setup: ({ onResolve }) =>
        onResolve({ filter: /\/html\.ts$/ }, () => ({ path: "./html.js", external: true })),
    },
  ],
});

emitTypes();
