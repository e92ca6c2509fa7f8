// A strategy for Never Over 50: oddsmith simulate never-over-50 -s examples/stop-at.ts:38..42
import type { NeverOver50Strategy } from "oddsmith";

export default (({ score }, { value }) =>
  score >= value ? "stop" : "continue") satisfies NeverOver50Strategy;
