// Prints the core's numbers. The rounding itself is the core's.
import type { FigureName, Icm, Language, Quantity, Spot, Unit } from '../engine/index.js';
import { elementWords } from '../locales/elements.js';
import { figureWords } from '../locales/figures.js';
import type { Details } from '../locales/types.js';
import { nameOf } from './names.js';

export interface Style {
  /** Decimals as printed: of the percentage, for a chance. */
  digits?: number;
  errorBound?: number;
  /** Prints a plus sign too. */
  isChange?: boolean;
  /** Drops zeros at the end of the decimals. */
  trim?: boolean;
  /** Thousands separators; on by default. */
  grouping?: boolean;
  /** Adds the `prize-unit` to a prize. */
  withUnit?: boolean;
}

export interface Conventions {
  language: Language;
  names?: readonly string[];
  digits?: number;
  prizeDigits?: number;
  percentDigits?: number;
  prizeUnit?: string;
}

export const UNDEFINED = '—';

const usualDigits = { prize: 2, ratio: 2, chance: 1, chips: 2, count: 0, verdict: 0 };

/** What needs more decimals than this is noise. */
const MOST_DIGITS = 10;

export const verdictOf = (value: number) => (value > 0 ? 'call' : value < 0 ? 'fold' : 'even');

/** An average of this many chips is printed whole. */
export const isManyChips = (value: number | null) => Math.abs(value ?? 0) >= 1000;

export const isYen = (unit = '') => /^[¥￥円]$/.test(unit);

export const isPoints = (unit = '') => /^(点|pts?)$/.test(unit);

/** Writes exact cards as a beginner knows them, Th as 10♥, and leaves a range such as ATs alone. */
const withSuits = (text: string) =>
  text.replace(/\b([2-9TJQKA][shdc])+\b/g, (cards) =>
    cards.replace(/[shdc]/g, (suit) => '♠♥♦♣'.charAt('shdc'.indexOf(suit))).replaceAll('T', '10'),
  );

export class Format {
  constructor(
    private readonly icm: Icm,
    private readonly conventions: Conventions,
  ) {}

  number(value: number, { digits = 0, errorBound, isChange, trim, grouping = true }: Style = {}) {
    const rounded = this.icm.round({ value, digits, errorBound }).value;
    const [whole = '', decimals = ''] = Math.abs(rounded).toFixed(Math.max(digits, 0)).split('.');
    const kept = trim ? decimals.replace(/0+$/, '') : decimals;
    const sign = rounded < 0 ? '−' : rounded > 0 && isChange ? '+' : '';
    return (
      sign + (grouping ? whole.replace(/\B(?=(\d{3})+$)/g, ',') : whole) + (kept && `.${kept}`)
    );
  }

  /** The decimals that the author asked for, if any. */
  digitsOf(unit?: Unit): number | undefined {
    const { digits, prizeDigits, percentDigits } = this.conventions;
    if (unit === 'chance') return percentDigits ?? digits;
    return (unit === 'prize' ? prizeDigits : undefined) ?? digits;
  }

  /** A figure of the engine can be passed as it is: it brings its own error bound and sign. */
  quantity(quantity: Quantity & Style, overrides: Style = {}): string {
    const { value, unit, ...own } = quantity;
    if (value === null) return UNDEFINED;
    if (unit === 'verdict')
      return elementWords[this.conventions.language].verdicts[verdictOf(value)];
    const isWhole = unit === 'chips' || unit === 'count';
    const style = {
      trim: isWhole && (overrides.digits ?? own.digits) === undefined,
      ...own,
      ...overrides,
    };
    style.digits ??= isWhole ? undefined : this.digitsOf(unit);
    if (unit === 'chips' && style.isChange && isManyChips(value)) style.digits ??= 0;
    style.digits ??= unit === 'prize' && isYen(this.conventions.prizeUnit) ? 0 : usualDigits[unit];
    if (unit === 'chance') {
      const errorBound = style.errorBound === undefined ? undefined : style.errorBound * 100;
      return `${this.number(value * 100, { ...style, errorBound })}%`;
    }
    const text = this.number(value, style);
    return unit === 'prize' && style.withUnit ? this.withPrizeUnit(text) : text;
  }

