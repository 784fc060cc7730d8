// A worksheet in words: what was known, what each choice was worth, and what happened.
import type { Grade, ReviewedDecision, ReviewedResult } from '../../engine/index.js';
import { fill } from '../../locales/fill.js';
import { reviewWords } from '../../locales/review.js';
import { worksheetWords } from '../../locales/worksheet.js';
import { holdingOf } from '../cards/holding.js';
import type { Context } from '../context.js';
import type { Style } from '../format.js';
import { openerIn, seatsListed } from '../seats/picture.js';
import { sentences } from '../sentences.js';
import { key, type TableModel, tableOf } from '../table.js';
import { positionOf } from './hands.js';
import { playName, USUAL_MAX_BIG_BLINDS, whyOf } from './sentences.js';
import { heroCardsIn, type Worksheet } from './worksheet.js';

export interface Choice {
  name: string;
  value: string;
  isPlayed: boolean;
  isBest: boolean;
}

export interface Worth {
  choices: Choice[];
  grade: Grade;
  /** What the play cost or gained. */
  margin: string;
  why: string;
  note: string;
}

export interface Happened {
  /** Each player's cards at the showdown, and then the board. */
  cards: [label: string, cards: string[]][];
  outcome: string;
  luck: TableModel;
  lesson: string;
}

export interface WorksheetText {
  known: string;
  worth?: Worth;
  /** In place of `worth`. */
  whyNot?: string;
  happened?: Happened;
}

const PRIZES_LISTED = 6;

/** Prints the hero's values to the decimals that tell the two plays apart. */
function valuePrinter({ format }: Context, { isClose, gain, foldValue }: ReviewedDecision) {
  const digits = format.digitsOf('prize') ?? format.gainDigits(isClose ? foldValue : gain);
  return (value: number, style?: Style) =>
    format.prize(value, { digits, withUnit: true, ...style });
}

function fieldOf(context: Context): string {
  const { stacks = [], otherStacks = [], payouts = [] } = context.values;
  const words = worksheetWords[context.language].known;
  const left = stacks.length + otherStacks.length;
  const paid = Array.from(payouts).slice(0, left);
  if (paid.length === 0) return '';
  const listed = paid.slice(0, PRIZES_LISTED).map((prize) => {
    return context.format.prize(prize, { trim: Number.isInteger(prize), withUnit: true });
  });
  const prizes = listed.join(' / ');
  const places = paid.length - listed.length;
  return fill(words.field, {
    left: context.format.number(left),
    prizes: places > 0 ? fill(words.andMore, { prizes, places }) : prizes,
  });
}

function knownOf(context: Context, { hand }: Worksheet): string {
  const { format, language, values } = context;
  const words = worksheetWords[language].known;
  const allIn = seatsListed(context, 'all-in');
  const opener = openerIn(context);
  const isOpened = opener !== undefined && allIn.length === 0;
  const players = (isOpened ? [opener] : allIn).map((seat) =>
    fill(words.player, { name: format.name(seat), position: positionOf(hand, seat) }),
  );
  const facing = opener === hand.hero ? words.reraised : words.facing;
  const action = fill(isOpened ? words.raised : allIn.length > 0 ? facing : words.firstIn, {
    players: players.join(reviewWords[language].and),
    hero: positionOf(hand, hand.hero ?? 0),
    amount: format.chips(values.raiseTo ?? 0),
  });
  return sentences(context, action, fieldOf(context));
}

function worthOf(context: Context, { hand }: Worksheet, decision: ReviewedDecision): Worth {
  const { icm, format, language } = context;
  const words = worksheetWords[language].worth;
  const { played, best, gain, loss, chipGain } = decision;
  const values = { fold: decision.foldValue, 'all-in': decision.allInValue };
  const { amounts } = icm.toBigBlinds({ amounts: [Math.abs(chipGain)], bigBlind: hand.bigBlind });
  const inChips = fill(words.inChips, {
    play: playName('all-in', decision, language).toLowerCase(),
    gain: format.number(Math.sign(chipGain) * (amounts[0] ?? 0), { digits: 2, isChange: true }),
  });
  return {
    choices: (['fold', 'all-in'] as const).map((play) => ({
      name: playName(play, decision, language),
      value: valuePrinter(context, decision)(values[play]),
      isPlayed: play === played,
      isBest: play === best,
    })),
    grade: decision.grade,
    margin:
      played === best
        ? fill(words.gained, { gain: format.gain(Math.abs(gain)) })
        : fill(words.cost, { loss: format.gain(loss) }),
    why: whyOf(decision, hand, format, language),
    note: sentences(context, words.about, inChips, reviewWords[language].assumption),
  };
}

function luckTable(context: Context, decision: ReviewedDecision, result: ReviewedResult) {
  const words = worksheetWords[context.language].happened;
  const { when, value, luck } = words.head;
  const { showdown } = result;
  const worth = valuePrinter(context, decision);
  const change = (amount: number) => key(worth(amount, { isChange: true }));
  const equity = showdown && fill(words.equity, { equity: context.format.chance(showdown.equity) });
  return tableOf(
    words.table,
    [when, value, luck],
    [
      [words.chosen, worth(decision[decision.played === 'fold' ? 'foldValue' : 'allInValue']), ''],
      showdown
        ? [
            { text: words.faceUp, detail: equity ?? '' },
            worth(showdown.expected),
            change(showdown.matchupLuck),
          ]
        : undefined,
      [words.after, worth(result.value), change(showdown?.boardLuck ?? result.luck)],
    ],
  );
}

function happenedOf(context: Context, { hand, decision }: Worksheet): Happened | undefined {
  if (!decision?.result) return undefined;
  const { format, language } = context;
  const words = worksheetWords[language].happened;
  const { result, grade } = decision;
  const { outcome, opponents, stack } = result;
  const hasSuits = typeof holdingOf(context.icm, heroCardsIn(context)) !== 'string';
  const faces: [string, string | undefined][] = [
    [words.you, hasSuits ? hand.cards : ''],
    ...opponents.map((seat): [string, string?] => [format.name(seat), hand.shown?.[seat]]),
    [words.board, hand.board],
  ].map(([label = '', cards]) => [label, opponents.length > 0 ? cards : '']);
  const worth = valuePrinter(context, decision);
  const luck = worth(Math.abs(result.luck));
  const kind = luck === worth(0) ? 'even' : result.luck > 0 ? 'lucky' : 'unlucky';
  return {
    cards: faces.flatMap(([label, cards]) => (cards ? [[label, cards.match(/../g) ?? []]] : [])),
    outcome: fill(words.outcomes[stack === 0 ? 'out' : outcome], { stack: format.chips(stack) }),
    luck: luckTable(context, decision, result),
    lesson: fill(words.lessons[grade === 'fine' ? 'right' : 'wrong'][kind], { luck }),
  };
}

export function worksheetText(context: Context, sheet: Worksheet): WorksheetText {
  const { language } = context;
  const { decision, unjudged } = sheet;
  const reason =
    unjudged && fill(reviewWords[language].unjudged[unjudged], { limit: USUAL_MAX_BIG_BLINDS });
  return {
    known: knownOf(context, sheet),
    worth: decision && worthOf(context, sheet, decision),
    whyNot: reason && sentences(context, worksheetWords[language].worth.notJudged, reason),
    happened: happenedOf(context, sheet),
  };
}
