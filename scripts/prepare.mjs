import { ensureBuilt } from "./ensure-built.mjs";

// The build's own `pnpm install` runs this script too.
if (!process.env.ODDSMITH_BUILDING) await ensureBuilt();
