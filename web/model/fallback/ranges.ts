// The elements about ranges. Each part has its live twin's words and box, and so its height.

import type { PushFoldDecision, PushFoldResult } from '../../engine/index.js';
import { rangeWords } from '../../locales/ranges.js';
import { headOf } from '../bounties.js';
import type { Context } from '../context.js';
import { isChipEv } from '../ranges/choices.js';
import { depthsTable } from '../ranges/future.js';
import { withGainsIfAsked } from '../ranges/gains.js';
import {
  callModel,
  type GivenRange,
  labelOf,
  type ReplyModel,
  shoveModel,
} from '../ranges/reply-model.js';
import { reshoveModel, reshoveRangesIn } from '../ranges/reshove.js';
import {
  accuracyOf,
  assumptionsOf,
  decisionFor,
  decisionView,
  lockOf,
  positionOf,
  readLocks,
  situationIn,
  situationKey,
  situationName,
  solverInput,
  solverNotices,
} from '../ranges/solution.js';
import { plainCells, rangeView, readRange, spaced } from '../ranges/view.js';
import { gridView, labelledRange, square } from './grid.js';
import type { Fallback, FallbackMaker, WrittenElement } from './maker.js';
import { type Content, part } from './markup.js';
import { note, notices, room, SUMMARY_HEIGHT, table, title } from './parts.js';

/** A button or a line of status. */
const control = (style: string, ...content: Content[]) =>
  part('div', `display:flex;align-items:center;min-height:44px;${style}`, ...content);

function editor(context: Context, written: string): Content {
  const { format, language } = context;
  const words = rangeWords[language];
  const { frequencies, share, combos, text } = readRange(context, written, 'range');
  const isRewritten = text && text !== written.replace(/\s/g, '');
  const size = format.sentence(words.size, { share, combos });
  const box = 'margin-top:.4em;height:calc(3.7em + 2px);overflow:auto;font-size:max(16px,1em)';
  return part(
    'div',
    'max-width:30em;margin:.3em 0;overflow-wrap:anywhere',
    part('div', 'margin-bottom:.3em;font-size:.92em;font-weight:700', size),
    square(plainCells(frequencies, format, words)),
    note(words.editor.hint),
    room('88px'),
    part('div', box, written),
    isRewritten ? note(format.sentence(words.editor.readAs, { text: spaced(text) })) : undefined,
  );
}

function range(context: Context, { text }: WrittenElement): Fallback {
  const { label, editable, range: written = text.trim() } = context.attributes;
  const view = rangeView(context, text);
  const body = editable === undefined ? gridView(view, context) : editor(context, written);
  const isExpected = ({ code }: { code: string }) =>
    editable !== undefined && code === 'empty-range';
  return {
    content: [label && title(label), body],
    margin: text ? '0 0 1em' : undefined,
    notices: view.numbers.notices?.filter((notice) => !isExpected(notice)),
  };
}

function foldedEditor({ label, range }: GivenRange, { language }: Context): Content {
  return part(
    'div',
    'box-sizing:border-box;min-height:44px;max-width:32.6em;padding:12px 0;overflow:hidden;font-size:.92em;text-overflow:ellipsis;white-space:nowrap',
    part('b', '', label),
    ` ${range || rangeWords[language].noHands}`,
  );
}

/** A reshove also has editors for the seats that fold, and a button that solves the calls again. */
function reshoveEditors(context: Context): Content[] {
  const { callRange, callers } = reshoveRangesIn(context);
  const folding = callers.filter(({ range }) => !range);
  return [
    callRange && room('44px'),
    ...folding.map(({ seat, range }) =>
      foldedEditor({ label: labelOf(context, 'callerRange', seat), range }, context),
    ),
  ];
}