  prize(value: number | null, style?: Style): string {
    return this.quantity({ value, unit: 'prize' }, style);
  }

  chips(value: number | null, style?: Style): string {
    return this.quantity({ value, unit: 'chips' }, style);
  }

  chance(value: number | null, style?: Style): string {
    return this.quantity({ value, unit: 'chance' }, style);
  }

  ratio(value: number | null, style?: Style): string {
    return this.quantity({ value, unit: 'ratio' }, style);
  }

  /** The decimals of a gain or a loss: enough for two significant digits, so that none prints as 0. */
  gainDigits(gain: number, unit: Unit = 'prize'): number {
    const size = Math.abs(unit === 'chance' ? gain * 100 : gain);
    // Nobody counts hundreds to a decimal, nor yen.
    const isWhole = size >= 100 || (unit === 'prize' && isYen(this.conventions.prizeUnit));
    const usual = this.digitsOf(unit) ?? (isWhole ? 0 : 2);
    const needed = 1 - Math.floor(Math.log10(size));
    return needed > MOST_DIGITS ? usual : Math.max(usual, needed);
  }

  /** A gain or a loss, with its unit. */
  gain(value: number, unit: Unit = 'prize', style?: Style): string {
    return this.quantity(
      { value, unit, digits: this.gainDigits(value, unit), withUnit: true },
      style,
    );
  }

  name(seat: number): string {
    return nameOf(this.conventions.names ?? [], seat);
  }

  /** 0 is first place. */
  place(place: number): string {
    return elementWords[this.conventions.language].place(place + 1);
  }

  /** A column's heading, with the `prize-unit` if there is one. */
  prizeHeading(heading: string): string {
    return this.conventions.prizeUnit ? `${heading} (${this.conventions.prizeUnit})` : heading;
  }

  /** Fills `{name}` and `{name:kind}`, and drops a [part] that lacks a detail. */
  sentence(template: string, details: Details = {}): string {
    const slots = /\{(\w+)(?::(\w+))?\}/g;
    return template
      .replace(/\[([^\]]*)\]/g, (_, part: string) =>
        [...part.matchAll(slots)].every(([, name = '']) => name in details) ? part : '',
      )
      .replace(slots, (_, name: string, kind?: string) => this.detail(details[name], kind));
  }

  /** What a figure of this spot is called, as in "B's equity". */
  figureName(figure: FigureName, spot: Spot): string {
    const player = spot.player ?? spot.hero ?? 0;
    // The outcome of a hand is the hero's, even in a figure about someone else.
    const ofOther = player !== spot.hero && { other: player, acting: spot.hero };
    const inputs = Object.entries({ ...spot, player, ...ofOther });
    const details = Object.fromEntries(inputs.filter(([, value]) => typeof value === 'number'));
    return this.sentence(
      figureWords[this.conventions.language].figures[figure],
      details as Details,
    );
  }

  private detail(value: string | number | undefined, kind?: string): string {
    if (kind === 'cards') return withSuits(String(value ?? '').trim());
    if (typeof value !== 'number' || !kind) return String(value ?? '');
    if (kind === 'seat') return this.name(value);
    if (kind === 'place') return this.place(value);
    const quantity = { value: Number.isFinite(value) ? value : null, unit: kind as Unit };
    return this.quantity(quantity, { trim: true, withUnit: true });
  }

  private withPrizeUnit(text: string): string {
    const { prizeUnit = '' } = this.conventions;
    if (/\p{Sc}$/u.test(prizeUnit)) return text.replace(/\d/, (digit) => prizeUnit + digit);
    return /^[a-z]/i.test(prizeUnit) ? `${text} ${prizeUnit}` : text + prizeUnit;
  }
}
