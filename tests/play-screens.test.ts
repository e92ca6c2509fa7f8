// Each game's screens, through the real command. Piped answers are echoed, so stdout reads as a terminal would.
import { describe, expect, test } from "vitest";
import { output } from "./support/command.ts";

/** `answers` are the lines typed, with commas between them. */
const play = (args, answers) => output(`play ${args}`, { input: `${answers.replaceAll(",", "\n")}\n` });

describe("High-Low", () => {
  test("a win, a loss and quitting", () => {
    expect(play("high-low --draws 4,3", "500,0,y,100,1,n")).toBe(`High Low Game!
Welcome to the Game!
RULES:
Numbers 1 through 6 are low.
Numbers 8 through 13 are high.
Number 7 is neither high nor low.
You have 1000 points.
Enter points to risk: 500
Predict (1=High, 0=Low): 0
The computer generated a 4.
You win!
Play again? (y/n) y
You have 2000 points.
Enter points to risk: 100
Predict (1=High, 0=Low): 1
The computer generated a 3.
You lose.
Play again? (y/n) n
Thanks for playing! You finish with 1900 points.
`);
  });

  test("a 7 loses either way, and 6 and 8 win", () => {
    const screen = play("high-low --draws 7,7,6,8", "1,1,y,1,0,y,1,0,y,1,1,n");
    expect(screen.match(/You (win|lose)/g)).toEqual(["You lose", "You lose", "You win", "You win"]);
  });

  test("a wager of 0 changes nothing", () => {
    expect(play("high-low --draws 9", "0,1,n")).toMatch(/You win!\n.*\n.*finish with 1000 points/);
  });

  test("going broke ends the game without asking", () => {
    expect(play("high-low --draws 7", "1000,1,y")).toMatch(/You lose\.\n.*no points left.*\n$/);
  });

  test("a person has no limit on rounds unless one is set", () => {
    const answers = "0,1,y,".repeat(120);
    expect(play("high-low --seed 1", answers).match(/generated/g)).toHaveLength(120);
    expect(play("high-low --seed 1 --rule rounds=2", answers).match(/generated/g)).toHaveLength(2);
  });

  test("the goal and the bank end the game", () => {
    expect(play("high-low --draws 9 --rule goal=1500", "400,1")).toMatch(/reached the goal!.* 1800 points/);
    expect(play("high-low --draws 9 --rule points=999999999999", "1,1")).toMatch(/bank is broken/);
  });

  test("the screen follows the rules", () => {
    const screen = play("high-low --rule sides=20 --rule payout=1 --rule points=50 --draws 10", "20,0,n");
    expect(screen).toContain("Numbers 1 through 10 are low.\nNumbers 11 through 20 are high.\n");
    expect(screen).not.toContain("neither");
    expect(screen).toContain("finish with 70 points");
  });
});

