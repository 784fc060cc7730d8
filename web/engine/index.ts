import '../locales/engine-problems.js';

export { describeProblem } from '../locales/problems.js';
export type { Details, Language } from '../locales/types.js';
export { type DecodedText, decodeText } from './decode.js';
export { IcmError, type Notice } from './errors.js';
export type {
  ErrorCode,
  FigureName,
  MistakeName,
  NoticeCode,
  StepName,
} from './generated/vocabulary.js';
export { type Icm, loadIcm } from './load.js';
export type {
  HandEquityResult,
  Matchup,
  OutsResult,
  ParsedRange,
  PlayerEquity,
  PlayerOuts,
  RangeSummary,
} from './methods/cards.js';
export type {
  BetDecisionInput,
  BetDecisionResult,
  BetOutcome,
  BetVerdict,
  Blinds,
  BubbleBand,
  BubbleFactorsResult,
  CallBranch,
  CallDecisionResult,
  CallDifferences,
  CallOutcome,
  CallPrice,
  CallVerdict,
  CompareResult,
  DealInput,
  DealResult,
  ExpectedValueResult,
  FoldsNeeded,
  HandInput,
  HandOutcomes,
  HeadWorth,
  OutsProbabilityInput,
  OutsProbabilityResult,
  PotOddsInput,
  PotOddsResult,
  RequiredEquityInput,
  RequiredEquityResult,
  Scenario,
  ScenarioResult,
  WeightedValue,
} from './methods/decisions.js';
export type {
  Drill,
  DrillKey,
  DrillLevel,
  DrillSkill,
  DrillStage,
  FigureDrill,
  PushFoldDrill,
} from './methods/drills.js';
export type {
  CombinedFigure,
  CurvePoint,
  EquityTable,
  Figure,
  Marking,
  Mistake,
  Operand,
  Operator,
  Quantity,
  Question,
  Quiz,
  StackCurve,
  Step,
  Unit,
} from './methods/figures.js';
export type {
  HandAction,
  ParsedHands,
  PlayedHand,
  SkippedHand,
  TournamentSummary,
} from './methods/history.js';
export type { AdjustDealInput, AdjustedDeal } from './methods/prizes.js';
export type {
  ActionToReview,
  FacedBets,
  FieldChange,
  Grade,
  HandToReview,
  OtherTables,
  Play,
  PlayMistakeKind,
  PlayMistakeTally,
  ReplayedHand,
  ReplayInput,
  Review,
  ReviewedDecision,
  ReviewedResult,
  ReviewedShowdown,
  ReviewInput,
  TimelinePoint,
  UnjudgedCode,
  UnjudgedHand,
  UnjudgedSpot,
} from './methods/review.js';
export type {
  BestReply,
  CallRangeInput,
  HandChoices,
  PerHand,
  PushFoldDecision,
  PushFoldInput,
  PushFoldLock,
  PushFoldResult,
  PushFoldSpot,
  RangeInput,
  ReshoveRangeInput,
  ReshoveResult,
  ShoveRangeInput,
} from './methods/solver.js';
export type { ParsedNumber, ParsedOutcomes, ParsedPayouts, ParsedStacks } from './methods/text.js';
export type { Equities, EquityResult, Numbers, Spot, Tournament } from './methods/tournament.js';
export type {
  GradedPlay,
  GradedRange,
  RandomSpot,
  SpotFormat,
  SpotKind,
  SpotWish,
} from './methods/trainer.js';
export type { AsyncOptions, Progress } from './runner.js';
