export type Style = "bold" | "dim" | "green" | "yellow" | "red" | "cyan" | "magenta" | "blue";

/** Styles text for the terminal, or leaves it as it is. */
export type Paint = (style: Style, text: string) => string;
