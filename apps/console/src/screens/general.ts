// The screens for any game that has none of its own.
import { actionText, isRecord, onlyAction, parseAction, rulesText } from "@oddsmith/engine";
import { counted, show } from "@oddsmith/engine/common";
import { LiveGame } from "@oddsmith/play";
import { exactText } from "@oddsmith/results";
import { yesOrNo } from "../answers.ts";
import { ask, explain, quit, say, untilEndOfInput } from "../dialogue.ts";
import { Hints } from "../hints/hints.ts";
import type { Session } from "./screen.ts";

/** A longer list of choices stands above the prompt, and is cut short at MOST_LISTED. */
const PROMPT_WIDTH = 60;
const MOST_LISTED = 200;

function dataText(data: unknown): string {
  return isRecord(data)
    ? Object.entries(data)
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => `${name}: ${show(value)}`)
        .join(", ")
    : show(data);
}

function askAction(actions: readonly unknown[], auto: unknown): Promise<unknown> {
  const only = onlyAction(actions);
  const choices =
    actions.slice(0, MOST_LISTED).map(actionText).join(", ") + (actions.length > MOST_LISTED ? ", ..." : "");
  const long = choices.length > PROMPT_WIDTH;
  if (long) explain(`Choices: ${choices}`);
  const prompt =
    only !== undefined
      ? `Press Enter for ${actionText(only)}: `
      : long
        ? "Choose: "
        : `Choose (${choices}): `;
  return ask({
    prompt,
    parse: (line) => {
      if (auto !== undefined) return auto;
      const action = line === "" ? only : parseAction(actions, line);
      return action === undefined && /^q(uit)?$/i.test(line) ? quit() : action;
    },
    retry: `That is not one of the choices. To leave, type quit.\n${prompt}`,
    scripted: auto === undefined ? undefined : actionText(auto),
  });
}

async function playOne(session: Session, coach: Hints | undefined): Promise<void> {
  const game = new LiveGame(session);
  for (;;) {
    // A draw may be a secret, so only a game that hides nothing has its draws shown unasked.
    if (game.note !== undefined) explain(String(game.note));
    else if (game.drawn.length > 0 && !session.model.game.view)
      explain(`Drawn: ${game.drawn.map(actionText).join(", ")}`);
    if (game.result) break;
    const { view, actions } = game;
    explain(String(game.description ?? dataText(view)), "bold");
    if (session.reveal) explain(`(The whole state is ${dataText(game.state)}.)`, "yellow");
    const helping = onlyAction(actions) === undefined ? coach : undefined;
    helping?.printAdvice(view, actions, game.points, game.gone, game.state);
    const action = await askAction(actions, game.autoChoice());
    helping?.record(view, action, game.gone, game.state);
    game.act(action);
  }
  const { won, points } = game.result;
  say(
    `You ${won ? "won" : "lost"}, with ${exactText(points)} ${points === 1 ? "point" : "points"} after ${counted(game.turns, "turn")}.`,
    won ? "green" : "red",
  );
  const measures = game.measures.map(([name, value]) => `${name} ${exactText(value)}`);
  if (measures.length > 0) explain(`Measures: ${measures.join(", ")}.`);
  coach?.printReview();
}

export async function generalScreen(session: Session): Promise<void> {
  const { game, rules } = session.model;
  const coach = session.adviser && new Hints(session.adviser);
  say(game.name, "bold");
  if (game.summary) explain(String(game.summary));
  if (rulesText(rules)) explain(`Rules: ${rulesText(rules)}`);
  await untilEndOfInput(async () => {
    const prompt = "Play again? (y/n) ";
    do await playOne(session, coach);
    while (
      !session.auto &&
      (await ask({ prompt, parse: yesOrNo, retry: `Please answer y or n.\n${prompt}` }))
    );
  });
  coach?.printReview();
  say("Thanks for playing!");
}
