export interface Work {
  readonly game: string;
  readonly strategy: string;
  readonly rules?: Record<string, number | boolean>;
}

export interface Workload extends Work {
  /** Games that take Oddsmith about a second on a current core. */
  readonly games: number;
  /** The ratio to C that we aim for. */
  readonly target: number;
  /** The ratio below which the short form fails. Only these run in it, and beside JavaScript. */
  readonly floor?: number;
  /** Smaller rules under which the baselines are checked, where the timed ones have no exact values. */
  readonly checkedRules?: Record<string, number>;
}

export const STOP_AT_40: Workload = {
  game: "never-over-50",
  strategy: "stop-at:40",
  games: 5e8,
  target: 4,
  floor: 2,
};

export const WORKLOADS: Workload[] = [
  STOP_AT_40,
  { game: "high-low", strategy: "always-high", games: 4e7, target: 5, floor: 2.5 },
  { game: "hi-lo-guess", strategy: "bisect", games: 2e9, target: 4, floor: 2 },
  { game: "high-low", strategy: "kelly", games: 8e6, target: 1.5, floor: 0.7, checkedRules: { rounds: 20 } },
  { game: "high-low", strategy: "fraction:0.1", games: 8e6, target: 1.5, checkedRules: { rounds: 20 } },
  { game: "high-low", strategy: "always-low", games: 3e7, target: 1 },
  { game: "high-low", strategy: "martingale", games: 1.5e7, target: 1, checkedRules: { rounds: 30 } },
  { game: "high-low", strategy: "all-in", games: 6e8, target: 1 },
  { game: "high-low", strategy: "bold", rules: { goal: 5000 }, games: 6e8, target: 1 },
  {
    game: "high-low",
    strategy: "optimal",
    rules: { goal: 2000 },
    games: 5e7,
    target: 1,
    checkedRules: { points: 100, goal: 300, rounds: 10 },
  },
  { game: "never-over-50", strategy: "stop-after:4", games: 4e8, target: 1 },
  { game: "never-over-50", strategy: "random", games: 4e8, target: 1 },
  { game: "never-over-50", strategy: "optimal", games: 4e8, target: 1 },
  { game: "hi-lo-guess", strategy: "count-up", games: 2e9, target: 1 },
  { game: "hi-lo-guess", strategy: "random", games: 3e8, target: 1 },
];

export function nameOf({ game, strategy, rules = {} }: Work): string {
  return [game, strategy, ...Object.entries(rules).map(([name, value]) => `${name}=${value}`)].join(" ");
}

export function flagsOf({ game, strategy, rules = {} }: Work): string[] {
  return [
    game,
    "-s",
    strategy,
    ...Object.entries(rules).flatMap(([name, value]) => ["--rule", `${name}=${value}`]),
  ];
}
