// Builds dist/web.json: the page's script, its style, and all that it needs beside them, for `oddsmith web` to put together.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { noticesOf } from "./notices.mjs";

/** @param {string} entry */
function bundle(entry) {
  return build({
    entryPoints: [`apps/web/src/${entry}`],
    bundle: true,
    minify: true,
    platform: "browser",
    target: "es2022",
    legalComments: "none",
    logLevel: "warning",
    metafile: true,
    write: false,
    // linkedom and cli-table3 ask for these where they are installed, and the page needs neither.
    external: ["canvas", "@colors/colors/safe"],
    plugins: [
      {
        // The compiler is a script of its own, which sets this global.
        name: "compiler-apart",
        setup: ({ onResolve, onLoad }) => {
          onResolve({ filter: /^@babel\/standalone$/ }, ({ path }) => ({ path, namespace: "global" }));
          onLoad({ filter: /./, namespace: "global" }, () => ({
            contents: "export default globalThis.Babel;",
          }));
        },
      },
    ],
  });
}

/** @param {string | Buffer} text */
const zipped = (text) => gzipSync(text).toString("base64");

/**
 * @param {import("esbuild").BuildResult} compiler the build that holds the compiler's library, for its notice
 * @returns {Promise<import("esbuild").BuildResult[]>}
 */
export async function bundleWeb(compiler) {
  const builds = await Promise.all(["page/main.tsx", "page/style.css", "worker/main.ts"].map(bundle));
  const [script, style, worker] = builds.map(({ outputFiles }) => outputFiles[0].text);
  // Within a script, this would change where the HTML parser ends it.
  if (script.includes("<!--")) throw new Error("The page's script holds the opening of an HTML comment.");
  const examples = Object.fromEntries(
    readdirSync("examples")
      .filter((name) => name.endsWith(".ts"))
      .map((name) => [name.slice(0, -3), readFileSync(`examples/${name}`, "utf8").replaceAll("\r\n", "\n")])
      .filter(([, text]) => text.includes("defineGame")),
  );
  const notices = noticesOf([...builds, compiler].flatMap(({ metafile }) => metafile ?? []));
  const babel = readFileSync("node_modules/@babel/standalone/babel.min.js");
  writeFileSync(
    "dist/web.json",
    JSON.stringify({ script, style, worker: zipped(worker), compiler: zipped(babel), examples, notices }),
  );
  return builds;
}
