// The inputs of an editable spot, laid out as its fields will be.

import type { Context } from '../context.js';
import { draftOf, editableInputs, isList, isNumber, needsWideBoxes } from '../draft.js';
import { type InputName, kindOf } from '../inputs.js';
import { cardFieldRoom } from './cards.js';
import type { Fallback, WrittenElement } from './maker.js';
import { type Content, part } from './markup.js';
import { room } from './parts.js';

const WIDE = 'grid-column:1/-1';
const FIELD_HEIGHT = 'calc(1.2em + 44px)';

const grid = (columns: string) =>
  `display:grid;grid-template-columns:repeat(${columns});gap:.3em .45em`;

const captioned = (style: string, caption: string, text = '') =>
  part('div', style, part('small', 'display:block', caption), ' ', text);

function list(input: InputName, context: Context): Content {
  const { format, words } = context;
  const { texts, inBoxes } = draftOf(input, context);
  const captionOf = (box: number) => (input === 'payouts' ? format.place(box) : format.name(box));
  const boxes = inBoxes
    ? part(
        'div',
        `${grid(`auto-fit,minmax(${needsWideBoxes(texts) ? 5.6 : 4.2}em,1fr)`)};grid-auto-rows:${FIELD_HEIGHT}`,
        ...texts.map((text, box) => captioned('', captionOf(box), text)),
      )
    : part('div', 'height:calc(5.5em + 2px);overflow:auto', texts[0]);
  const heading = part('div', 'line-height:44px;font-weight:700', words.inputs[input]);
  return part('div', WIDE, heading, boxes);
}

function single(input: InputName, context: Context): Content {
  const kind = kindOf(input);
  const isNarrow = isNumber(input) || kind === 'Seat';
  const caption = context.words.inputs[input] + (kind === 'Chance' ? ' (%)' : '');
  const [text] = draftOf(input, context).texts;
  if (kind === 'Hands' || kind === 'Cards') {
    const { hero, villain } = context.values;
    const pickers = cardFieldRoom(input, context, hero === undefined || villain === undefined);
    const layers = [
      captioned('grid-area:1/1', caption, text),
      part('div', 'grid-area:1/1', pickers),
    ];
    return part('div', `${WIDE};display:grid`, ...layers);
  }
  const size = kind === 'Range' ? '46px' : `${FIELD_HEIGHT};margin-top:.3em`;
  return captioned(`height:${size}${isNarrow ? '' : `;${WIDE}`}`, caption, text);
}

export function spot(context: Context, { own }: WrittenElement): Fallback {
  const fields = editableInputs(own).map((input) =>
    (isList(input) ? list : single)(input, context),
  );
  if (fields.length === 0) return { content: [] };
  const editor = part(
    'div',
    'padding:.3em .7em;border:1px solid #8885;border-radius:.5em',
    part('div', grid('auto-fill,minmax(7.5em,1fr)'), ...fields),
    room('44px'),
  );
  return { content: [editor], margin: '0 0 1em' };
}
