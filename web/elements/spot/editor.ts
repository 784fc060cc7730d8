// What only an editable spot needs. It comes with the extras, so spot.ts imports none of it.
import { css } from 'lit';
import { dockStyles } from './dock.js';
import { fieldStyles } from './fields.js';

export { draftOf, editableInputs, editsOf } from '../../model/draft.js';
export { calculatorLink } from '../../model/link.js';
export { withoutPositions } from '../../model/without-positions.js';
export { Dock } from './dock.js';
export { drawField } from './fields.js';

const styles = css`
  ${fieldStyles}
  ${dockStyles}
`;

export const styleSheet = () => styles.styleSheet as CSSStyleSheet;
