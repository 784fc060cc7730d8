// The elements about cards. Each part has its live twin's words and box, and so its height.

import { cardWords } from '../../locales/cards.js';
import { DECK, type Holding, slotsShown } from '../cards/holding.js';
import {
  awaitsHands,
  checkPicker,
  equityModel,
  outsModel,
  shownCards,
  type TableCards,
} from '../cards/models.js';
import type { Context } from '../context.js';
import type { Fallback, FallbackMaker } from './maker.js';
import { type Content, part } from './markup.js';
import { note, notices, room, title } from './parts.js';

const cardInputs = ['hands', 'board', 'deadCards'] as const;

const written = (holding: Holding) => [holding].flat().join(' ');

/** A picker's caption, its slots and its text box, which wrap as they will in the picker. */
function pickerRoom(hasLabel: boolean, slots: number): Content {
  return part(
    'div',
    `display:flex;flex-wrap:wrap;gap:4px${hasLabel ? ';padding-top:1.2em' : ''}`,
    ...Array.from({ length: slots }, () => part('span', 'width:44px;height:54px')),
    part('span', 'flex:60px;height:44px'),
  );
}

/** The room of one input's pickers. With `canAdd`, a button that adds a hand follows them. */
export function cardFieldRoom(input: string, { icm, spot }: Context, canAdd: boolean): Content {
  if (input === 'board' || input === 'deadCards') {
    const slots = slotsShown(input === 'board' ? 5 : DECK, icm.parseCards(spot[input] ?? '').cards);
    return part('div', 'padding-bottom:.3em', pickerRoom(true, slots));
  }
  const hands = Math.max(2, spot.hands?.length ?? 0);
  return room(`calc(${hands}*(1.5em + 54px) + ${canAdd ? 44 : 0}px)`);
}

const LINE = 'display:flex;gap:.6em;align-items:center';

/** A name, and the cards or the range beside it. */
function line(name: string, holding: Holding, style = '', after?: Content): Content {
  const size =
    typeof holding === 'string' ? 'overflow-wrap:anywhere' : 'line-height:calc(1.33em + 2px)';
  return part(
    'div',
    `${style}${LINE}`,
    part('span', 'flex:none;max-width:40%;font-size:.85em', name),
    ' ',
    part('span', `font-weight:600;${size}`, written(holding)),
    ' ',
    after,
  );
}

const onTable = (cards: TableCards, { words }: Context) =>
  (['board', 'deadCards'] as const)
    .filter((input) => cards[input].length > 0)
    .map((input) => line(words.inputs[input], cards[input], 'margin-bottom:.3em;'));

const item = (...content: Content[]) =>
  part('div', 'padding:.5em 0;border-bottom:1px solid #8885', ...content);

/** From 44em on, the pickers stand beside the results. */
const besidePickers = (context: Context, results: Content[]) =>
  part(
    'div',
    'display:flex;flex-wrap:wrap;gap:.8em 2em',
    part('div', 'flex:1 1 22em', ...cardInputs.map((input) => cardFieldRoom(input, context, true))),
    part('div', 'flex:99 1 20em;min-width:0', ...results),
  );

async function handEquity(context: Context): Promise<Fallback> {
  if (awaitsHands(context)) {
    return {
      content: [besidePickers(context, notices([cardWords[context.language].equity.incomplete]))],
    };
  }
  const model = await equityModel(context);
  const { format, language, attributes } = context;
  const words = cardWords[language].equity;
  const players = model.players.map(({ name, holding, win, tie, equity, error }) => {
    const chances = [`${words.win} ${format.chance(win)}`, `${words.tie} ${format.chance(tie)}`];
    const share = part('b', 'flex:none;margin-left:auto;font-size:1.3em', format.chance(equity));
    const width = `width:${(equity * 100).toFixed(1)}%`;
    return item(
      line(name, holding, '', share),
      part('div', `${width};height:.6em;margin:.3em 0 .2em;border-radius:.3em;background:#0d9488`),
      part(
        'div',
        'display:flex;flex-wrap:wrap;gap:0 1em;font-size:.85em',
        ...[...chances, error].flatMap((text) => (text ? [part('span', '', text), ' '] : [])),
      ),
    );
  });
  const { numbers } = model;
  const results = [
    title(numbers.title),
    ...onTable(model, context),
    ...players,
    note(numbers.note),
  ];
  const content = attributes.editable === undefined ? results : [besidePickers(context, results)];
  return { content, notices: numbers.notices };
}

const UPRIGHT =
  'box-sizing:border-box;width:1.65em;height:2.25em;border:1px solid #8885;border-radius:.24em;font-size:1.1em;line-height:2.2;letter-spacing:-.04em;text-align:center';

function outsRow(cards: string[]): Content {
  const faces = cards.flatMap((card) => [part('span', UPRIGHT, card), ' ']);
  const row = 'display:flex;flex-wrap:wrap;gap:.25em;margin-top:.3em;font-size:.92em';
  return cards.length > 0 ? part('div', row, ...faces) : undefined;
}

async function outs(context: Context): Promise<Fallback> {
  const model = await outsModel(context);
  const players = model.players.map(({ name, holding, groups }) =>
    item(
      line(name, holding),
      ...groups.flatMap(({ text, cards }) => [
        part('div', 'margin-top:.3em;font-size:.92em', text),
        outsRow(cards),
      ]),
    ),
  );
  const { numbers } = model;
  return {
    content: [title(numbers.title), ...onTable(model, context), ...players, note(numbers.note)],
  };
}

export const cardFallbacks: Record<string, FallbackMaker> = {
  'icm-hand-equity': handEquity,
  'icm-outs': outs,
  'icm-card-picker'(context) {
    checkPicker(context);
    const { label, value = '', count } = context.attributes;
    const most = Number(count) >= 1 ? Math.floor(Number(count)) : 2;
    return {
      content: [pickerRoom(Boolean(label), slotsShown(most, context.icm.parseCards(value).cards))],
    };
  },
  'icm-cards'(context, { text }) {
    const cards = shownCards(context, text).holdings.map(written).join(' vs ');
    const style =
      context.attributes.row === undefined ? '' : 'display:block;margin:1em 0;line-height:2.5';
    return { content: [], words: text ? undefined : part('span', style, cards) };
  },
};
