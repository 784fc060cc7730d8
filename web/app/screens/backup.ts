// Export and import of everything that the app keeps.

import { html } from 'lit';
import { sentences } from '../../model/sentences.js';
import { mergeBackup, readBackup, writeBackup } from '../../model/stored/backup.js';
import type { App } from '../app.js';
import { drawFileButton } from '../controls/file-button.js';
import { icon } from '../controls/icons.js';
import { datedName, saveFile } from '../share/files.js';

/** Several times what a browser lets a site store. */
const LARGEST_FILE = 50 * 2 ** 20;

export function exportAll(app: App): void {
  const { records, history } = app;
  const file = new Blob([writeBackup(records, history.sheets)], { type: 'application/json' });
  void saveFile(app, file, datedName('icm-lab', 'json'));
}

async function importAll(app: App, file: File): Promise<void> {
  const backup = file.size > LARGEST_FILE ? 'corrupt' : readBackup(await file.text());
  if (typeof backup === 'string') return app.alert(app.words.backup[backup](file.name));
  const { isStored, takeBack } = mergeBackup(app.records, backup.data);
  app.openAll(backup.data.work, {
    isOwn: true,
    takeBack() {
      takeBack();
      app.reloadSettings();
    },
  });
  app.reloadSettings();
  app.alert();
  const { imported, importedForNow } = app.words.backup;
  const spots = Object.keys(backup.data.saved).length;
  const reviews = Object.keys(backup.data.reviews ?? {}).length;
  const ofReviews = reviews > 0 && app.words.review.files.imported(reviews);
  if (isStored) app.sayUndoable(sentences(app, imported(spots), ofReviews));
  else app.alert(importedForNow);
}

export function drawBackup(app: App) {
  const { backup: words } = app.words;
  return html`
    <section class="card" aria-labelledby="backup">
      <h2 id="backup">${words.title}</h2>
      <p class="hint">${words.hint}</p>
      <div class="buttons">
        <button @click=${() => exportAll(app)}>${icon('download')} ${words.export}</button>
        ${drawFileButton(words.import, (file) => void importAll(app, file), { accept: '.json,application/json' })}
      </div>
    </section>
  `;
}
