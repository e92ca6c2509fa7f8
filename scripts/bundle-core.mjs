// Bundles the core for a browser, which fails if anything in it imports a part of Node or uses one of its globals.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const ENTRIES = ["core", "play", "games", "results"].map((name) => `packages/${name}/src/index.ts`);
const NODE_GLOBALS = ["process", "Buffer", "global", "setImmediate", "__dirname", "__filename"];

/**
 * @param {string} root the checkout
 * @returns {Promise<string>} a script that sets the global `oddsmith` to the core's exports
 */
export async function bundleCore(root = fileURLToPath(new URL("..", import.meta.url))) {
  const entries = [...ENTRIES, "packages/results/src/run-file/read.ts", "packages/engine/src/author.ts"];
  /** @param {import("esbuild").BuildOptions} options */
  const bundle = async (options) => {
    const { outputFiles = [] } = await build({
      stdin: { contents: entries.map((path) => `export * from "./${path}";`).join("\n"), resolveDir: root },
      bundle: true,
      platform: "browser",
      globalName: "oddsmith",
      logLevel: "silent",
      write: false,
      // cli-table3 asks for this where it is installed, and is given no colours to paint.
      external: ["@colors/colors/safe"],
      ...options,
    });
    return outputFiles[0].text;
  };
  // Libraries may test for Node's globals, so only our own code is searched for them.
  const own = await bundle({
    define: Object.fromEntries(NODE_GLOBALS.map((name) => [name, `NODE_ONLY.${name}`])),
    plugins: [
      {
        name: "own-code",
        setup: ({ onResolve }) =>
          onResolve({ filter: /^[^.]/ }, ({ path }) =>
            path.startsWith("@oddsmith") ? undefined : { external: true },
          ),
      },
    ],
  });
  const used = /NODE_ONLY\.(\w+)/.exec(own);
  if (used) throw new Error(`The core uses Node's global ${used[1]}. Take what it needs from the host.`);
  return bundle({});
}
