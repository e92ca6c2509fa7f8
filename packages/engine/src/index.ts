// What the other packages use to run a game. See author.ts for writing one.

export { absorbInto } from "./absorb.ts";
export {
  type ActionPart,
  actionParts,
  actionPicker,
  actionText,
  countActions,
  isLegal,
  isRange,
  isRecord,
  onlyAction,
  ownAction,
  parseAction,
  placeOf,
} from "./actions.ts";
export { distinctActions } from "./any-action.ts";
export { isBurnt } from "./burnt-cards.ts";
export {
  type Chance,
  type Choices,
  type Draw,
  type DrawSource,
  isDraw,
  type Pairs,
  totalWeight,
  weightsOf,
} from "./chance.ts";
export { probe, randomPlayer } from "./checks/probe.ts";
export { assertGame, assertStrategy } from "./checks/shape.ts";
export { checkTwins } from "./checks/twins.ts";
export { type Dealer, PickingDealer, type QuickDealer } from "./dealer.ts";
export { afterDealing, afterShuffling, cardsGone, countsLeft, type Deck } from "./decks.ts";
export { type ErrorCode, isTooLarge, messageOf, OddsmithError } from "./errors.ts";
export { type Column, GainSheet, WINNERS } from "./gains.ts";
export type {
  AnyGame,
  By,
  GivenGame,
  Objective,
  Result,
  Rules,
  RuleValue,
  SeatedStep,
  Step,
} from "./game.ts";
export type { BuiltInGame, Clock, Hooks, Outlook, OwnKernel, Scorer } from "./hooks.ts";
export { type HelperJob, type Host, type LoadedFile, onceEach, plainHost } from "./host.ts";
export { imagine } from "./imagine.ts";
export type { Director, ImaginedGame } from "./imagined-game.ts";
export { Keyed } from "./keyed.ts";
export { LIMITS } from "./limits.ts";
export {
  type Definition,
  type ExactContext,
  hasMemory,
  hasSearch,
  hasUserCode,
  isOpenGame,
  type Match,
  type Model,
  modelOf,
  type Player,
  seated,
  seatsOf,
  sourceOf,
} from "./model.ts";
export { combinations, type Multiset, poolOutcomes } from "./multisets.ts";
export { looksLikeNotation, parseNotation } from "./notation/parse.ts";
export { type Lacks, lacksOf, resolveObjective } from "./objective.ts";
export { type Cell, compareGroups, type ObservationSheet, tooManyGroups } from "./observations.ts";
export { type Branch, EVERY_WAY, Odometer } from "./odometer.ts";
export { drawnAs, drawnAt, mostOutcomes, type Outcomes, outcomesOf } from "./outcomes.ts";
export { copyData, dataWords, hashData, isKeyed, isPlainObject, sameData, sameValues } from "./plain-data.ts";
export { type AnyStrategy, botPlayer, createPlayer, lineUpOf, needsValue, strategiesOf } from "./player.ts";
export { cutOff, neverEnds, Playthrough } from "./playthrough.ts";
export type {
  AnyFunction,
  CodeReader,
  ResumableCode,
  Scope,
  Site,
  Variable,
} from "./procedure/code-reader.ts";
export { DirectGame } from "./procedure/direct.ts";
export { HelperWays } from "./procedure/helper-ways.ts";
export { type ShowingStep, shownTo } from "./procedure/machine.ts";
export { procedureOf } from "./procedure/procedure.ts";
export { isFromPile } from "./procedure/script.ts";
export { Random } from "./random.ts";
export { rollOut } from "./rollout.ts";
export {
  hashesOf,
  isPolicyFile,
  playersOf,
  type Row,
  rowKey,
  rowOf,
  rowsOfSeating,
  seatingKey,
  setupKey,
  splitStrategy,
  type UserFile,
} from "./row.ts";
export {
  checkNumber,
  type FullRuleSpec,
  resolveRules,
  ruleSpecs,
  rulesText,
} from "./rules.ts";
export {
  countWinners,
  hasWon,
  type SharedResult,
  shareOfWin,
  winShareOf,
} from "./seats.ts";
export { resolveSeed } from "./seed.ts";
export { dataText, mixText, seenText } from "./sighting-text.ts";
export { ALL_SEATS, type Seen, type Sighting, sightingsIn, type Telling, withSighting } from "./sightings.ts";
export { type Drawer, type Snapshot, Stepper } from "./stepper.ts";
export type { Onlooker, Piece, Table } from "./table.ts";
export { Kernel } from "./wasm.ts";
export {
  finish,
  finishInTurns,
  type OnSolving,
  Pace,
  throwIfAborted,
  type Work,
} from "./work.ts";
