// Small general functions on text, numbers and lists, which know nothing of games.

export { decodeText } from "./decode.ts";
export { causeOf } from "./file-errors.ts";
export {
  ascending,
  cached,
  evenlySpaced,
  evenlySpacedPlaces,
  groupBy,
  LruCache,
  sortedByName,
  strided,
} from "./lists.ts";
export {
  commonDivisor,
  decimalText,
  denominatorOf,
  lcm,
  parseRatio,
  type Ratio,
  ratio,
  ratioText,
  ratioValue,
} from "./ratio.ts";
export { readAccuracy, readShare, readWhole } from "./read-number.ts";
export { characterCount, counted, grouped, listed, printable, show, withoutUnprintable } from "./text.ts";
export { unknownName } from "./unknown-name.ts";
