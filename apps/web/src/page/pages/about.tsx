import type { JSX } from "preact";
import { data } from "../state/data.ts";

export function About(): JSX.Element {
  return (
    <section class="panel about">
      <h1>About Oddsmith</h1>
      <p>
        This page does all its work on your device, and sends nothing anywhere. It keeps your own game and
        your player name in this browser.
      </p>
      <p>
        The same seed and settings give the same results here as with the <code>oddsmith</code> command, which
        also runs the games and opens the run files that you save here.
      </p>
      <details>
        <summary>The libraries in this page, and their licences</summary>
        <pre>{data.notices}</pre>
      </details>
    </section>
  );
}
