import { unknownName } from "@oddsmith/engine/common";
import { outline } from "../report/outline.ts";
import type { Part } from "../report/parts.ts";
import type { Report } from "../report/report.ts";
import { tuningOutline } from "../report/tuning-outline.ts";
import type { Tuning } from "../tuning/tuning.ts";
import { renderCsv, tuningCsv } from "./csv.ts";
import { jsonOf, renderJson } from "./json.ts";
import { renderMarkdown } from "./markdown.ts";
import type { Paint } from "./paint.ts";

export type Format = "table" | "json" | "csv" | "markdown" | "html";

const FORMATS: Format[] = ["table", "json", "csv", "markdown", "html"];

export function parseFormat(text: string): Format {
  const format = FORMATS.find((known) => known === text);
  if (format === undefined) throw unknownName("format", text, FORMATS);
  return format;
}

const FORMAT_OF_EXTENSION: Record<string, Format> = {
  html: "html",
  htm: "html",
  md: "markdown",
  csv: "csv",
  json: "json",
};

export function formatOfFile(name: string): Format | undefined {
  return FORMAT_OF_EXTENSION[/\.(html?|md|csv|json)$/i.exec(name)?.[1].toLowerCase() ?? ""];
}

const plain: Paint = (_style, text) => text;

/** Draws parts in one of the formats for people. */
export async function renderParts(
  parts: readonly Part[],
  format: Exclude<Format, "json" | "csv">,
  paint = plain,
): Promise<string> {
  // The chart libraries take longer to load than most runs take to play.
  if (format === "html") return (await import("./html.ts")).renderHtml(parts);
  return format === "markdown"
    ? renderMarkdown(parts)
    : (await import("./table.ts")).renderTable(parts, paint);
}

/** A page has room for the details, and a solution has few, so those two always show them. */
export async function renderReport(
  report: Report,
  format: Format,
  { paint, details = false }: { paint?: Paint; details?: boolean } = {},
): Promise<string> {
  if (format === "json") return renderJson(report);
  return format === "csv"
    ? renderCsv(report)
    : renderParts(outline(report, details || format === "html" || report.seeds.length === 0), format, paint);
}

export async function renderTuning(tuning: Tuning, format: Format, paint?: Paint): Promise<string> {
  if (format === "json") return jsonOf(tuning);
  return format === "csv" ? tuningCsv(tuning) : renderParts(tuningOutline(tuning), format, paint);
}
