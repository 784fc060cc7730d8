// A pasted hand history, which sets the whole table and opens the hero's decision.

import { html } from 'lit';
import { attributes } from '../../elements/base/attributes.js';
import {
  IcmError,
  type ParsedHands,
  type PlayedHand,
  type ReplayedHand,
} from '../../engine/index.js';
import { handFields, withHand } from '../../model/review/hand-spot.js';
import { describeFailure } from '../../model/review/tournaments.js';
import { sentences } from '../../model/sentences.js';
import { shown, writtenList } from '../../model/spot/numbers.js';
import { othersIn } from '../../model/spot/others.js';
import { closeDialog } from '../controls/dialog.js';
import type { Editor } from '../controls/editor.js';
import { takeHistories } from '../review/take.js';
import type { Preview } from './paste-preview.js';

/** Every format has such a heading and seats. Other text need not wait for the reader to load. */
export const mayBeHand = (text: string) => /Hand|Game/.test(text) && /^ *Seat \d/m.test(text);

async function previewOf(
  editor: Editor,
  hand: PlayedHand,
  { hands }: ParsedHands,
  text: string,
): Promise<Preview> {
  const { app, icm, fields } = editor;
  const { paste: words } = editor.words.review;
  const replayed = await icm.replayHands({ hands: [hand], others: 0 });
  const { faced } = replayed.hands[0] as ReplayedHand;
  const { gap } = faced;
  const reviewAll = () => {
    closeDialog();
    void takeHistories(app, text);
  };
  const table = { ...handFields(hand, faced), bounties: writtenList(hand.bounties) };
  const unit = fields['prize-unit'];
  const ofHeads = unit && hand.bounties.some(Boolean) && editor.words.knockouts.pastedIn(unit);
  const several = html`
    <p class="hint">
      ${words.first(hands.length)} <button class="plain" @click=${reviewAll}>${words.reviewAll}</button>
    </p>
  `;
  return {
    summary: words.read(hand.stacks.length, `${shown(hand.smallBlind)}/${shown(hand.bigBlind)}`),
    rows: 0,
    row: () => ['', ''],
    picture: html`
      <icm-seats ${attributes(table)}></icm-seats>
      ${gap && html`<p class="notice">${words.gaps[gap]}</p>`} ${hands.length > 1 ? several : ''}
    `,
    notices: [],
    remark: sentences(app, words.keepsPrizes, ofHeads),
    asks: { keepsOthers: othersIn(icm, fields) > 0 },
    // A history prints whole heads.
    patch: ({ keepsOthers }) => withHand(icm, fields, hand, faced, { keepsOthers }),
    opens: { address: '#/calculator/decide', button: words.apply, done: words.done },
  };
}

/** The first hand of the text. Where none can be played out, the reason, if the reader has one. */
export async function previewHand(editor: Editor, text: string): Promise<Preview | string> {
  const { app, icm } = editor;
  const onlyStacks = (reason: string) =>
    sentences(editor.app, reason, editor.words.review.paste.onlyStacks);
  try {
    const parsed = await icm.parseHands(text);
    const [hand] = parsed.hands;
    const [problem] = parsed.skipped;
    if (hand) return await previewOf(editor, hand, parsed, text);
    return problem ? onlyStacks(describeFailure({ file: '', problem }, app.language)) : '';
  } catch (error) {
    if (!(error instanceof IcmError)) throw error;
    return error.code === 'no-hands' ? '' : onlyStacks(app.describe(error));
  }
}
