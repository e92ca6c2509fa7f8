// Parsers for what people type. Each returns undefined for a line that is no answer.

/** Matches in any case. */
export function oneOf<Answer>(words: Record<string, Answer>): (line: string) => Answer | undefined {
  const answers = new Map(Object.entries(words));
  return (line) => answers.get(line.toLowerCase());
}

export const yesOrNo: (line: string) => boolean | undefined = oneOf({
  y: true,
  yes: true,
  n: false,
  no: false,
});

/** Plain digits, or with commas between thousands. Both bounds are included. */
export function wholeNumber(min: number, max: number): (line: string) => number | undefined {
  return (line) => {
    const value = /^(\d+|[1-9]\d{0,2}(,\d{3})+)$/.test(line) ? Number(line.replaceAll(",", "")) : Number.NaN;
    return value >= min && value <= max ? value : undefined;
  };
}
