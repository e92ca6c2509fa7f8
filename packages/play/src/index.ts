export { type Adviser, adviserFor, savedAdviser } from "./adviser.ts";
export { Coach } from "./coach.ts";
export { KellyCoach } from "./kelly-coach.ts";
export { LiveGame, type Table } from "./live-game.ts";
