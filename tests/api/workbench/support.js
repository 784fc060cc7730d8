// The workbench's model, on the built engine.
import { readFileSync } from 'node:fs';
import { loadIcm } from 'icm-lab';
import { vi } from 'vitest';
import { analyse, decisionFor, itemsOf } from '../../../web/model/workbench/analysis.ts';
import { compose, rendered } from '../../../web/model/workbench/compose.ts';
import { decided, emptyDraft } from '../../../web/model/workbench/draft.ts';
import { guessFormat } from '../../../web/model/workbench/formats.ts';

// The model and the engine must have the same IcmError.
vi.mock('../../../web/engine/index.ts', () => import('icm-lab'));

export const icm = await loadIcm();

const { declarations } = JSON.parse(readFileSync('dist/custom-elements.json', 'utf8')).modules[0];
const catalogue = new Map(
  declarations.map(({ tagName, attributes }) => [tagName, attributes.map(({ name }) => name)]),
);

// tests/data/README.md works out this spot, and that of four equal stacks.
export const THREE = { stacks: '5000 3000 2000', payouts: '50 30 20' };

export const draftOf = (text, ...spots) => ({
  ...emptyDraft,
  text,
  format: guessFormat(text),
  spots: spots.map(({ isEditable = false, isSolved = false, ...attributes }, at) => ({
    id: String(at),
    attributes,
    isEditable,
    isSolved,
  })),
});

export const itemsIn = async (draft, cache) =>
  itemsOf(await analyse(icm, draft, { cache }), draft.decisions);

/** Makes each number that matches live, as the first of its choices. */
export async function accepted(draft, cache) {
  const offered = (await itemsIn(draft, cache)).filter(({ state }) => /sure|several/.test(state));
  return decided(
    draft,
    offered.map(({ mention, options }) => decisionFor(mention, options[0])),
  );
}

/** The finished article, and what the command's checker says of it. */
export async function published(draft, cache) {
  const analysis = await analyse(icm, draft, { cache });
  const { article, detached } = compose(draft, analysis, itemsOf(analysis, draft.decisions), 'en');
  const options = { catalogue, isPlain: false, articleLanguage: 'en', messageLanguage: 'en' };
  const result = await rendered(icm, article, options);
  return { ...result, text: result.article.text, detached };
}
