import { ensureBuilt } from "./ensure-built.mjs";

await ensureBuilt();
// npm runs scripts in the package's folder, but the user's paths are relative to where they typed.
process.chdir(process.env.INIT_CWD ?? ".");
await import(new URL("../dist/cli.cjs", import.meta.url).href);
