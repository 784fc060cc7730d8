import type { ProblemSentences } from '../../types.js';

export default {
  'table-chips-change':
    'The chips at the table change at hand {number}, so there were other tables or rebuys. Give the number of players at other tables and their chips, or 0 if there were none.',
  'more-places-than-seats':
    '{value} places are paid, and the table seats {seats}. Give the number of players at other tables and their chips, or 0 if this is the final table.',
  'place-beyond-table':
    'In hand {number} a player finishes in place {place}, so there were other tables. Give the number of players at them, and their chips.',
  'fewer-left-than-seated':
    'Hand {number} has {seats} players at your table, so at least that many were left.',
  'no-chips-for-others':
    'At hand {number}, no chips are left for the other tables. Check the entries and the starting stack.',
  'no-players-for-others':
    'At hand {number}, no players are left at the other tables, though they have chips. Raise the count, or give another count from that hand.',
  'field-given-twice': 'Give either the players left or the players at other tables, and not both.',
  'several-tournaments': 'The hands are from more than one tournament. Review each by itself.',
  'hand-does-not-fit':
    'Hand {number} cannot have been played as given. Check the order of the actions, the bets against the stacks, the cards and the result.',
  'rebuy-assumed':
    'The chips at the table change at hand {number}. Unless that was a rebuy or an add-on, give the players at other tables.',
} satisfies ProblemSentences<'review'>;
