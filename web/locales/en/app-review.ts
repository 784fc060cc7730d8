import { grouped } from '../fill.js';

const counted = (count: number, noun: string) =>
  `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;

export default {
  review: {
    start: {
      title: 'Review a tournament',
      lead: 'See what each all-in and fold gained or cost in prizes. Your hands never leave this device.',
      open: 'Open hand histories',
      drop: 'Text files or a zip. You can also drop them here.',
      paste: 'Or paste a hand history',
      read: 'Read this text',
      reading: 'Reading…',
      formats:
        'File formats: PokerStars, Poker Chase, GGPoker, Winamax, WPN, 888poker and partypoker, in English.',
      sample: 'Try a sample',
      sampleHint: 'A made-up six-player tournament',
      live: 'Type in a live hand',
      liveHint: 'One all-in or fold, with no file',
      yours: 'Your reviews',
      several: (tournaments: number) =>
        `Read ${counted(tournaments, 'tournament')}. Choose one to review.`,
      repeated: (hands: number) => `Left out ${counted(hands, 'repeated hand')}.`,
      moreFailures: (files: number) => `${counted(files, 'more file')} could not be read.`,
    },
    sampleName: 'Sample tournament',
    hands: (hands: number) => counted(hands, 'hand'),
    hand: (hand: number) => `Hand ${hand}`,
    unconfirmed: 'Not reviewed yet',
    mistakes: (count: number) => counted(count, 'mistake'),
    all: 'All reviews',
    back: 'Back to the review',
    gone: 'This review is not on this device. Open its hand history or its exported file again.',
    damaged: 'This review’s hands are damaged. Delete it, and open its hand history again.',
    setup: {
      title: 'Confirm the prizes and the field',
      lead: 'No hand history has them, and every grade depends on them.',
      payouts: 'Prizes, from first place down',
      example: '$500 / $300 / $200',
      paid: (places: number) => `${counted(places, 'place')} paid`,
      pool: 'Prize pool',
      countHint: 'Count the players at every table.',
      fieldHint:
        'The count falls by itself as players bust at yours. Add a line wherever it has fallen further.',
      from: 'From hand',
      left: 'Players left',
      leftAt: (hand: number) => `Players left at hand ${hand}`,
      fromOf: (line: number) => `First hand of line ${line}`,
      option: (hand: number, blinds: string, seated: number) =>
        `${hand} · ${blinds} · ${seated} seated`,
      add: 'Add a line',
      remove: (hand: number) => `Remove the line for hand ${hand}`,
      lastTable: (hand: number) => `Only the final table, from hand ${hand}`,
      lastTableHint: 'If you reached it: your table’s chips stop changing there.',
      entrants: 'Entries',
      startingStack: 'Starting stack',
      chipsHint: 'These give the chips at the other tables. Count re-entries too.',
      bounties: 'Bounties',
      bounty: 'Bounty on each player',
      noBounty: 'None',
      shownHeads: 'The hands show each player’s bounty.',
      share: 'Part of a bounty paid at once',
      confirm: 'Start the review',
      cancel: 'Cancel',
      changed: 'Changed the prizes and the field.',
      misfits: {
        'no-payouts': 'Type or paste the prizes, or choose a preset.',
        'no-count': 'Type how many players were left.',
        'no-chips': 'Type this, so that the other tables’ chips are known.',
        'place-beyond-table':
          'In hand {number} a player finishes in place {place}, so there were other tables. Count their players too.',
        'table-chips-change':
          'The chips at your table change at hand {number}, so there were other tables. Count their players too, or add a line there.',
        'no-pool': 'Type the prize pool, since bounties cannot be added to percentages.',
      },
    },
    run: {
      working: 'Judging your decisions…',
      cancel: 'Cancel',
      cancelled: 'Cancelled. These are the decisions so far.',
      restart: 'Start again',
    },
    summary: {
      total: 'Prize equity lost',
      mistakes: 'Mistakes',
      outOf: (decisions: number) => `of ${counted(decisions, 'decision')}`,
      change: 'Change',
      setup: (places: number, left: number) =>
        `${counted(places, 'place')} paid, ${grouped(left)} left at the start`,
      equalOthers: 'Players at other tables are taken to have equal stacks.',
      meanHeads: 'Each is taken to have the mean bounty of your table.',
    },
    chart: {
      title: 'Your prize equity, hand by hand',
      across: 'Hand',
      about: (first: string, most: string, last: string) =>
        `Your prize equity began at ${first}, peaked at ${most} and ended at ${last}.`,
      marks: 'The marks are your mistakes, numbered as in the list.',
    },
    list: {
      title: 'Costliest first',
      fine: 'Played well',
      versus: 'vs',
      instead: (played: string, best: string) => `You: ${played} · Best: ${best}`,
    },
    unjudged: {
      title: 'Not judged',
      spots: 'Reshoves and deep all-ins',
      toOpen: 'These open in the calculator, where you can give the opponent a range:',
      kinds: { reshove: 'Facing a raise', call: 'Facing an all-in', shove: 'Deep all-in' },
      unread: 'Could not be read from the files',
      more: (hands: number) => `${counted(hands, 'more hand')} could not be read.`,
    },
    sheet: {
      previous: 'Previous',
      next: 'Next',
      open: 'Open in the calculator',
      openHint: 'There you can change an opponent’s range.',
      opened: 'Opened the hand in the calculator.',
    },
    live: {
      title: 'A live hand',
      lead: 'Set the table as it was. It is the same table as the calculator’s.',
      played: 'What did you do?',
      calledBy: 'Who called?',
      winners: 'Who won the pot?',
      you: 'You',
      cards: 'Cards at the showdown',
      optional: 'Optional',
      needsSuits: 'Tap your own cards on the table, and pick their suits too.',
      awaitsCards: 'Pick your cards on the table, and the worksheet appears.',
      awaitsPlay: 'Say what you did, and the worksheet appears.',
    },
    files: {
      export: 'Export this review',
      remove: (name: string) => `Delete “${name}”`,
      deleted: (name: string) => `Deleted “${name}”.`,
      restore: 'Restore',
      imported: (reviews: number) => `Imported ${counted(reviews, 'review')}.`,
      corrupt: (file: string) => `“${file}” is a damaged review. Nothing was taken from it.`,
      unsaved:
        'This review could not be saved, and lasts only until the page closes. Export it, or delete older reviews and save it again.',
      stillUnsaved: 'There is still no room.',
      retry: 'Save again',
      saved: 'Saved.',
    },
    paste: {
      button: 'Paste a hand',
      read: (players: number, blinds: string) => `Read a hand of ${players} players at ${blinds}`,
      first: (hands: number) => `This is the first of ${grouped(hands)} hands.`,
      reviewAll: 'Review them all',
      keepsPrizes:
        'A hand history has no prizes, so the calculator’s stay. Check that they are right.',
      onlyStacks: 'Only its stacks are taken.',
      gaps: {
        'no-hero': 'You were not dealt into this hand, so the big blind is shown as you.',
        'no-decision': 'You had nothing to decide in this hand, so only the table is set.',
        'other-bets':
          'This pot had more in it than the blinds and one raise. The calculator prices it against a usual all-in range, which you should change to suit the opponent.',
        'other-action':
          'The calculator takes all-ins, or one raise, before your turn. The other calls and raises of this hand are left out, as if those players had folded.',
      },
      apply: 'Open this hand',
      done: 'Set the table from the hand.',
    },
  },
};
