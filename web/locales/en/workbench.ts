export default {
  stepsLabel: 'Steps',
  steps: { text: 'Text', spots: 'Spots', numbers: 'Numbers', additions: 'Add', publish: 'Publish' },
  undo: 'Undo',
  redo: 'Redo',
  working: 'Working it out…',
  failed:
    'The article could not be worked through. Your draft is safe. Try reading it as another format, or in parts.',
  article: 'Your article',
  picture: 'Picture',
  intro: {
    title: 'Check an article, and make it live',
    points: [
      'Its numbers are compared with the ICM figures of its spots, and likely errors are flagged.',
      'A live number is worked out again when a reader changes the stacks.',
      'No number changes unless you ask, and the text never leaves this browser.',
    ],
  },
  storage: {
    copied:
      'Another tab has changed this draft too. Both are kept, and this tab now works on a copy. The first step lists them.',
    full: 'The browser’s storage is full, so this draft is not being kept. Delete an old draft, or copy your result before you close the tab.',
    blocked: 'This browser keeps no drafts. Copy your result before you close the tab.',
    corrupt: 'A stored draft could not be read. It has been left as it is.',
    newer: 'A stored draft is from a newer version of ICM Lab. It has been left as it is.',
  },
  text: {
    title: 'Paste your article',
    placeholder: 'Plain text, Markdown or HTML',
    format: 'Read as',
    formats: { text: 'Plain text', markdown: 'Markdown', html: 'HTML' },
    openFile: 'Open a file',
    trySample: 'Try a sample',
    tooLong:
      'An article may have up to {limit} characters and {numbers} numbers. Split this one into parts.',
    next: 'Next: spots',
    sample: `# Half the chips, but not half the prizes

Three players are left. The stacks are Ann 5,000, Bob 3,000 and Cho 2,000, and the prizes are $500, $300 and $200.

| Player | Share of chips | Chance of 2nd | Equity |
|---|---|---|---|
| Ann | 50% | 33.9% | $383.93 |
| Bob | 30% | 37.5% | $327.50 |
| Cho | 20% | 28.6% | $285.87 |

When Ann goes all-in, Bob needs **60.7%** to call. His bubble factor against Ann is 1.55.
`,
  },
  drafts: {
    title: 'Drafts',
    about: 'Your work is kept in this browser as you go.',
    untitled: 'Untitled article',
    begin: 'Begin another article',
    remove: 'Delete this draft',
    deleted: 'The draft is deleted. Undo brings it back.',
  },
  spots: {
    title: 'Confirm the spots',
    about:
      'A spot is a set of stacks and prizes. The article’s numbers are compared only with the spots that you confirm.',
    noneFound:
      'No stacks were found in the article. Add its spot, and enter the stacks and prizes.',
    name: 'Spot {number}',
    names: 'Names',
    proposed: 'Found in the article',
    notFound: 'Not found: enter them next',
    use: 'Use this spot',
    dismiss: 'Not a spot',
    add: 'Add a spot',
    remove: 'Remove',
    removed: 'The spot is removed, with what was added for it. Undo brings them back.',
    tooMany: 'An article may have up to {limit} spots.',
    more: 'Blinds, hands, bounties…',
    isSolved: 'Also look for the sizes of push/fold ranges',
    matching: 'Numbers that match: {count}.',
    noPrizes: 'Enter the prizes to find equities too.',
    next: 'Next: numbers',
  },
  states: {
    near: 'Likely error',
    several: 'Your choice',
    sure: 'Matches',
    live: 'Live',
    unplaced: 'Not placed',
    plain: 'Left as text',
  },
  numbers: {
    title: 'Check the numbers',
    about: 'Tap any number in the article to see what it was taken for.',
    noSpots: 'There is no spot to compare the numbers with. Go back, and confirm or add one.',
    noNumbers: 'The article has no plain number to check.',
    accept: 'Make the matches live ({count})',
    accepted: 'Numbers made live: {count}.',
    decide: 'Go through the rest ({count})',
    fault: 'Line {line}, <{element}>: {message}',
    next: 'Next: tables and quizzes',
  },
  number: {
    previous: 'Previous number',
    next: 'Next number',
    close: 'Close',
    choose: 'Use',
    chosen: 'In use',
    correct: 'Change to {right}',
    more: 'More choices ({count})',
    leave: 'Leave it as text',
    reopen: 'Decide again',
    advice: {
      near: 'This is probably a slip for {right}. If it is right as it stands, leave it as text.',
      several: 'Choose the figure that you mean. The likeliest comes first.',
      sure: 'It matches this figure to the digits printed.',
      live: 'It is checked, and follows its spot.',
      plain: 'It stays as you wrote it, and is not checked.',
      same: 'It equals a figure, but perhaps only by chance.',
      rounded:
        'It looks like {right}, rounded. Zeros count as digits, so write it as in 384k to make it live, or use the exact figure.',
      unplaced: 'No figure matches it. The words around it suggest these.',
      nothing: 'No figure matches it. If it comes from other stacks or prizes, add that spot.',
    },
  },
  figure: {
    players: '{hero:seat} against {villain:seat}',
    cashing: 'the chance that {player:seat} finishes in the money',
    noBlinds: 'without blinds',
    byChips: 'chip EV',
    byPrizes: 'ICM',
    separator: ' · ',
    solved: {
      share: 'the share of hands that go all-in',
      gain: 'what {hand} gains by going all-in',
      equity: 'the seat’s value at the equilibrium',
      'fold-rate': 'how often the opener folds',
    },
  },
  additions: {
    title: 'Add tables, charts and quizzes',
    about:
      'Choose a place between the paragraphs. What you add follows its spot. This step is optional.',
    here: '＋ Add here',
    dialog: 'Add to the article',
    spot: 'Spot',
    ownInputs: 'Inputs of its own',
    add: 'Add',
    save: 'Save',
    cancel: 'Cancel',
    edit: 'Edit',
    remove: 'Remove',
    removed: 'Removed. Undo brings it back.',
    next: 'Next: publish',
  },
  publish: {
    title: 'Publish',
    checked: 'Live numbers, checked and right: {count}.',
    nothingLive: 'No number is live yet, so nothing has been checked.',
    brokenSpot:
      '{spot} cannot be worked out, so its numbers are not live. Mend it in the second step.',
    errorsLeft: 'Likely errors that are still in the text: {count}.',
    waiting: 'Numbers that match but are not live yet: {count}.',
    detached:
      'Numbers and elements that will not follow a reader’s changes, as happens among those of another spot or a broken tag: {count}.',
    back: 'Back to the numbers',
    isEditable: '{spot}: readers can change it',
    preview: 'Preview',
    width: 'Width of the preview',
    phone: 'Phone',
    wide: 'Computer',
    toBlog: 'Paste it into your blog',
    aboutHtml: 'This is HTML, for a Custom HTML block in WordPress or the HTML tab of Hatena Blog.',
    aboutMarkdown:
      'This is your Markdown with the tags added, for Hatena Blog’s Markdown mode or a site generator.',
    activeParts:
      'The article has scripts, frames or handlers of its own ({count}). They never run here, and are left out of the result.',
    keepActiveParts: 'Keep them in the copied code, where they will run',
    code: 'The article’s code',
    copy: 'Copy the article',
    asPage: 'Or save it as one page',
    aboutPage: 'One HTML file with the calculator inside. It needs no host and no connection.',
    save: 'Save the page',
    saved: 'Saved as article.html.',
    noScripts:
      'The scripts could not be loaded. Check the connection, or use the builder in the single file, icm-lab.html.',
  },
};
