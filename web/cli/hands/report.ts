// What `icm-lab review` prints.
import {
  describeProblem,
  type Icm,
  type Language,
  type PlayedHand,
  type Review,
  type ReviewedDecision,
  type ReviewInput,
} from '../../engine/index.js';
import { cliWords } from '../../locales/cli.js';
import { fill } from '../../locales/fill.js';
import { reviewWords } from '../../locales/review.js';
import { Format } from '../../model/format.js';
import { positionOf } from '../../model/review/hands.js';
import {
  byLoss,
  commonestMistake,
  playName,
  whyNotJudged,
  whyOf,
} from '../../model/review/sentences.js';
import type { PlayedTournament } from '../../model/review/tournaments.js';
import { CONTROLS, oneLine } from '../messages.js';

export interface Fault {
  file: string;
  line?: number;
  code: string;
  message: string;
}

/** It has a review or an error. */
export interface TournamentReport {
  tournament: PlayedTournament;
  input: ReviewInput;
  review?: Review;
  error?: Pick<Fault, 'code' | 'message'>;
}

export interface Report {
  tournaments: TournamentReport[];
  notices: string[];
  /** Hands that were not read, and files that were not. */
  unread: Fault[];
  failures: Fault[];
  repeated: number;
}

/** More would bury the review. The JSON has them all. */
const MOST_UNREAD_LINES = 10;

function described(
  decision: ReviewedDecision,
  hands: PlayedHand[],
  format: Format,
  language: Language,
) {
  const hand = hands[decision.hand] as PlayedHand;
  const position = positionOf(hand, hand.hero ?? 0);
  const why = whyOf(decision, hand, format, language);
  return { ...decision, id: hand.id, cards: hand.cards, position, why };
}

export function asJson(icm: Icm, report: Report, language: Language, status: number): string {
  const format = new Format(icm, { language });
  const tournaments = report.tournaments.map(({ tournament, input, review, error }) => {
    const { site, id, title, hands } = tournament;
    const decisions = review?.decisions.map((each) => described(each, hands, format, language));
    const about = { site, id, title, hands: hands.length, payouts: input.payouts };
    return { ...about, error, ...review, decisions };
  });
  const json = JSON.stringify({ ok: status === 0, ...report, tournaments }, null, 2);
  // JSON escapes only the first 32 control characters, and a terminal obeys others too.
  return json.replace(CONTROLS, (control) =>
    control === '\n' ? control : `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function linesOf(each: TournamentReport, format: Format, language: Language): string[] {
  const { tournament, input, review, error } = each;
  const { hands, site, id, title } = tournament;
  const { review: words, labels } = cliWords[language];
  const heading = fill(words.heading, {
    name: [...new Set([site, id, title])].join(' ').trim(),
    hands: hands.length,
  });
  if (!review) return [heading, `${labels.error}: ${error?.message}`];

  const decisions = byLoss(review.decisions).flatMap((decision) => {
    const { cards, position, why, id } = described(decision, hands, format, language);
    const line = fill(words.decision, {
      grade: reviewWords[language].grades[decision.grade],
      loss: format.gain(decision.loss),
      number: decision.hand + 1,
      id,
      cards,
      position,
      stack: format.number(decision.bigBlinds, { digits: 1, trim: true }),
      played: playName(decision.played, decision, language),
    });
    return [line, `    ${why}`];
  });
  const unjudged = whyNotJudged(review, language, input.maxBigBlinds);
  const prizes = Array.from(input.payouts, (prize) => format.prize(prize, { trim: true }));
  return [
    heading,
    fill(words.prizes, { prizes: prizes.slice(0, 10).join(' / ') + (prizes[10] ? ' / …' : '') }),
    ...review.notices.map((notice) => `${labels.notice}: ${describeProblem(notice, language)}`),
    fill(words.total, {
      count: review.decisions.length,
      loss: format.gain(review.totalLoss),
    }),
    commonestMistake(review, format, language),
    ...(decisions.length > 0 ? ['', ...decisions] : []),
    ...(unjudged.length > 0 ? ['', fill(words.unjudged, { count: review.skipped.length })] : []),
    ...unjudged.map(({ count, sentence }) => `${String(count).padStart(6)}  ${sentence}`),
  ];
}

export function asText(icm: Icm, report: Report, language: Language): string {
  const format = new Format(icm, { language });
  const { review: words, labels } = cliWords[language];
  const { assumption, forStudy } = reviewWords[language];
  const { tournaments, notices, unread, repeated } = report;
  const reading = [
    ...notices.map((notice) => `${labels.notice}: ${notice}`),
    ...(repeated > 0 ? [fill(words.repeated, { count: repeated })] : []),
    ...(unread.length > 0 ? [fill(words.unread, { count: unread.length })] : []),
    ...unread.slice(0, MOST_UNREAD_LINES).map(({ message }) => `    ${message}`),
    ...(unread.length > MOST_UNREAD_LINES ? [`    ${words.moreUnread}`] : []),
  ];
  const closing = tournaments.some(({ review }) => review) ? [assumption, forStudy] : [];
  return [...tournaments.map((each) => linesOf(each, format, language)), reading, closing]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(oneLine).join('\n'))
    .join('\n\n');
}
