// One number of the article: what it may be, and what the author can do with it.
import { html, nothing } from 'lit';
import type { FigureName } from '../../engine/index.js';
import { fill } from '../../locales/fill.js';
import { Format } from '../../model/format.js';
import { correctionOf, decisionFor, type Item, taggingOf } from '../../model/workbench/analysis.js';
import { cashingTrait } from '../../model/workbench/cues.js';
import { corrected, decided, undecided } from '../../model/workbench/draft.js';
import type { Option } from '../../model/workbench/evidence.js';
import { type Mention, wordsBeside } from '../../model/workbench/mentions.js';
import type { Bench } from './bench.js';
import { spotName } from './spots-step.js';

const CHOICES_SHOWN = 3;

/** What a figure is called, and what else tells it from the other choices. */
export function describe(
  bench: Bench,
  { spot, candidate }: Option,
): [name: string, details: string] {
  const { own, pointers, context, tag, trait } = candidate;
  const words = bench.words.figure;
  const format = new Format(context.icm, { language: bench.language, names: context.names });
  const isSolved = tag === 'icm-solved';
  const nameOf = () => {
    if (trait === cashingTrait)
      return format.sentence(words.cashing, { player: pointers.player ?? 0 });
    return isSolved
      ? fill(words.solved[own.of as keyof typeof words.solved], { hand: own.selected ?? '' })
      : format.figureName(own.of as FigureName, { ...context.spot, ...pointers });
  };
  const name = nameOf();
  const { hero, villain } = pointers;
  const isOfHand = !isSolved && trait[0] !== 'order' && hero !== undefined && villain !== undefined;
  const details = [
    isOfHand && format.sentence(words.players, { hero, villain }),
    own.situation,
    isSolved && ('chip-ev' in own ? words.byChips : words.byPrizes),
    own['big-blind'] === '' && words.noBlinds,
    bench.draft.spots.length > 1 && spotName(bench, spot),
  ];
  return [
    name.charAt(0).toUpperCase() + name.slice(1),
    details.filter(Boolean).join(words.separator),
  ];
}

/** The number among the words beside it, or with the heads of its row and column. */
export function drawQuote({ passage, from, to }: Mention, reach: number) {
  const { before, within, after } = wordsBeside(passage, from, to, reach);
  const heads = [passage.rowHeads[0], passage.columnHead]
    .flatMap((head) => head?.text.trim() || [])
    .join(' / ');
  return html`${heads && `${heads}: `}${before}<b>${within}</b>${after}`;
}

function drawOption(
  bench: Bench,
  { mention, state }: Item,
  option: Option,
  isFirst: boolean,
  done: () => void,
) {
  const words = bench.words.number;
  const tagging = taggingOf(mention, option);
  const [name, details] = describe(bench, option);
  const choose = () => {
    const draft = tagging.agrees ? bench.draft : corrected(bench.draft, [correctionOf(tagging)]);
    bench.change(decided(draft, [decisionFor(mention, option)]));
    done();
  };
  const isChosen = isFirst && state === 'live';
  const action = tagging.agrees
    ? words.choose
    : fill(words.correct, { right: tagging.right + tagging.rest });
  return html`
    <li>
      <button class="choice ${isFirst && state !== 'unplaced' && state !== 'plain' ? 'first' : ''}" aria-pressed=${isChosen} ?disabled=${bench.isBusy} @click=${choose}>
        <span><b>${name}</b> <small>${details}</small></span>
        <span class="action">${isChosen ? words.chosen : action}</span>
      </button>
    </li>
  `;
}

function adviceOf(bench: Bench, { state, mention, options: [first] }: Item): string {
  const words = bench.words.number.advice;
  if (!first) return state === 'plain' ? words.plain : words.nothing;
  const { right, rest } = taggingOf(mention, first);
  const kind =
    state === 'unplaced' && first.likeness !== 'near' && first.likeness !== 'other'
      ? first.likeness
      : state;
  return fill(words[kind], { right: right + rest });
}

/** `step` moves to a neighbouring number, and `done` to the next that waits for the author. */
export function drawNumberCard(
  bench: Bench,
  item: Item,
  step: (by: number) => void,
  done: () => void,
) {
  const { mention, state, options } = item;
  const { draft, selected = 0, items, isBusy } = bench;
  const words = bench.words.number;
  const choices = options.map((option, at) => drawOption(bench, item, option, at === 0, done));
  const leave = () => {
    bench.change(decided(draft, [{ at: mention.start }]));
    done();
  };
  const close = () => {
    bench.selected = undefined;
    bench.session.redraw();
  };
  return html`
    <section class="card sheet" data-state=${state} tabindex="-1" aria-labelledby="number-title">
      <div class="row">
        <h3 id="number-title"><span class="printed">${mention.printed}</span> <span class="badge" data-state=${state}>${bench.words.states[state]}</span></h3>
        <button class="icon" aria-label=${words.previous} ?disabled=${selected === 0} @click=${() => step(-1)}>‹</button>
        <button class="icon" aria-label=${words.next} ?disabled=${selected === items.length - 1} @click=${() => step(1)}>›</button>
        <button class="icon" aria-label=${words.close} @click=${close}>×</button>
      </div>
      <p class="advice">${adviceOf(bench, item)}</p>
      <ul class="choices">${choices.slice(0, CHOICES_SHOWN)}</ul>
      ${
        choices.length > CHOICES_SHOWN
          ? html`<details>
              <summary>${fill(words.more, { count: choices.length - CHOICES_SHOWN })}</summary>
              <ul class="choices">${choices.slice(CHOICES_SHOWN)}</ul>
            </details>`
          : nothing
      }
      ${
        state === 'plain'
          ? html`<button class="quiet" ?disabled=${isBusy} @click=${() => bench.change(undecided(draft, [mention.start]))}>${words.reopen}</button>`
          : html`<button class="quiet" ?disabled=${isBusy} @click=${leave}>${words.leave}</button>`
      }
    </section>
  `;
}
