/** The limits on input. docs/limits.md states each; the solver keeps its own budget. */
export const LIMITS = {
  gamesPerRow: 1e13,
  rowsPerRun: 10_000,
  stepsPerGame: 1_000_000,
  /** For one game of a user's code. */
  secondsPerGame: 10,
  threads: 256,
  seedLength: 1000,
  lineLength: 1000,
  runFileBytes: 500_000_000,
  /** The size of a rule or a strategy's value that declares no range of its own. */
  value: 1e15,
} as const;
