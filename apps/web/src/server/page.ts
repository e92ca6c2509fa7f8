// Puts the app together as one page.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { PARTS_STYLE, THEME } from "@oddsmith/results/style";
import type { GameSource, PageData } from "../protocol.ts";

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'%3E%3Crect width='32' height='32' rx='7' fill='%2314654a'/%3E%3Cpath d='M9 9h0M16 16h0M23 23h0' stroke='%23fff' stroke-width='6' stroke-linecap='round'/%3E%3C/svg%3E";

/** How a Content-Security-Policy names the one script that may run. */
export function scriptSource(script: string): string {
  return `'sha256-${createHash("sha256").update(script).digest("base64")}'`;
}

/**
 * The policy is what keeps users' code off the network, since workers inherit it. So it allows no address at all, not
 * even the server's: a served page hears of edits through a frame, which a worker cannot make.
 */
export function pageOf(game: GameSource | undefined, isServed: boolean): string {
  // The path is relative to the bundle, which lies in dist/.
  const { script, style, ...built } = JSON.parse(
    readFileSync(new URL("./web.json", import.meta.url), "utf8"),
  );
  const data: PageData = { ...built, game, isServed };
  const policy = [
    "default-src 'none'",
    `script-src ${scriptSource(script)} 'unsafe-eval'`,
    "worker-src data:",
    "style-src 'unsafe-inline'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
    ...(isServed ? ["frame-src 'self'"] : []),
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Oddsmith</title>
<link rel="icon" href="${ICON}">
<style>${THEME}.report {${PARTS_STYLE}}${style}</style>
</head>
<body>
<noscript>Oddsmith does all its work in your browser, so it needs JavaScript.</noscript>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
</body>
</html>
`;
}
