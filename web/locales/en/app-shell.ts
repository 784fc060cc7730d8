export default {
  description:
    'A poker tournament calculator that works offline: ICM, bubble factors, push/fold ranges and deals, with lessons and drills.',
  requirements:
    'If the calculator does not appear, this browser cannot run it. It needs JavaScript and WebAssembly: Safari 16.4 or later, or a recent Chrome or Firefox.',
  shell: {
    screens: 'Screens',
    home: 'ICM Lab: first screen',
    otherQuestions: 'What would you like to know?',
    tools: 'Cards and odds',
    answer: 'Answer',
    details: 'Details',
    close: 'Close',
    undo: 'Undo',
    undoLast: 'Undo the last change',
    updateReady: 'A new version is ready. What you have typed will stay.',
    update: 'Update',
    later: 'Later',
    cannotUpdate:
      'What you have typed could not be stored, and updating now would lose it. Export it from Settings; the update comes by itself once you close the app.',
    updatedElsewhere:
      'The app was updated in another tab, but what you typed here could not be stored. Export it from Settings, then reload.',
  },
  troubles: {
    blocked:
      'This browser does not let the site store anything, so your work will be gone when you close the page.',
    full: 'Storage is full, so the latest changes were not stored. What was stored before is safe. Export, or delete some saved spots or reviews.',
    corrupt:
      'Some stored data is damaged and could not be read. It has been kept, and an export includes it.',
    newer:
      'Some stored data comes from a newer version of ICM Lab, and has been left as it is. Update the app to use it.',
  },
  share: {
    title: 'Keep or share this spot',
    save: 'Save',
    link: 'Copy link',
    send: 'Send link',
    text: 'Copy results',
    csv: 'Save CSV',
    linkCopied: 'Link copied. It holds the whole spot.',
    textCopied: 'Results copied.',
    messageCopied: 'Message copied. Paste it into a chat.',
    inApp: {
      title: 'This browser cannot save files',
      picture:
        'The page is open inside another app. Take a screenshot of this picture, or open the page in your own browser from the app’s menu.',
      text: 'The page is open inside another app. Copy the file’s text from here, or open the page in your own browser from the app’s menu.',
    },
    copyByHand: 'Select this and copy it',
    linkOpened: 'Opened the spot from the link.',
    linkNotOpened: 'Your own spot is unchanged.',
  },
  saved: {
    save: 'Save this spot',
    name: 'Name',
    done: (name: string) => `Saved “${name}”.`,
    notStored: 'That could not be stored, and lasts only until you close the page.',
    empty: 'Nothing is saved yet. Use “Save” under any result to keep a spot by name.',
    opened: 'Opened the spot.',
    remove: (name: string) => `Delete “${name}”`,
    deleted: (name: string) => `Deleted “${name}”.`,
    restore: 'Restore',
    recent: 'Recent work',
    recentHint:
      'From other tabs, from earlier visits, and from before you opened another spot. The last ten tables that you typed are kept.',
    goBack: 'Back to the table that you typed',
    wentBack: 'Went back to the table that you typed.',
  },
  backup: {
    title: 'Backup',
    hint: 'One file holds your spots, your prize ladders, your reviews, your progress and your settings. Safari clears a site’s data after a week without a visit, so export now and then. An app on the home screen keeps its data, but on an iPhone it starts empty: export here first, and import there.',
    export: 'Export',
    import: 'Import',
    imported: (spots: number) =>
      spots === 0
        ? 'Imported the backup.'
        : `Imported the backup, with ${spots} saved ${spots === 1 ? 'spot' : 'spots'}.`,
    importedForNow:
      'The file was read, but could not all be stored. Some of it lasts only until you close the page.',
    corrupt: (file: string) =>
      `“${file}” is not an ICM Lab export, or is damaged. Nothing was changed.`,
    newer: (file: string) =>
      `“${file}” comes from a newer version of ICM Lab. Update the app, then import it again.`,
  },
  progress: {
    title: 'Progress',
    hint: 'Your answers to the lessons’ quizzes, the drills and the trainer. Clearing them leaves your spots as they are.',
    clear: 'Clear my progress',
    confirm: 'Clear all your progress?',
    warning:
      'This clears your answers in the lessons, the drills and the trainer, and your list of mistakes. Saved spots and reviews stay.',
    keep: 'Keep it',
    clearNow: 'Clear it',
    cleared: 'Cleared your progress.',
  },
  settings: {
    display: 'Display',
    language: 'Language',
    theme: 'Theme',
    automatic: 'Auto',
    light: 'Light',
    dark: 'Dark',
    about: 'About ICM Lab',
    offlineReady:
      'Ready for use offline: every screen and lesson works without a network. Your browser’s menu can add it to the home screen. On an iPhone, export first, since it starts empty there.',
    offlineNotReady:
      'Not stored for use offline yet. Storing takes a moment with a connection, and is tried again at each visit. A private window may not allow it.',
    offlineNeedsHttps:
      'Use offline takes one visit over HTTPS, and this page was opened without it.',
    privacy: 'Everything is worked out on this device, and nothing that you type is sent anywhere.',
    licences: 'Licences',
  },
};
