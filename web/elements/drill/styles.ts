import { css, unsafeCSS } from 'lit';
import { DRILL_HEIGHT } from '../../model/drill/room.js';

export const drillStyles = css`
  :host {
    min-height: ${unsafeCSS(DRILL_HEIGHT)};
  }
  .wish {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: 0.5em;
    margin-bottom: 0.7em;
  }
  label,
  .caption {
    color: var(--muted);
    font-size: 0.85em;
  }
  label {
    display: grid;
    gap: 0.1em;
  }
  .quiz {
    scroll-margin-top: 5em;
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.7em;
    align-items: baseline;
    margin-bottom: 0.3em;
    outline: none;
  }
  .heading b,
  .review {
    color: var(--accent);
  }
  .review {
    margin-inline-start: auto;
    padding-inline: 0.6em;
    border: 1px solid;
    border-radius: 1em;
    font-size: 0.8em;
  }
  .situation {
    margin-bottom: 0.6em;
    font-size: 0.92em;
  }
  .blinds {
    margin-block: 0 0.6em;
    text-align: center;
    text-wrap: balance;
  }
  .givens icm-cards {
    font-size: 1.25em;
  }
  .hints {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.1em 0.9em;
    margin: 0 0 0.7em;
    padding: 0.4em 0.7em;
    border-radius: var(--radius);
    background: var(--tint);
    font-size: 0.92em;
  }
  .hints dt::first-letter {
    text-transform: uppercase;
  }
  .hints dd {
    justify-content: end;
    font-weight: 600;
  }
  details {
    margin-top: -0.7em;
  }
  icm-seats,
  icm-quiz,
  icm-range {
    margin: 0;
  }
  icm-quiz::part(quiz) {
    padding: 0;
    border: 0;
  }
  icm-quiz::part(again) {
    display: none;
  }
  .feedback,
  icm-quiz::part(feedback) {
    scroll-margin-bottom: calc(var(--icm-drill-bottom, 0px) + 48px + 1.2em);
  }
  .range {
    margin-top: 0.8em;
  }
  .settling {
    pointer-events: none;
  }
  .onward {
    padding-block: 0.6em;
  }
  .next {
    display: block;
    width: 100%;
    min-height: 48px;
    font-weight: 600;
  }
  /* Skipping must not look like one more choice. */
  :not(.ready) > .next {
    border-color: transparent;
    color: var(--muted);
    font-size: 0.875em;
  }
  /* After an answer it stays under the thumb, however long the steps are. */
  .ready {
    position: sticky;
    z-index: 1;
    bottom: var(--icm-drill-bottom, 0px);
    --behind: var(--icm-background, var(--page));
    background: var(--behind);
    box-shadow: 0 0.6em var(--behind);
  }
  .ready .next {
    border-color: transparent;
    background: #0f766e !important;
    color: #fff;
  }
  .share {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
  }
  .record {
    margin-top: 1em;
  }
  caption {
    text-align: start;
  }
  .record th {
    max-width: none;
    font-weight: 400;
  }
  .bar {
    width: 100%;
  }
  .bar span {
    display: block;
    height: 0.5em;
    border-radius: 0.25em;
    background: var(--line);
  }
  .bar span span {
    background: var(--accent);
  }
  .habit {
    margin-top: 0.8em;
    padding: 0.6em 0.9em;
    border-radius: var(--radius);
    background: var(--tint);
  }
  .lesson {
    margin: 0 -0.6em -0.5em;
  }
  @media print {
    :host {
      min-height: 0;
    }
    .wish,
    .onward {
      display: none;
    }
  }
`;
