// Language, theme, backup, and what there is to know about the app.
import { html } from 'lit';
import { exampleSheets } from '../../model/spot/sheet.js';
import { writeDrillState } from '../../model/stored/drills.js';
import { addProgress, isEmpty, readProgress, removeProgress } from '../../model/stored/progress.js';
import { changeSettings, type Settings } from '../../model/stored/settings.js';
import { readRound, writeRound } from '../../model/stored/trainer.js';
import type { App } from '../app.js';
import { drawSegments } from '../controls/choices.js';
import { closeDialog, openDialog } from '../controls/dialog.js';
import { drawBackup } from './backup.js';

function clearProgress(app: App): void {
  const { records, history } = app;
  const progress = readProgress(records);
  const round = readRound(records);
  removeProgress(records, progress);
  writeRound(records, undefined);
  writeDrillState(records, undefined);
  history.record(() => {
    addProgress(records, progress);
    if (!readRound(records)) writeRound(records, round);
  });
  closeDialog();
  app.sayUndoable(app.words.progress.cleared);
}

function drawProgress(app: App) {
  const { records } = app;
  const { progress: words } = app.words;
  const question = () => html`
    <p>${words.warning}</p>
    <div class="buttons">
      <button autofocus @click=${closeDialog}>${words.keep}</button>
      <button class="primary" @click=${() => clearProgress(app)}>${words.clearNow}</button>
    </div>
  `;
  const clear = () => openDialog(app, words.confirm, question);
  return html`
    <section class="card" aria-labelledby="progress">
      <h2 id="progress">${words.title}</h2>
      <p class="hint">${words.hint}</p>
      <div class="buttons">
        <button ?disabled=${isEmpty(readProgress(records))} @click=${clear}>${words.clear}</button>
      </div>
    </section>
  `;
}

export function drawSettings(app: App) {
  const { settings: words } = app.words;
  const change = (part: Settings) => {
    changeSettings(app.records, part);
    app.reloadSettings();
  };
  const reset = () => {
    app.openAll(exampleSheets(app.language));
    app.sayUndoable(app.words.input.wasReset);
  };
  const whyNotOffline = isSecureContext ? words.offlineNotReady : words.offlineNeedsHttps;
  const { notices } = app.edition;
  return html`
    <section class="card" aria-label=${words.display}>
      <div class="heading">
        <h2>${words.language}</h2>
        ${drawSegments<Settings['language']>({
          label: words.language,
          options: [
            ['ja', '日本語'],
            ['en', 'English'],
          ],
          chosen: app.language,
          choose: (language) => change({ language }),
        })}
      </div>
      <div class="heading">
        <h2>${words.theme}</h2>
        ${drawSegments<Settings['theme']>({
          label: words.theme,
          options: [
            [undefined, words.automatic],
            ['light', words.light],
            ['dark', words.dark],
          ],
          chosen: app.settings.theme,
          choose: (theme) => change({ theme }),
        })}
      </div>
    </section>
    ${drawBackup(app)} ${drawProgress(app)}
    <section class="card" aria-labelledby="about">
      <h2 id="about">${words.about}</h2>
      <p class="hint">${app.isOfflineReady ? words.offlineReady : whyNotOffline}</p>
      <p class="hint">${words.privacy}</p>
      <div class="links">
        <button class="plain" @click=${reset}>${app.words.input.reset}</button>
        <a class="button plain" href=${notices} target="_blank">${words.licences}</a>
      </div>
    </section>
  `;
}
