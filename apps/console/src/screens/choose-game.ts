import { builtInGames } from "@oddsmith/catalog";
import { oneOf } from "../answers.ts";
import { ask, say, untilEndOfInput } from "../dialogue.ts";

/** The name of a built-in game, or undefined if the input ends first. */
export async function chooseGame(): Promise<string | undefined> {
  say("Which game would you like to play?", "bold");
  for (const [place, { name, summary }] of builtInGames.entries())
    say(`${place + 1}. ${name.padEnd(13)}  ${summary}`);
  const parse = oneOf(
    Object.fromEntries(
      builtInGames.flatMap(({ name }, place) => [
        [place + 1, name],
        [name, name],
      ]),
    ) as Record<string, string>,
  );
  let chosen: string | undefined;
  await untilEndOfInput(async () => {
    chosen = await ask({
      prompt: "Please pick a game: ",
      parse,
      retry: `Please enter a number from 1 to ${builtInGames.length}: `,
    });
  });
  say(chosen ? "" : "Goodbye!");
  return chosen;
}
