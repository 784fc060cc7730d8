import { html, nothing } from 'lit';
import { icon } from './icons.js';

export function drawFileButton(
  label: string,
  open: (file: File, ...more: File[]) => void,
  {
    accept,
    multiple = false,
    style = '',
  }: { accept?: string; multiple?: boolean; style?: string } = {},
) {
  const onChange = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const [file, ...more] = input.files ?? [];
    if (file) open(file, ...more);
    // Otherwise the same file could not be chosen twice in a row.
    input.value = '';
  };
  return html`
    <label class="button ${style}">
      ${icon('upload')} ${label}
      <input class="unseen" type="file" accept=${accept ?? nothing} ?multiple=${multiple} @change=${onChange} />
    </label>
  `;
}
