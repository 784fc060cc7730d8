import type { Grade, PlayMistakeKind, UnjudgedCode } from '../../engine/index.js';

export default {
  grades: {
    fine: 'Fine',
    slight: 'Slight error',
    mistake: 'Mistake',
    blunder: 'Blunder',
  } satisfies Record<Grade, string>,
  plays: { fold: 'Fold', shove: 'All-in', call: 'Call' },
  kinds: {
    'missed-shove': 'Folding a hand that should go all-in',
    'loose-shove': 'Going all-in with a hand that should fold',
    'missed-call': 'Folding a hand that should call',
    'loose-call': 'Calling with a hand that should fold',
  } satisfies Record<PlayMistakeKind, string>,
  commonest: 'Commonest mistake: {kind} ({count} of {mistakes}, costing {loss}).',
  noMistakes: 'No mistakes were found.',
  nothingJudged: 'None of these hands has an all-in or a fold that can be judged.',
  and: ' and ',
  ranges: {
    shove: 'At {stack} BB effective, {share} of hands go all-in.',
    call: 'You faced {against}.',
  },
  opponent: '{position} ({share} of hands)',
  opponentWithoutRange:
    '{position} (who should never be all-in here, so any two cards are assumed)',
  unjudged: {
    'before-start': 'They come before the hand that the review starts from.',
    'not-dealt-in': 'You were not dealt in.',
    'no-decision': 'You had nothing to decide: a walk, or all-in for a blind.',
    'too-deep': 'The effective stack was over {limit} BB.',
    'facing-raise': 'Someone before you raised without going all-in.',
    'facing-call': 'Someone before you called without going all-in.',
    'not-all-in': 'You called or raised without going all-in.',
    'too-many-in': 'Three players were all-in already.',
    'cards-unknown': 'Your cards are not shown.',
  } satisfies Record<UnjudgedCode, string>,
  assumption: 'Opponents are taken to play the equilibrium in which everyone goes all-in or folds.',
  forStudy: 'This is for study after play.',
  files: {
    inFile: '{file}: {sentence}',
    'too-much-text': 'The files hold over 10 MB of text in all. Give fewer at a time.',
    'too-many-files': 'There are over 5,000 files. Give fewer at a time.',
    'too-many-hands': 'There are over 50,000 hands. Give fewer at a time.',
    'broken-zip': 'This zip is damaged or has a password. Unzip it, and give the text files in it.',
    'empty-zip': 'This zip has no files in it.',
    'not-text': 'This is not a text file. Give the hand history as it was saved.',
    'summary-only': 'This is a tournament summary with no hands. Give the hand history with it.',
  },
};
