// What the card elements show.

import {
  type HandEquityResult,
  type Icm,
  IcmError,
  type Matchup,
  type PlayerEquity,
  type Progress,
} from '../../engine/index.js';
import { cardWords } from '../../locales/cards.js';
import type { Context } from '../context.js';
import { missing, optionalAmount, reading, readOption, splitHands } from '../inputs.js';
import { key, type TableModel, tableOf } from '../table.js';
import { type Holding, holdingOf } from './holding.js';

const cardsOf = (icm: Icm, text: string | undefined, field: string) =>
  reading(field, () => icm.parseCards(text ?? '')).cards;

/** The index of the hand that the `hand` attribute counts from 1. */
function chosenHand({ icm, attributes, spot }: Context): number | undefined {
  const value = optionalAmount(icm, attributes, 'hand');
  if (value === undefined) return undefined;
  const most = (spot.hands ?? missing('hands')).length;
  if (Number.isInteger(value) && value >= 1 && value <= most) return value - 1;
  throw new IcmError({ code: 'out-of-range', field: 'hand', details: { value, least: 1, most } });
}

/** Beside a tournament the first hand is the hero's, whatever the hero's seat. */
function handName({ spot, names, format, language }: Context, hand: number): string {
  const seat = spot.hands?.length === 2 ? [spot.hero, spot.villain][hand] : undefined;
  if (spot.stacks && seat !== undefined) return format.name(seat);
  const given = spot.stacks ? undefined : names[hand];
  return given || format.sentence(cardWords[language].hand, { hand: hand + 1 });
}

function matchupIn({ spot }: Context): Matchup {
  return { hands: spot.hands ?? missing('hands'), board: spot.board, deadCards: spot.deadCards };
}

export interface TableCards {
  board: string[];
  deadCards: string[];
}

const tableCards = ({ icm, spot }: Context): TableCards => ({
  board: cardsOf(icm, spot.board, 'board'),
  deadCards: cardsOf(icm, spot.deadCards, 'deadCards'),
});

/** For `<icm-cards>`: one group of cards, or several hands that face each other. */
export function shownCards(context: Context, content = ''): { holdings: Holding[] } {
  const { icm, attributes, spot } = context;
  const held = (hands: readonly string[]) => ({
    holdings: hands.map((hand) => holdingOf(icm, hand)),
  });
  const hand = chosenHand(context);
  if (hand !== undefined) return held(spot.hands?.slice(hand, hand + 1) ?? []);
  const written = (attributes.cards ?? content).trim();
  if (attributes.of !== undefined || (attributes.board && !written)) {
    const of = readOption(attributes, 'of', ['board', 'dead-cards', 'hands']);
    if (of === 'hands') return held(spot.hands ?? missing('hands'));
    return { holdings: [tableCards(context)[of === 'board' ? 'board' : 'deadCards']] };
  }
  const text = written || missing('cards');
  const isMatchup = /[|｜対]|\bvs\b/i.test(text);
  return isMatchup ? held(splitHands(text)) : { holdings: [cardsOf(icm, text, 'cards')] };
}

export interface EquityModel extends TableCards {
  players: (PlayerEquity & { name: string; holding: Holding; error?: string })[];
  /** What goes before an equity that is a first estimate; otherwise empty. */
  about: string;
  numbers: TableModel;
}

/** `report` gets a first estimate, while the work goes on. */
export async function equityModel(
  context: Context,
  signal = context.signal,
  report?: (fraction: number, estimate?: EquityModel) => void,
): Promise<EquityModel> {
  const onProgress = ({ fraction, partial }: Progress<HandEquityResult>) =>
    report?.(fraction, partial && fraction < 1 ? modelOf(context, partial, true) : undefined);
  const options = { signal, onProgress: report && onProgress };
  return modelOf(context, await context.run('handEquity', matchupIn(context), options), false);
}

function modelOf(
  context: Context,
  result: HandEquityResult,
  isFirstEstimate: boolean,
): EquityModel {
  const { icm, format, language } = context;
  const words = cardWords[language].equity;
  const matchup = matchupIn(context);
  const errorText = (error: number) =>
    format.sentence(words.standardError, { error: format.number(error * 100, { digits: 3 }) });
  const players = result.players.map((player, hand) => ({
    ...player,
    name: handName(context, hand),
    holding: holdingOf(icm, matchup.hands[hand] ?? ''),
    error: player.standardError === undefined ? undefined : errorText(player.standardError),
  }));
  const hasRanges = players.some(({ holding }) => typeof holding === 'string');
  const exactly = hasRanges ? words.exactRanges : words.exact;
  const roughly = isFirstEstimate ? words.firstEstimate : words.sampled;
  const rows = players.map((player, hand) => [
    { text: player.name, detail: matchup.hands[hand] },
    format.chance(player.win),
    format.chance(player.tie),
    key(format.chance(player.equity), player.error),
  ]);
  const head = [context.words.inputs.hands, words.win, words.tie, words.equity];
  return {
    ...tableCards(context),
    players,
    about: isFirstEstimate ? words.about : '',
    numbers: {
      ...tableOf(words.title, head, rows),
      note: format.sentence(result.exact ? exactly : roughly, { boards: result.boards }),
      notices: result.notices,
    },
  };
}

export interface OutsModel extends TableCards {
  players: { name: string; holding: Holding; groups: { text: string; cards: string[] }[] }[];
  numbers: TableModel;
}

export async function outsModel(context: Context): Promise<OutsModel> {
  const { icm, format, language, spot } = context;
  const words = cardWords[language].outs;
  const matchup = { ...matchupIn(context), board: spot.board ?? missing('board') };
  const { players: found, unseen } = await context.run('outs', matchup);
  const chosen = chosenHand(context) ?? (spot.stacks ? undefined : spot.player);
  const group = (sentence: string, cards: string[]) => ({
    text: format.sentence(sentence, { cards: cards.length, unseen }),
    cards,
  });
  const players = found.map(({ ahead, outs, ties }, hand) => {
    const groups = [group(ahead ? words.keeps : words.wins, outs)];
    if (ties.length > 0) groups.push(group(words.ties, ties));
    const isDrawn = chosen === undefined ? !ahead : hand === chosen;
    return {
      name: handName(context, hand),
      holding: holdingOf(icm, matchup.hands[hand] ?? ''),
      groups: isDrawn ? groups : groups.map(({ text }) => ({ text, cards: [] })),
    };
  });
  const rows = players.flatMap(({ name, groups }, hand) =>
    groups.map(({ text, cards }) => [
      { text: name, detail: matchup.hands[hand] },
      text,
      cards.join(' '),
    ]),
  );
  const head = [context.words.inputs.hands, words.title, words.cards];
  return {
    ...tableCards(context),
    players,
    numbers: { ...tableOf(words.title, head, rows), note: words.note },
  };
}

/** Throws an IcmError if a picker's attributes are not cards. */
export function checkPicker({ icm, attributes }: Context): void {
  for (const name of ['used', 'value']) cardsOf(icm, attributes[name], name);
}

/** A calculator may start empty, which is no error. */
export const awaitsHands = ({ attributes, spot }: Context) =>
  attributes.editable !== undefined && (spot.hands ?? ['']).includes('');