const reply =
  (solve: (context: Context) => Promise<ReplyModel>, moreEditors?: typeof reshoveEditors) =>
  async (context: Context): Promise<Fallback> => {
    const words = rangeWords[context.language];
    const { given, measure, viewBy, ruleBy } = await solve(context);
    const view = withGainsIfAsked(context, viewBy(measure), measure);
    const heading = title(view.numbers.title);
    const editors = () => [
      ...given.map((each) => foldedEditor(each, context)),
      ...(moreEditors?.(context) ?? []),
    ];
    const lines = given.map(({ label, range }) =>
      labelledRange(label, range, words, 'font-size:.92em;'),
    );
    const above =
      context.attributes.editable === undefined
        ? [heading, ...lines]
        : [part('div', 'margin-bottom:.3em', ...editors()), heading];
    const content = [
      ...above,
      isChipEv(context) ? undefined : control('margin:.5em 0'),
      gridView(view, context, ruleBy(measure)),
      note(view.numbers.note),
    ];
    return { content, notices: view.numbers.notices };
  };

function seats(context: Context, { decisions }: PushFoldResult): Content {
  const { format, values, language } = context;
  const small = (text: string) => part('small', 'display:block;font-size:.82em', ` ${text} `);
  const buttons = Array.from(values.stacks ?? [], (stack, seat) => {
    const head = isChipEv(context) ? undefined : headOf(context, seat);
    const isLocked = decisions.some((decision) => decision.seat === seat && decision.locked);
    return part(
      'div',
      'box-sizing:border-box;min-height:44px;padding:.25em .1em;border:1px solid #8885;border-radius:.5em;font-size:.92em;line-height:1.25',
      part('b', '', positionOf(context, seat)),
      small(`${format.name(seat)} ${format.chips(stack)}`),
      head && small(`KO ${head}`),
      isLocked ? small(rangeWords[language].solver.locked) : undefined,
    );
  });
  const grid = 'display:grid;grid-template-columns:repeat(auto-fit,minmax(max(4em,44px),1fr))';
  return part('div', `${grid};gap:3px;text-align:center;overflow-wrap:anywhere`, ...buttons);
}

function decisionParts(context: Context, result: PushFoldResult, decision: PushFoldDecision) {
  const { format, attributes, values } = context;
  const measure = isChipEv(context) ? 'chips' : 'prizes';
  const view = withGainsIfAsked(context, decisionView(context, result, decision), measure);
  const lock = lockOf(readLocks(context, attributes.locks), decision);
  const depths = values.futureHands ? depthsTable(context, result, decision) : undefined;
  const situation = `${positionOf(context, decision.seat)} · ${situationName(context, decision)}`;
  return [
    seats(context, result),
    control('margin:.4em 0', `${situation} · ${format.chance(decision.share)}`),
    lock ? editor(context, lock.frequencies) : gridView(view, context),
    depths &&
      part(
        'div',
        'max-width:30em;margin-top:.8em',
        title(depths.title),
        ...table(depths, context).content,
      ),
    part('div', 'display:flow-root', control('margin-top:.46em')),
    note(view.numbers.note),
  ];
}

async function pushFold(context: Context): Promise<Fallback> {
  const words = rangeWords[context.language].solver;
  const situation = situationIn(context);
  const result = await context.run('solvePushFold', solverInput(context));
  const decision = decisionFor(result, situation);
  const locks = result.decisions
    .filter(({ locked }) => locked)
    .map((locked) => situationKey(context, locked))
    .join(', ');
  const content = [
    control('font-weight:700', words.title),
    control('font-size:.92em', result.converged ? `✓ ${words.converged}` : words.notConverged),
    ...(decision ? decisionParts(context, result, decision) : []),
    ...notices(locks ? [context.format.sentence(words.locks, { locks })] : []),
    note(accuracyOf(context, result)),
    note(assumptionsOf(context)),
    room(SUMMARY_HEIGHT),
  ];
  return { content, notices: solverNotices(result) };
}

export const rangeFallbacks: Record<string, FallbackMaker> = {
  'icm-range': range,
  'icm-call-range': reply(callModel),
  'icm-shove-range': reply(shoveModel),
  'icm-reshove-range': reply(reshoveModel, reshoveEditors),
  'icm-push-fold': pushFold,
};
