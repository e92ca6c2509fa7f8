import type { Estimate } from "../run-file/run.ts";

/** The normal quantile at 0.975. */
export const Z_95 = 1.959963984540054;

/** Wilson's score interval (1927). It has some width at 0 wins and at 0 losses too. */
export function wilson(wins: number, games: number, z = Z_95): Estimate {
  const centre = (wins + (z * z) / 2) / (games + z * z);
  const half = (z * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4)) / (games + z * z);
  return {
    value: wins / games,
    low: wins === 0 ? 0 : centre - half,
    high: wins === games ? 1 : centre + half,
  };
}

export function halfWidth({ low, high }: Estimate): number {
  return (high - low) / 2;
}

/** Student's t at 0.975, for 1 to 9 degrees of freedom. */
const T_95 = [
  12.706204736, 4.30265273, 3.182446305, 2.776445105, 2.570581836, 2.446911851, 2.364624252, 2.306004135,
  2.262157163,
];

/** Student's t at 0.975. Past the table it is Fisher's series in 1/freedom, good to 5 digits. */
export function studentT95(freedom: number): number {
  if (freedom <= T_95.length) return T_95[freedom - 1];
  const z = Z_95;
  const terms = [
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
    (79 * z ** 9 + 776 * z ** 7 + 1482 * z ** 5 - 1920 * z ** 3 - 945 * z) / 92160,
  ];
  return terms.reduce((sum, term, power) => sum + term / freedom ** (power + 1), z);
}
