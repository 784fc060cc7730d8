// Starts the app, and joins it to the browser's events.
import { render } from 'lit';
import { describeProblem, IcmError, loadIcm } from '../engine/index.js';
import { decisionAt } from '../model/decide/addresses.js';
import { openLink } from '../model/spot/links.js';
import { isDecisionAddress, isScreen, picked } from '../model/spot/sheet.js';
import { Records } from '../model/stored/records.js';
import { readSettings } from '../model/stored/settings.js';
import { App, type Edition } from './app.js';
import { acceptHistories } from './review/start.js';
import { guardDoubleTaps } from './shell/double-taps.js';
import { drawShell } from './shell/frame.js';
import { landingOf, rememberView } from './shell/landing.js';
import { questionOf } from './shell/places.js';
import { applyTheme, languageIn } from './shell/preferences.js';
import { currentRoute } from './shell/route.js';
import { followKeyboard } from './shell/viewport.js';

const root = document.getElementById('app') as HTMLElement;

function draw(app: App): void {
  const { documentElement } = document;
  applyTheme(app.settings);
  // Setting it, even to the same value, makes every element compute again.
  if (documentElement.lang !== app.language) documentElement.lang = app.language;
  render(drawShell(app), root);
}

function redirect(app: App, route: string): void {
  history.replaceState(null, '', `#/${route}`);
  app.route = currentRoute();
}

/** A link's spot moves into the app and leaves the address, so a reload keeps later edits. */
function takeLink(app: App): void {
  const { path, query } = app.route;
  if (!query || !isScreen(path[0])) return;
  let place = path;
  try {
    const spot = openLink(app.icm, path, query, app.history.sheets);
    place = [spot.screen, spot.view];
    app.open(spot.screen, spot.fields);
    app.alert(...spot.notices.map((notice) => app.describe(notice)));
    app.sayUndoable(app.words.share.linkOpened);
  } catch (error) {
    if (!(error instanceof IcmError)) throw error;
    app.alert(app.describe(error), app.words.share.linkNotOpened);
  }
  redirect(app, place.join('/'));
}

/** An address that names a way to work a decision out applies it to the spot that is there. */
function takeDecision(app: App): void {
  const [screen, view] = app.route.path;
  if (screen !== 'calculator' || !isDecisionAddress(view)) return;
  const { fields } = app.history.sheets.calculator;
  // A link that was refused changes nothing.
  const opened = app.alerts.length > 0 ? fields : decisionAt(app.icm, view, fields);
  const changed = Object.keys({ ...fields, ...opened }).filter(
    (name) => fields[name] !== opened[name],
  );
  if (changed.length > 0) app.history.edit('calculator', picked(opened, changed));
  redirect(app, 'calculator/decide');
}

function arrive(app: App): void {
  if (app.route.path.length === 0) redirect(app, landingOf(app));
  takeLink(app);
  takeDecision(app);
  rememberView(app);
}

function navigate(app: App): void {
  const before = questionOf(app.route.path);
  app.route = currentRoute();
  app.dialog = undefined;
  app.alerts = [];
  app.deletedSpots.clear();
  arrive(app);
  scrollTo(0, 0);
  app.drawNow();
  if (questionOf(app.route.path) !== before)
    root.querySelector('h1')?.focus({ preventScroll: true });
}

function explain(error: unknown): void {
  if (!(error instanceof IcmError)) throw error;
  const language = languageIn(readSettings(new Records(() => localStorage)));
  const message = document.createElement('p');
  message.setAttribute('role', 'alert');
  message.textContent = describeProblem(error, language);
  document.documentElement.lang = language;
  root.querySelector('.late')?.replaceWith(message);
}

/** Undefined where the engine cannot run, which the page then explains. */
export async function start(edition: Edition): Promise<App | undefined> {
  applyTheme(readSettings(new Records(() => localStorage)));
  const icm = await loadIcm().catch(explain);
  if (!icm) return undefined;

  const app = new App(icm, edition, draw);
  root.replaceChildren();
  arrive(app);
  app.drawNow();
  followKeyboard();
  acceptHistories(app);
  guardDoubleTaps();

  // The message about a box follows the reader once they have left it.
  addEventListener('focusin', () => app.boxProblems.length > 0 && app.redraw());
  addEventListener('hashchange', () => navigate(app));
  addEventListener('storage', () => app.reloadSettings());
  addEventListener('pageshow', () => app.reloadSettings());
  addEventListener('pagehide', () => app.flush());
  document.addEventListener('visibilitychange', () => app.flush());
  return app;
}