describe("the guessing game", () => {
  test("a loss, a win and the statistics", () => {
    const screen = play("hi-lo-guess --draws 4,3", "3,7,5,yes,5,3,no");
    expect(screen).toMatch(/^Hello! Let's play the Hi-Lo Guessing Game!\nFirst, here are the rules\.\.\.\n/);
    expect(screen.slice(screen.indexOf("Okay, let's"))).toBe(`Okay, let's get started!!
I am thinking of a number from 1 to 10...
What do you think it is? 3
Sorry, too low. Please guess again: 7
Sorry, too high. Last try! Guess again: 5
Sorry, the number was 4. That counts as a loss!
Do you want to play again? (yes/no) : yes
Okay, Starting Game 2!
I am thinking of a number from 1 to 10...
What do you think it is? 5
Sorry, too high. Please guess again: 3
You guessed correctly! Congratulations, that counts as a win!
Do you want to play again? (yes/no) : no
You won 1 game and lost 1 game out of 2 games played.
The computer won 1 game.
This means you won 50% of your games this time.
Sorry, but this does not make you a superstar. To be a SuperStar you have to win at least 90% of your games!
See you later!
`);
  });

  test.each([
    [9, 1, "You won 9 games and lost 1 game out of 10 games played.", "90%", true],
    [26, 3, "You won 26 games and lost 3 games out of 29 games played.", "89%", false],
    [1, 0, "You won 1 game and lost 0 games out of 1 game played.", "100%", true],
    [0, 2, "The computer won 2 games.", "0%", false],
  ])("%i won and %i lost", (won, lost, line, percent, superStar) => {
    const secrets = [...Array(won).fill(1), ...Array(lost).fill(2)];
    const screen = play(
      `hi-lo-guess --rule tries=1 --draws ${secrets}`,
      `${secrets.map(() => 1).join(",y,")},n`,
    );
    expect(screen).toContain(line);
    expect(screen).toContain(`you won ${percent} of your games`);
    expect(screen.includes("you are a SuperStar")).toBe(superStar);
  });

  test("with one try, a wrong guess is told which way it was wrong", () => {
    const screen = play("hi-lo-guess --rule tries=1 --rule max=100 --draws 40,40", "99,y,2,n");
    expect(screen).toContain(
      "from 1 to 100...\nWhat do you think it is? 99\nThat's too high!\nSorry, the number was 40.",
    );
    expect(screen).toContain("That's too low!\nSorry");
  });

  test("a guess that is no number in range costs no try", () => {
    expect(play("hi-lo-guess --draws 4", "0,11,1.5,,12abc,1,2,4,n")).toContain("You guessed correctly!");
  });

  test("--reveal prints the secret before the first guess", () => {
    expect(play("hi-lo-guess --reveal --draws 7", "7,n")).toMatch(/secret number is 7.*\nWhat do you think/);
  });
});

describe("Never Over 50", () => {
  const MENU =
    "NEVER OVER 50 GAME\n1. Game Rules\n2. Edit Player Details\n3. Play\n4. Exit\nPlease pick an option: ";

  test("the menu and the rules", () => {
    const screen = play("never-over-50", "5,1,3,0,4");
    expect(
      screen.startsWith(`${MENU}5\nYour chosen option is not listed, please try again: 1\n\nGAME RULES\n`),
    ).toBe(true);
    expect(screen).toContain(
      `Press 0 to go back to the main menu: 3\nWrong option, press 0 to go back to the main menu: 0\n\n${MENU}4\n`,
    );
  });

  test("player details, and a game that is stopped short", () => {
    const screen = play("never-over-50 --draws 18,4,1", "2,3,1,Robert,0,3,y,x,s,3,1");
    expect(screen).toContain(`PLAYER DETAILS
Player name: Player
Press 1 to edit or press 0 to go back to the main menu: 3
Wrong option, press 1 to edit or press 0 to go back to the main menu: 1
Please enter new details: Robert
Player details changed
Player name: Robert
Press 1 to edit or press 0 to go back to the main menu: 0
`);
    expect(screen).toContain(`PLAY
Turn 1, random number is 18 and your score is 18
Press 'y' to continue or 's' to stop: y
Turn 2, random number is 4 and your score is 22
Press 'y' to continue or 's' to stop: x
Wrong option, press 'y' to continue or 's' to stop: s
Robert, You have lost the game, 0 is your final point
Press 1 to play the game again or press 0 to go back to the main menu: 3
Wrong option, press 1 to play the game again or press 0 to go back to the main menu: 1
`);
  });

  test.each([
    ["16,3,3,6,13,16", "y,y,y,y,y", "score is 57\nPlayer, You have lost the game, 0 is your final point"],
    ["4,7,10,10,14", "y,y,y,y,s", "stop: s\nPlayer, You have won the game, your final point is 40"],
    ["20,19", "y,s", "You have lost the game"],
    ["20,20", "y,s", "You have won the game, your final point is 38"],
    ["20,20,10", "y,y", "score is 50\nPlayer, You have won the game, your final point is 47"],
    ["20,20,11", "y,y", "score is 51\nPlayer, You have lost the game"],
  ])("the draws %s", (draws, answers, ending) => {
    expect(play(`never-over-50 --draws ${draws}`, `3,${answers},0,4`)).toContain(ending);
  });

  test("the screens follow the rules", () => {
    const screen = play("never-over-50 --rule max=100 --rule sides=6", "1,0,4");
    expect(screen).toMatch(/^NEVER OVER 100 GAME.*from 1 to 6.*from 40 to 100/s);
  });
});

test("play alone offers a choice of game", () => {
  expect(play("", "9,3,4")).toMatch(
    /1\. high-low.*2\. hi-lo-guess.*3\. never-over-50.*from 1 to 3.*NEVER OVER 50 GAME/s,
  );
});
