import { compare, type Figure, interleave, type Plan, spreadOf } from "../figures.ts";
import { CLI, execute } from "../product.ts";

/** These make every start of Node slower, which would flatter the ratios. */
const { NODE_EXTRA_CA_CERTS: _certificates, NODE_OPTIONS: _options, ...env } = process.env;

const milliseconds =
  (...args: string[]) =>
  (): number =>
    1000 * execute(process.execPath, args, { env }).seconds;

export function startUp({ rounds }: Plan): Figure[] {
  const [section, unit] = ["start-up", "ms"];
  const [bare, help, million] = interleave(6 * rounds, [
    milliseconds("-e", "0"),
    milliseconds(CLI, "--help"),
    milliseconds(CLI, "simulate", "never-over-50", "-s", "stop-at:40"),
  ]);
  const [sweep] = interleave(rounds, [
    milliseconds(
      CLI,
      "simulate",
      "never-over-50",
      "-s",
      "stop-at:1..50",
      "--rule",
      "max=41..60",
      "-n",
      "1000",
    ),
  ]);
  return [
    { section, name: "--help", unit, ...compare(help, "node -e 0", bare), target: { atMost: 2 } },
    {
      section,
      name: "a million games of stop-at:40",
      unit,
      ...compare(million, "node -e 0", bare),
      target: { atMost: 4 },
    },
    { section, name: "1,000 rows of 1,000 games", unit, ours: spreadOf(sweep) },
  ];
}
