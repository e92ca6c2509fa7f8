// The screens for any game that has none of its own.
import { actionText, counted, isRecord, parseAction, rulesText, show } from "@oddsmith/engine";
import { exactText } from "@oddsmith/results";
import { yesOrNo } from "../answers.ts";
import { ask, explain, say, untilEndOfInput } from "../dialogue.ts";
import { Coach, someOptions } from "../hints/coach.ts";
import { Sitting } from "../sitting.ts";
import type { Session } from "./screen.ts";

const MOST_LISTED = 12;

function dataText(data: unknown): string {
  return isRecord(data)
    ? Object.entries(data)
        .map(([name, value]) => `${name}: ${show(value)}`)
        .join(", ")
    : show(data);
}

async function playOne(session: Session, coach: Coach | undefined): Promise<void> {
  const game = new Sitting(session);
  for (;;) {
    // A draw may be a secret, so only a game that hides nothing has its draws shown unasked.
    if (game.note !== undefined) explain(String(game.note));
    else if (game.drawn.length > 0 && !session.setup.game.view) say(`Drawn: ${game.drawn.join(", ")}`);
    if (game.result) break;
    const { view, actions } = game;
    explain(String(game.description ?? dataText(view)), "bold");
    if (session.reveal) explain(`(The whole state is ${dataText(game.state)}.)`, "yellow");
    coach?.advise(view, someOptions(actions), game.rewards);
    const prompt = `Choose (${actions.slice(0, MOST_LISTED).map(actionText).join(", ")}${actions.length > MOST_LISTED ? ", ..." : ""}): `;
    const auto = game.autoChoice();
    const action = await ask({
      prompt,
      parse: (line) => auto ?? parseAction(actions, line),
      retry: `That is not one of the choices.\n${prompt}`,
      scripted: auto === undefined ? undefined : actionText(auto),
    });
    coach?.record(view, action);
    game.act(action);
  }
  const { won, points } = game.result;
  say(
    `You ${won ? "won" : "lost"}, with ${exactText(points)} ${points === 1 ? "point" : "points"} after ${counted(game.turns, "turn")}.`,
    won ? "green" : "red",
  );
  coach?.review();
}

export async function generalScreen(session: Session): Promise<void> {
  const { game, rules } = session.setup;
  const coach = session.adviser && new Coach(session.adviser);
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
  coach?.review();
  say("Thanks for playing!");
}
