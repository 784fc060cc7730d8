// A grid of hands that go all-in or fold, with what each gains.

import type { HandChoices, Notice, PerHand, PushFoldSpot } from '../../engine/index.js';
import { rangeWords } from '../../locales/ranges.js';
import { withModelNote } from '../bounties.js';
import { type Context, inputsFor } from '../context.js';
import { readOption } from '../inputs.js';
import { sentences } from '../sentences.js';
import { lazyTable } from '../table.js';
import { postingSentences } from './posting.js';
import { type Fact, type GridCell, HANDS, legendOf, marksOf, type RangeView } from './view.js';

export type Measure = 'prizes' | 'chips';

export const isChipEv = ({ attributes }: Context) =>
  ![undefined, 'false'].includes(attributes['chip-ev']);

export const measureIn = (context: Context): Measure =>
  isChipEv(context) ? 'chips' : readOption(context.attributes, 'by', ['prizes', 'chips']);

/** The engine refuses by name whatever is missing. */
export function pushFoldSpotIn(context: Context): PushFoldSpot {
  const { values } = context;
  const { smallBlind, bigBlind, ante, bigBlindAnte } = values;
  const blinds = { smallBlind, bigBlind, ante, bigBlindAnte };
  return { ...inputsFor(values, 'tournament'), ...blinds, chipEv: isChipEv(context) };
}

export function postingOf(context: Context): string {
  const { language, values } = context;
  const words = rangeWords[language];
  const hasBlinds = Boolean(values.bigBlind);
  return sentences(
    context,
    !hasBlinds && words.noBlinds,
    ...postingSentences(context, values),
    // A spot may give its blinds both ways, for other elements. Then nothing is missing.
    !hasBlinds && (values.bets || values.deadMoney) && words.betsUnused,
    withModelNote(context) && (isChipEv(context) ? words.chipsAlone : withModelNote(context)),
  );
}

export const gainText = ({ format }: Context, gain: number, by: Measure, isChange = true) =>
  format.gain(gain, by === 'chips' ? 'chips' : 'prize', { isChange });

/** To whole percentages: what is left of a hand that the solver has all but dropped is noise. */
export function toWholePercent({ icm }: Context, frequencies: PerHand): PerHand {
  const rounded = (value = 0) =>
    Number.isInteger(value) ? value : icm.round({ value, digits: 2 }).value;
  return Object.fromEntries(HANDS.map((hand) => [hand, rounded(frequencies[hand])]));
}

export const rangeText = (context: Context, frequencies: PerHand) =>
  context.icm.formatRange({ frequencies: toWholePercent(context, frequencies) }).text;

export interface Choices
  extends Pick<HandChoices, 'frequencies' | 'gains' | 'chipGains' | 'bountyGains'> {
  title: string;
  note: string;
  /** What going all-in is called here. */
  action: string;
  sizes: Fact[];
  isChipsOnly(hand: string): boolean;
  /** A rule of thumb to lay over the grid. */
  rule?: PerHand;
  notices?: Notice[];
}

export function choicesView(context: Context, choices: Choices): RangeView {
  const { icm, format, language } = context;
  const words = rangeWords[language];
  const { frequencies, action, rule } = choices;
  const measures: Measure[] = isChipEv(context) ? ['chips'] : ['prizes', 'chips'];

  const cells = HANDS.map((hand) => {
    const weight = frequencies[hand] ?? 0;
    const marks = marksOf(weight);
    const whole = weight > 0 ? action : words.actions.fold;
    let state = marks[0] === 'part' ? `${action} ${format.chance(weight, { digits: 0 })}` : whole;
    if (choices.isChipsOnly(hand)) {
      marks.push('chips-only');
      state = words.chipsOnly;
    }
    if (rule?.[hand]) {
      marks.push('ruled');
      state += ` / ${format.sentence(words.pair, { name: words.rule.name, value: action })}`;
    }
    return { hand, weight, marks, state };
  });

  const factsOf = (hand: string) =>
    measures.map((measure) => {
      const gain = (measure === 'chips' ? choices.chipGains : choices.gains)[hand] ?? 0;
      return { name: words.gain[measure], value: gainText(context, gain, measure) };
    });

  const head = [words.hand, words.play, ...measures.map((measure) => words.gain[measure])];
  const rowOf = ({ hand, state }: GridCell) => [
    hand,
    state,
    ...factsOf(hand).map(({ value }) => value),
  ];
  return {
    cells,
    choices,
    factsOf,
    sizes: choices.sizes,
    text: icm.formatRange({ frequencies }).text,
    legend: legendOf(cells, {
      full: action,
      part: words.partly,
      'chips-only': words.chipsOnly,
      ruled: words.rule.name,
    }),
    numbers: {
      ...lazyTable(choices.title, head, cells, rowOf),
      note: sentences(context, words.gainNote, choices.note),
      notices: choices.notices,
    },
  };
}
