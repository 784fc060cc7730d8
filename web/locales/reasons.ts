import en from './en/reasons.js';
import ja from './ja/reasons.js';
import type { Language } from './types.js';

export const reasonWords: Record<Language, typeof en> = { en, ja };
