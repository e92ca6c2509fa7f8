// How work is going, and what went wrong.
import type { ComponentChildren, JSX } from "preact";
import type { Failure } from "../../protocol.ts";
import type { Outcome } from "../state/job.ts";
import { onPage, type Route } from "../state/route.ts";
import { Button, Link } from "./controls.tsx";

interface ProblemProps {
  readonly failure: Failure;
  /** With it, a line of the game's code gets a link. */
  readonly route?: Route;
  readonly children?: ComponentChildren;
}

export function Problem({ failure: { message, line }, route, children }: ProblemProps): JSX.Element {
  return (
    <div class="problem" role="alert">
      <p>
        {line !== undefined && <b>Line {line}: </b>}
        {message} {line !== undefined && route && <Link to={onPage(route, "write")}>See the code</Link>}
      </p>
      {children}
    </div>
  );
}

export function Progress({
  progress,
  onStop,
}: {
  progress: Outcome<unknown>["progress"];
  onStop?(): void;
}): JSX.Element {
  return (
    <div class="progress">
      <progress
        aria-label="Progress"
        {...(typeof progress?.share === "number" && { value: progress.share })}
      />
      <span>{progress?.text ?? "Getting ready"}</span>
      {onStop && <Button onClick={onStop}>Stop</Button>}
    </div>
  );
}

export function Notices({ notices }: { notices: readonly string[] }): JSX.Element {
  return (
    <>
      {notices.map((text) => (
        <p key={text} class="notice">
          {text}
        </p>
      ))}
    </>
  );
}
