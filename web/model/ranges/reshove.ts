// The hands with which the hero goes all-in over the villain's raise.
import type { AsyncOptions, Icm, PerHand } from '../../engine/index.js';
import { rangeWords } from '../../locales/ranges.js';
import type { Context } from '../context.js';
import type { Attributes } from '../inputs.js';
import { missing } from '../inputs.js';
import { sentences } from '../sentences.js';
import { pushFoldSpotIn, toWholePercent } from './choices.js';
import type { ReplyModel } from './reply-model.js';
import { callersGiven, readCallers, replyModel } from './reply-model.js';

/** `range` is the opponent's in every push/fold element, and `open-range` the engine's name for it. */
export const openingAttribute = (attributes: Attributes) =>
  attributes['open-range']?.trim() ? 'open-range' : 'range';

/** The ranges that a reshove is up against. A seat behind the hero that has no hands folds. */
export function reshoveRangesIn({ attributes, values, names, positions }: Context) {
  const players = (values.stacks ?? missing('stacks')).length;
  const hero = values.hero ?? missing('hero');
  const opener = values.opener ?? values.villain ?? missing('villain');
  const named = readCallers(attributes.callers ?? '', names, players, positions);
  const folding = Array.from({ length: players }, (_, seat) => ({ seat, range: '' })).filter(
    ({ seat }) => seat > hero && seat !== opener && !named.some((caller) => caller.seat === seat),
  );
  return {
    hero,
    opener,
    openRange: attributes[openingAttribute(attributes)],
    callRange: attributes['call-range']?.trim() || undefined,
    callers: [...named, ...folding].sort((one, other) => one.seat - other.seat),
  };
}

export function reshoveInput(context: Context) {
  const ranges = reshoveRangesIn(context);
  const callers = ranges.callers.filter(({ range }) => range);
  const raiseTo = context.values.raiseTo ?? missing('raiseTo');
  return { ...pushFoldSpotIn(context), ...ranges, raiseTo, callers } as Parameters<
    Icm['reshoveRange']
  >[0];
}

export async function reshoveModel(context: Context, options?: AsyncOptions): Promise<ReplyModel> {
  const { icm, format, language } = context;
  const words = rangeWords[language];
  const ranges = reshoveRangesIn(context);
  const { opener, openRange, callRange } = ranges;
  const callers = ranges.callers.filter(({ range }) => range);
  const input = reshoveInput(context);
  const { raiseTo } = input;

  return replyModel(context, async () => {
    const reply = await context.run('reshoveRange', input, options);
    const textOf = (frequencies: PerHand) =>
      icm.formatRange({ frequencies: toWholePercent(context, frequencies) }).text;
    const say = (sentence: string) => format.sentence(sentence, { seat: opener, raiseTo });
    const about = {
      title: words.reshove.title,
      action: words.actions.shove,
      given: [
        {
          label: say(openRange === undefined ? words.reshove.assumedOpens : words.openerRange),
          range: openRange ?? textOf(reply.openRange.frequencies),
        },
        {
          label: say(callRange ? words.callerRange : words.reshove.solvedCalls),
          range: callRange ?? textOf(reply.openerCalls.frequencies),
        },
        ...callersGiven(context, callers),
      ],
      facts: [{ name: say(words.reshove.folds), value: format.chance(reply.foldRate) }],
      note: sentences(
        context,
        say(words.reshove.raise),
        words.reshove.noFlatCalls,
        callers.length < ranges.callers.length && words.othersFold,
        callers.length > 0 && words.noOvercalls,
      ),
    };
    return { about, reply };
  });
}
