// Line icons on a grid of 24.
import { html } from 'lit';

const paths = {
  brand: 'M3 20V11h6M9 20V5h6v15M15 14h6v6H3',
  decide:
    'M10 4h9a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1ZM6 7 3 8l3 12M14.5 9l2 2.5-2 2.5-2-2.5Z',
  prizes:
    'M7 4h10v5a5 5 0 0 1-10 0ZM7 6H4v1a4 4 0 0 0 3.5 4M17 6h3v1a4 4 0 0 1-3.5 4M12 14v6m-4 0h8',
  review: 'M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14Zm5 12 5 5M8 11l2 2 4-4',
  learn: 'M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2Zm0 0v13',
  more: 'M4 4h6v6H4ZM14 4h6v6h-6ZM4 14h6v6H4ZM14 14h6v6h-6Z',
  deal: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Zm0 0v9l-7 5.5M12 12l8 4',
  builder: 'm8 8-4 4 4 4m8-8 4 4-4 4m-2.5-11-3 14',
  drills:
    'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Zm0 4.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9Zm0 4.4v.2',
  saved: 'M6 4h12v17l-6-4.5L6 21Z',
  undo: 'M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4',
  close: 'm7 7 10 10M17 7 7 17',
  add: 'M12 6v12M6 12h12',
  paste: 'M9 3h6v4H9ZM9 5H6v16h12V5h-3M9 12h6m-6 4h4',
  link: 'm10 14 4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13m-4 4-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11',
  copy: 'M9 9h11v11H9ZM5 15H4V4h11v1',
  download: 'M12 4v11m-4-4 4 4 4-4M5 20h14',
  upload: 'M12 15V4M8 8l4-4 4 4M5 20h14',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  picture: 'M4 5h16v14H4Zm0 11 5-5 4 4 2-2 5 4M15.5 9v.1',
  enter: 'M19 6v8H5m4-4-4 4 4 4',
  down: 'm7 10 5 5 5-5',
  next: 'm9 6 6 6-6 6',
};

export type IconName = keyof typeof paths;

export const icon = (name: IconName) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${paths[name]} /></svg>`;

export const iconButton = (
  name: IconName,
  label: string,
  act: () => void,
  disabled = false,
) => html`
  <button class="plain" aria-label=${label} title=${label} ?disabled=${disabled} @click=${act}>
    ${icon(name)}
  </button>
`;

export const backLink = (href: string, label: string) =>
  html`<a class="back-link" href=${href} aria-label=${label} title=${label}>${icon('next')}</a>`;
