// What the three calculating screens hold. Fields are written as the elements' attributes are.

import type { Language } from '../../locales/types.js';

export const views = {
  calculator: ['equity', 'compare', 'decide', 'bubble', 'deal'],
  hands: ['equity', 'range'],
  odds: ['pot', 'outs', 'ev', 'convert'],
} as const;

/** These name one way to work a decision out, and open the view `decide`. */
export const decisionAddresses = [
  'call',
  'bet',
  'push-fold',
  'call-range',
  'shove-range',
  'reshove-range',
] as const;

export type DecisionAddress = (typeof decisionAddresses)[number];

export const isDecisionAddress = (view: string | undefined): view is DecisionAddress =>
  decisionAddresses.includes(view as DecisionAddress);

export type Screen = keyof typeof views;
export type View<Of extends Screen> = (typeof views)[Of][number];

export const screens = Object.keys(views) as Screen[];
export const isScreen = (value: unknown): value is Screen => screens.includes(value as Screen);

/** The screen's first view, unless `name` is another of them. */
export function viewOf<Of extends Screen>(screen: Of, name: string | undefined): View<Of> {
  const known: readonly View<Of>[] = views[screen];
  return known.find((view) => view === name) ?? views[screen][0];
}

export type Fields = Readonly<Record<string, string>>;

/** A field that is undefined or empty is removed. */
export type Patch = Readonly<Record<string, string | undefined>>;

export const cardFields = ['hands', 'board', 'dead-cards'];

export interface Sheet {
  /** The last readable value of each input. */
  fields: Fields;
  /** The text of the boxes that are being typed in, or cannot be read. */
  typed: Fields;
}

export type Sheets = Readonly<Record<Screen, Sheet>>;

export const patched = (fields: Fields, patch: Patch) =>
  Object.fromEntries(Object.entries({ ...fields, ...patch }).filter(([, text]) => text)) as Fields;

export const picked = (fields: Patch, names: readonly string[]) =>
  Object.fromEntries(names.map((name) => [name, fields[name]])) as Patch;

export const examples: Record<Screen, Fields> = {
  calculator: {
    stacks: '4000 / 3000 / 2000 / 1000',
    payouts: '50 / 30 / 20',
    hero: 'B',
    villain: 'A',
    'all-in': 'A',
    hands: 'AQo',
    win: '55%',
    'small-blind': '100',
    'big-blind': '200',
  },
  hands: { hands: '9s9h vs AdKc', range: '77+,ATs+,KQs,AJo+' },
  odds: {
    pot: '150',
    call: '50',
    equity: '30%',
    outs: '9',
    'cards-to-come': '1',
    outcomes: '+7 1/6\n-1 5/6',
    'bubble-factor': '1.5',
    'pot-odds': '40%',
  },
};

/** Prizes of 50, 30 and 20 can be dollars, but nobody takes them for yen. */
const exampleTables: Record<Language, Fields> = {
  en: examples.calculator,
  ja: { ...examples.calculator, payouts: '50000 / 30000 / 20000', 'prize-unit': '円' },
};

export const exampleSheets = (language: Language = 'en'): Sheets => ({
  calculator: { fields: exampleTables[language], typed: {} },
  hands: { fields: examples.hands, typed: {} },
  odds: { fields: examples.odds, typed: {} },
});

/** Whether the stacks and prizes are still the example's, in any language. */
export const isSample = ({ stacks, payouts }: Fields) =>
  Object.values(exampleTables).some((each) => each.stacks === stacks && each.payouts === payouts);

/** Whether the reader has changed no field of any screen. */
export function areExamples(sheets: Sheets): boolean {
  const textOf = (each: Sheets) => JSON.stringify(screens.map((name) => each[name].fields));
  const languages = Object.keys(exampleTables) as Language[];
  return languages.some((language) => textOf(exampleSheets(language)) === textOf(sheets));
}
