// Serves the app to this machine. It never maps an address to a file, and never runs a user's code.
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { messageOf, OddsmithError } from "@oddsmith/engine";
import type { GameSource } from "../protocol.ts";
import { pageOf, scriptSource } from "./page.ts";

const ADDRESS = "127.0.0.1";
/** The same port each time keeps the browser's storage, and with it the user's draft. */
const USUAL_PORT = 6337;

const WATCHER = `setInterval(() => fetch("game").then((answer) => answer.json()).then((game) => parent.postMessage(game, location.origin), () => {}), 500);`;
const WATCHER_PAGE = `<!doctype html><html lang="en"><meta http-equiv="Content-Security-Policy" content="default-src 'none'; connect-src 'self'; script-src ${scriptSource(WATCHER)}"><title>Edits</title><script>${WATCHER}</script>`;

const HEADERS = {
  "Cache-Control": "no-store",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "SAMEORIGIN",
  "Cross-Origin-Resource-Policy": "same-origin",
};

async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, ADDRESS), "listening");
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    if (port === undefined) return listen(server, 0);
    throw new OddsmithError(
      `Cannot serve on port ${port}: ${isTaken ? "it is in use" : messageOf(error)}. Give another --port, or 0 for any that is free.`,
    );
  }
}

/** `game` gives the game as it now is. */
export async function serve(
  game: () => GameSource | undefined,
  port: number | undefined,
): Promise<{ server: Server; url: string }> {
  const pages = new Map<string, () => [type: string, body: string]>([
    ["/", () => ["text/html", pageOf(game(), typeof game() === "object")]],
    ["/edits", () => ["text/html", WATCHER_PAGE]],
    ["/game", () => ["application/json", JSON.stringify(game() ?? null)]],
  ]);
  const server = createServer(({ method, url = "", headers, socket }, response) => {
    const answer = (status: number, type: string, body: string): void =>
      void response.writeHead(status, { ...HEADERS, "Content-Type": `${type}; charset=utf-8` }).end(body);
    // Another site could point a name of its own at this machine, and would then be let read the answer.
    const [, host, given = "80"] = /^(.*?)(?::(\d+))?$/.exec(headers.host?.toLowerCase() ?? "") ?? [];
    if (![ADDRESS, "localhost"].includes(host) || Number(given) !== socket.localPort)
      return answer(403, "text/plain", `Oddsmith answers only at http://${ADDRESS}:${socket.localPort}/\n`);
    const page = pages.get(url.replace(/\?.*/s, ""));
    if (page === undefined) return answer(404, "text/plain", "There is only the app, at /\n");
    if (method !== "GET" && method !== "HEAD") return answer(405, "text/plain", "There is only GET.\n");
    answer(200, ...page());
  });
  await listen(server, port);
  return { server, url: `http://${ADDRESS}:${(server.address() as AddressInfo).port}/` };
}
