// Builds dist/web.json: the page's script, its style, and all that it needs beside them, for `oddsmith web` to put together.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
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
    // linkedom asks for this where it is installed, and no chart needs it.
    external: ["canvas"],
  });
}

/** @returns {Promise<import("esbuild").BuildResult[]>} */
export async function bundleWeb() {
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
  const notices = noticesOf(builds.map(({ metafile }) => metafile));
  writeFileSync("dist/web.json", JSON.stringify({ script, style, worker, examples, notices }));
  return builds;
}
