import { decodeText } from "@oddsmith/engine/common";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Failure, type Program, WEB_LIMITS } from "../../protocol.ts";
import { Button, Dialog, FileButton, Link } from "../parts/controls.tsx";
import { Editor } from "../parts/editor.tsx";
import { Notices, Problem } from "../parts/status.tsx";
import { data, exampleProgram, isExample } from "../state/data.ts";
import { download } from "../state/download.ts";
import { type Chosen, type Draft, titleOf } from "../state/games.ts";
import { type Job, useJob } from "../state/job.ts";
import { forgetSettings, go, routeOfTab } from "../state/navigation.ts";
import { TOO_LARGE } from "../state/program.ts";
import { OWN, type Route, routeTo } from "../state/route.ts";

const MILLISECONDS_AFTER_TYPING = 500;
const GAME_FILE = /\.[cm]?[jt]s$/i;

/** A name from a link could be that of any kind of file. */
const save = ([{ name, text }]: Program): void =>
  download(/^[\w .-]+\.m?[jt]s$/.test(name) ? name : "game.ts", text);

async function readProgram(file: File): Promise<Program> {
  if (!GAME_FILE.test(file.name)) throw new Error(`${file.name} is no game. Open a .ts, .js or .mjs file.`);
  if (file.size > 4 * WEB_LIMITS.program) throw new Error(TOO_LARGE);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()), file.name);
  if (text.length > WEB_LIMITS.program) throw new Error(TOO_LARGE);
  return [{ name: file.name, text }];
}

interface WriteProps {
  readonly route: Route;
  readonly program: Program;
  readonly chosen: Chosen;
  readonly draft: Draft;
}

export function Write({ route, program, chosen, draft }: WriteProps): JSX.Element {
  const isDraft = route.game === OWN.draft;
  const [offered, setOffered] = useState<Program>();
  const [unopened, setUnopened] = useState<Failure>();
  const mayRun = !(chosen.hold || chosen.problem);
  const check = useJob(
    mayRun ? (job: Job<string>) => job.sandbox(program).call("check", program) : undefined,
    [program, mayRun],
    { milliseconds: MILLISECONDS_AFTER_TYPING },
  );
  const adopt = (next: Program): void => {
    draft.replace(isExample(next) ? [{ ...next[0], name: "game.ts" }] : next);
    setOffered(undefined);
    forgetSettings(OWN.draft);
    go(routeTo("write", OWN.draft), isDraft);
  };
  const offer = (next: Program | undefined): void => {
    setUnopened(undefined);
    if (next && !draft.hasWork) adopt(next);
    else setOffered(next);
  };
  const startFrom = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => {
    offer(exampleProgram(currentTarget.value));
    currentTarget.value = "";
  };
  const failure = chosen.problem ? { message: chosen.problem } : check.failure;
  const [{ name, text }, ...imported] = program;
  return (
    <>
      <div class="heading">
        <div>
          <h1>{isDraft ? "Write a game" : name}</h1>
          <p>
            {isDraft && "It is checked as you type, and kept in this browser."}
            {route.game === OWN.file &&
              data.isServed &&
              "Edit this file in your own editor, and the page follows."}
          </p>
        </div>
        <div class="row">
          {isDraft ? (
            <>
              <select aria-label="Start from an example" onChange={startFrom}>
                <option value="">Start from…</option>
                {Object.keys(data.examples).map((example) => (
                  <option key={example} value={example}>
                    {titleOf(example)}
                  </option>
                ))}
              </select>
              <FileButton
                label="Open file"
                accept=".ts,.js,.mjs"
                onOpen={([file]) => readProgram(file).then(offer, setUnopened)}
              />
            </>
          ) : (
            <Button onClick={() => offer(program)}>Edit a copy</Button>
          )}
          <Button onClick={() => save(program)}>Save file</Button>
        </div>
      </div>
      {unopened && <Problem failure={unopened} />}
      {isDraft && !draft.isKept && (
        <Problem
          failure={{ message: "This browser will not keep your game. Save it as a file before you leave." }}
        />
      )}
      <div class="panel writing">
        <Editor
          key={isDraft}
          text={text}
          failure={failure}
          onChange={
            isDraft ? (typed) => draft.replace([{ ...program[0], text: typed }, ...imported]) : undefined
          }
        />
        <div class="verdicts">
          {failure && <Problem failure={failure} />}
          <div class="row">
            <span role="status">
              {check.isBusy && "Checking…"}
              {check.value !== undefined && `✓ No mistake showed in trial games of ${check.value}.`}
              {chosen.hold && "This tab closed suddenly, so the game is not being run."}
            </span>
            {chosen.hold && <Button onClick={chosen.agree}>Run it</Button>}
            <Link class="button primary" to={routeOfTab(route, "play")}>
              Play it
            </Link>
            <Link class="button" to={{ ...routeOfTab(route, "simulate"), run: true }}>
              Simulate it
            </Link>
            <Link class="button" to={{ ...routeOfTab(route, "solve"), run: true }}>
              Solve it
            </Link>
          </div>
          <Notices
            notices={[
              ...check.notices,
              ...(imported.length > 0
                ? [`It imports ${imported.map((file) => file.name).join(", ")}, which Save file leaves out.`]
                : []),
            ]}
          />
        </div>
      </div>
      {offered && (
        <Dialog title="Replace your game?" onClose={() => setOffered(undefined)}>
          <p>
            This browser keeps one game of your own, and {offered[0].name} would take the place of your{" "}
            {draft.program[0].name}.
          </p>
          <div class="row">
            <Button kind="primary" onClick={() => setOffered(undefined)}>
              Keep mine
            </Button>
            <Button onClick={() => save(draft.program)}>Save mine as a file</Button>
            <Button onClick={() => adopt(offered)}>Replace it</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
