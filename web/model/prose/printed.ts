// An author's printed figure sets how the computed one is written.

import { type Figure, IcmError } from '../../engine/index.js';
import type { Context } from '../context.js';
import { missing, reading } from '../inputs.js';
import { seatOf } from '../names.js';
import { figureOf, isFormula } from './figure.js';

export interface PrintedValue {
  figure: Figure;
  /** The computed figure, written as the author wrote theirs. */
  text: string;
  /** Whether the author's figure is right at the digits printed; undefined if they gave none. */
  agrees: boolean | undefined;
}

/** What stands before the digits, the digits with their separators, and what follows. */
const NUMBER = /^(\D*?)(\.?\d(?:[^/e]*\d)?)(\D*)$/i;
const MINUS = /[\p{Pd}−ー▲△]/u;
const SIGN = /[\p{Pd}−ー▲△+±]/u;

function writeNumber(context: Context, figure: Figure, value: number, printed: string) {
  const { icm, format, attributes } = context;
  const written = reading('text', () => icm.parseNumber(printed));
  const isPercent = written.percent || attributes.unit?.trim() === 'percent';
  if (isPercent && figure.unit !== 'chance' && !isFormula(attributes.of)) {
    throw new IcmError({ code: 'unexpected-percent', field: 'text', details: { value: printed } });
  }
  const scale = isPercent ? 100 : 1;
  const errorBound = figure.errorBound * scale;
  const rounded = icm.round({ value: value * scale, digits: written.digits, errorBound });
  // A double holds no more than 15 digits, however many were printed.
  const slack = Math.max(10 ** -written.digits / 2, Math.abs(written.value) * 1e-14);
  const isWritten = (right: number) => Math.abs(right - written.value) < slack;
  if (isWritten(rounded.value)) return { agrees: true, text: printed };

  const agrees = isWritten(rounded.other);
  const [, before = '', digits, after = ''] = NUMBER.exec(printed.normalize('NFKC')) ?? [];
  // A fraction such as 9/46 has no digits to follow.
  if (digits === undefined) return { agrees };

  // The power of ten that a 万 or a k at the end stands for.
  const power = -reading('text', () => icm.parseNumber(`1${after}`)).digits;
  // "A gain of 0.0" would contradict itself, so a small one gets its first digit.
  const isLost =
    rounded.value === 0 && value !== 0 && (figure.isChange || 'absolute' in attributes);
  const digitsShown = isLost ? -Math.floor(Math.log10(Math.abs(value * scale))) : written.digits;
  const text = format.number((value * scale) / 10 ** power, {
    digits: digitsShown + power,
    errorBound: errorBound / 10 ** power,
    isChange:
      before.includes('+') || (figure.isChange && (written.value <= 0 || SIGN.test(before))),
    grouping: !/^\d{4}/.test(digits),
  });
  const sign = (SIGN.exec(text)?.[0] ?? '').replace('−', MINUS.exec(before)?.[0] ?? '−');
  const lead = before.replace(SIGN, '').replace(/^[約≈]?\s*/, (about) => about + sign);
  return { agrees, text: lead + text.replace(SIGN, '') + after };
}

/** What `<icm-value>` shows in the place of `printed`. */
export async function printedValue(context: Context, printed: string): Promise<PrintedValue> {
  return printedAs(context, await figureOf(context, context.attributes.of), printed);
}

export function printedAs(context: Context, figure: Figure, printed: string): PrintedValue {
  const { format, attributes } = context;
  if (attributes.absolute !== undefined && figure.value !== null) {
    Object.assign(figure, { value: Math.abs(figure.value), isChange: false });
  }
  const isBare = attributes.unit?.trim() === 'percent';
  if (isBare && isFormula(attributes.of)) figure.unit = 'chance';
  const usual = format.quantity(figure).replace('%', isBare ? '' : '%');
  if (printed === '') return { figure, agrees: undefined, text: usual };
  if (figure.value === null || figure.unit === 'verdict') {
    const agrees = printed.toLowerCase() === usual.toLowerCase();
    return { figure, agrees, text: /^[a-z]/.test(printed) ? usual.toLowerCase() : usual };
  }
  if (printed === '—') return { figure, agrees: false, text: usual };
  return { figure, text: usual, ...writeNumber(context, figure, figure.value, printed) };
}

/** What `<icm-name>` shows in the place of `printed`. */
export function printedName({ spot, names, positions, format }: Context, printed: string): string {
  const { length } = spot.stacks ?? missing('stacks');
  return format.name(seatOf(printed, names, length, 'icm-name', positions));
}
