// The hero's prize equity through the tournament, with the mistakes marked.
import { html, nothing, svg } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { plot } from '../../elements/chart/plot.js';
import type { Review, ReviewedDecision } from '../../engine/index.js';
import { plotHeight } from '../../model/charts/chart.js';
import type { App } from '../app.js';
import type { Confirmed } from './opened.js';
import { addressOf } from './route.js';

/** Further marks are plain dots, since their numbers would cover the line. */
const NUMBERED = 9;

/** The chart is drawn at the width that it has, so that its text keeps its size. */
let width = 300;
let follow: ((figure: Element | undefined) => void) | undefined;

function followWidth(app: App) {
  const observer = new ResizeObserver(([entry]) => {
    width = Math.floor(entry?.contentRect.width ?? 0) || width;
    requestAnimationFrame(() => app.redraw());
  });
  return (figure: Element | undefined) =>
    figure ? observer.observe(figure) : observer.disconnect();
}

/** `mistakes` are in the order of the list. */
export function drawChart(review: Confirmed, { timeline }: Review, mistakes: ReviewedDecision[]) {
  const { app, id, hands, input, format } = review;
  const { chart: words } = review.words;
  const last = timeline.at(-1);
  if (!last || timeline.length < 2) return nothing;
  follow ??= followWidth(app);

  // A hand's number stands where it begins.
  const points = timeline.map(({ hand, before }) => [hand + 1, before] as const);
  if (last.after !== null) points.push([last.hand + 2, last.after]);
  const values = points.map(([, value]) => value);
  const most = Math.max(...values);
  const { grid, x, y } = plot(
    width,
    {
      least: input.from ?? 0,
      most: hands.length + 1,
      label: (hand) => (Number.isInteger(hand) ? String(hand) : ''),
    },
    {
      least: Math.min(0, ...values),
      most,
      label: (value) => format.prize(value, { digits: 6, trim: true, withUnit: true }),
    },
    words.across,
  );
  const line = points.map(([hand, value]) => `${x(hand)},${y(value)}`).join(' ');
  const area = `${x(points[0]?.[0] ?? 0)},${y(0)} ${line} ${x(points.at(-1)?.[0] ?? 0)},${y(0)}`;
  const before = new Map(points);
  const marks = mistakes.map(({ hand, grade }, rank) => {
    const open = () => location.assign(addressOf(id, hand + 1));
    return svg`
      <g class="mark" data-grade=${grade} transform="translate(${x(hand + 1)} ${y(before.get(hand + 1) ?? 0)})" @click=${open}>
        <circle r=${rank < NUMBERED ? 10 : 4} />
        ${rank < NUMBERED ? svg`<text y="4" text-anchor="middle">${rank + 1}</text>` : nothing}
      </g>
    `;
  });
  const prize = (value = 0) => format.gain(value);
  const about = words.about(prize(values[0]), prize(most), prize(values.at(-1)));
  return html`
    <figure class="card timeline" ${ref(follow)}>
      <figcaption>${words.title}</figcaption>
      <svg role="img" aria-label=${about} viewBox="0 0 ${width} ${plotHeight(width)}">
        ${grid}
        <polygon class="area" points=${area} />
        <polyline class="curve" points=${line} />
        ${marks.reverse()}
      </svg>
      ${marks.length > 0 ? html`<p class="hint">${words.marks}</p>` : nothing}
    </figure>
  `;
}
