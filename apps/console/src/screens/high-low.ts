import { modelOf, type Result } from "@oddsmith/engine";
import {
  type HighLowAction,
  type HighLowRules,
  type HighLowView,
  half,
  isWin,
  type Prediction,
} from "@oddsmith/games";
import { highLowEnding, LiveGame } from "@oddsmith/play";
import { oneOf, wholeNumber, yesOrNo } from "../answers.ts";
import { ask, say, untilEndOfInput } from "../dialogue.ts";
import { type HighLowHints, kellyHints, solverHints } from "../hints/high-low-hints.ts";
import type { Session } from "./screen.ts";

type Game = LiveGame<HighLowView, HighLowAction>;

const pointsText = (points: number): string => `${points} ${points === 1 ? "point" : "points"}`;

function printRules({ sides, payout, rounds, goal }: HighLowRules, changedRules: readonly string[]): void {
  const each = half(sides);
  const numbers = (from: number): string =>
    each === 0
      ? "No number is"
      : each === 1
        ? `Number ${from} is`
        : `Numbers ${from} through ${from + each - 1} are`;
  say("High Low Game!", "bold");
  say("Welcome to the Game!");
  say("RULES:");
  say(`${numbers(1)} low.`);
  say(`${numbers(sides - each + 1)} high.`);
  if (2 * each < sides) say(`Number ${each + 1} is neither high nor low.`);
  if (changedRules.includes("payout")) say(`A win pays ${payout} to 1.`);
  if (changedRules.includes("rounds"))
    say(`The game ends after ${rounds} ${rounds === 1 ? "round" : "rounds"}.`);
  if (goal !== null) say(`Reach ${pointsText(goal)} to win.`);
}

function getWager(points: number, scripted: number | undefined): Promise<number> {
  const prompt = "Enter points to risk: ";
  return ask({
    prompt,
    parse: wholeNumber(0, points),
    retry: `Please enter a whole number from 0 to ${points}.\n${prompt}`,
    scripted: scripted?.toString(),
  });
}

function getPrediction(scripted: Prediction | undefined): Promise<Prediction> {
  const prompt = "Predict (1=High, 0=Low): ";
  const parse = oneOf<Prediction>({ 1: "high", h: "high", high: "high", 0: "low", l: "low", low: "low" });
  return ask({
    prompt,
    parse,
    retry: `Please enter 1 for High or 0 for Low.\n${prompt}`,
    scripted: scripted && (scripted === "high" ? "1" : "0"),
  });
}

function finalMessage(result: Result, rules: HighLowRules, played: number): string {
  const farewell = `Thanks for playing!${result.points > 0 ? ` You finish with ${pointsText(result.points)}.` : ""}`;
  return [highLowEnding(result, rules, played), farewell].filter(Boolean).join(" ");
}

async function playRounds(game: Game, rules: HighLowRules, hints: HighLowHints | undefined): Promise<void> {
  for (let auto = game.autoChoice(); auto !== "quit"; ) {
    const { view } = game;
    say(`You have ${pointsText(view.points)}.`);
    hints?.beforeWager(view);
    const action = {
      wager: await getWager(view.points, auto?.wager),
      predict: await getPrediction(auto?.predict),
    };
    hints?.record(view, action);
    game.act(action);
    const [drawn] = game.drawn as number[];
    say(`The computer generated a ${drawn}.`);
    if (isWin(drawn, action.predict, rules.sides)) say("You win!", "green");
    else say("You lose.", "red");
    if (game.result) return;

    auto = game.autoChoice();
    hints?.beforePlayingOn(game.view);
    const prompt = "Play again? (y/n) ";
    if (
      !(await ask({
        prompt,
        parse: yesOrNo,
        retry: `Please answer y or n.\n${prompt}`,
        scripted: auto && (auto === "quit" ? "n" : "y"),
      }))
    )
      break;
  }
  hints?.record(game.view, "quit");
}

export async function highLowScreen(session: Session): Promise<void> {
  const { model, auto, changedRules, adviser } = session;
  const given = model.rules as HighLowRules;
  // A person has no limit on rounds unless one was set.
  const unlimited = !auto && !changedRules.includes("rounds");
  const rules = unlimited ? { ...given, rounds: Infinity } : given;
  printRules(rules, changedRules);
  const hints = adviser
    ? solverHints(adviser, unlimited ? given.rounds : undefined)
    : session.hints
      ? kellyHints(rules)
      : undefined;
  const game: Game = new LiveGame({ ...session, model: modelOf(model, rules, model.host) });
  await untilEndOfInput(() => playRounds(game, rules, hints));
  if (!game.result) game.act("quit");
  hints?.review();
  say(finalMessage(game.result as Result, rules, game.turns), "bold");
}
