// The frame around every screen: the bar, the header and the messages.
import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { isScreen } from '../../model/spot/sheet.js';
import type { App } from '../app.js';
import { drawCalculator } from '../calculator/screen.js';
import { drawKeys } from '../controls/keys.js';
import { drawLessons } from '../course/path.js';
import { drawReview } from '../review/screen.js';
import { drawDrills } from '../screens/drills.js';
import { drawHands } from '../screens/hands.js';
import { drawHome } from '../screens/home.js';
import { drawMore } from '../screens/more.js';
import { drawOdds } from '../screens/odds.js';
import { drawSavedSpots } from '../screens/saved.js';
import { drawSettings } from '../screens/settings.js';
import { drawTrainer } from '../trainer/screen.js';
import { drawBar, drawHeader } from './bar.js';
import { drawBanners, drawToast, problemOutOfFocus } from './messages.js';
import { questionOf } from './places.js';

const pages: Record<string, (app: App) => unknown> = {
  home: drawHome,
  calculator: drawCalculator,
  hands: drawHands,
  odds: drawOdds,
  review: drawReview,
  lessons: drawLessons,
  trainer: drawTrainer,
  drills: drawDrills,
  more: drawMore,
  saved: drawSavedSpots,
  settings: drawSettings,
};

/** Unlike `keyed`, `repeat` tells each `ref` of the old screen that it has gone, so its work stops. */
const drawAnewFor = (page: string, content: unknown) =>
  repeat(
    [content],
    () => page,
    (drawn) => drawn,
  );

export function drawShell(app: App) {
  const question = questionOf(app.route.path);
  const [page = ''] = question.split('/');
  const { title } = app.words.questions[question];
  const tabTitle = page === 'home' ? title : `${title} | ICM Lab`;
  if (document.title !== tabTitle) document.title = tabTitle;
  // A screen may meet trouble with storage or with a box's text, so it is worked out first.
  app.boxProblems = [];
  const content = pages[page]?.(app);
  return html`
    ${drawBar(app, question)} ${drawHeader(app, question)}
    <main class="${isScreen(page) ? 'sheet' : 'page'} ${page} ${problemOutOfFocus(app) ? 'unread' : ''}">
      ${drawBanners(app)} ${drawAnewFor(page, content)} ${drawToast(app)}
    </main>
    ${app.dialog ? app.dialog() : drawKeys(app)}
  `;
}
