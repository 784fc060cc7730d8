// One stay on a step of a lesson: its text, and the reader's place in it.
import {
  type Course,
  type LessonRoute,
  lessonAddress,
  type Step,
  stepAt,
} from '../../model/course.js';
import { addLessonProgress, readLessonProgress } from '../../model/stored/lessons.js';
import { newId } from '../../model/stored/records.js';
import type { App } from '../app.js';
import { isAt, type Route } from '../shell/route.js';
import { recallAnswers, recordAnswer } from './answers.js';

/** The anchor that shows every step at once. */
export const WHOLE = 'whole';

export interface Visit extends LessonRoute {
  steps: Step[];
  /** Undefined while the whole lesson is on show. */
  step: Step | undefined;
  text: HTMLElement;
}

let current: { route: Route; entry: string; visit: Visit } | undefined;
/** The steps of the lesson last opened, so that its examples keep the reader's edits. */
const texts = new Map<string, HTMLElement>();
/** How far down each entry of the browser's history was left. */
const scrolls = new Map<string, number>();

addEventListener('scroll', () => {
  const isOnShow = current?.visit.text.isConnected && history.state?.entry === current.entry;
  if (current && isOnShow) scrolls.set(current.entry, scrollY);
});

const questionsIn = (steps: Step[]) => steps.filter(({ quiz }) => quiz).length;

/** In a shadow root, where the articles' styles apply and the app's do not. */
function makeText(app: App, course: Course, { name }: LessonRoute, markup: string): HTMLElement {
  const host = document.createElement('div');
  const root = host.attachShadow({ mode: 'open' });
  const styles = new CSSStyleSheet();
  styles.replaceSync(course.styles);
  root.adoptedStyleSheets = [styles];
  root.innerHTML = `<div class="lesson">${markup}</div>`;
  recallAnswers(app.records, name, root);
  root.addEventListener('icm-answer', (event) => {
    recordAnswer(app.records, name, questionsIn(course.lessons[name]), event);
    app.redraw();
  });
  return host;
}

function textOf(app: App, course: Course, lesson: LessonRoute, step: Step | undefined) {
  const { language, name } = lesson;
  if (current?.visit.name !== name) texts.clear();
  const markup = (step ? [step] : course.lessons[name]).map((each) => each.markup).join('');
  // A question is made anew, since its stored answer may have changed.
  if (!step || step.quiz) return makeText(app, course, lesson, markup);
  const address = lessonAddress(language, name, step.id);
  const text = texts.get(address) ?? makeText(app, course, lesson, markup);
  texts.set(address, text);
  return text;
}

/** Back returns to where the reader was, and a link leads to its anchor. */
function takePlace(visit: Visit, scroll: number | undefined): void {
  const { text, anchor, step } = visit;
  text.closest('article')?.focus({ preventScroll: true });
  // The text grows as its results arrive, so the place is held until the reader moves.
  const holder = new ResizeObserver(() => {
    if (current?.visit !== visit || !text.isConnected) holder.disconnect();
    else if (scroll !== undefined) scrollTo(0, scroll);
    else if (anchor !== step?.id) text.shadowRoot?.getElementById(anchor)?.scrollIntoView();
  });
  holder.observe(text);
  for (const move of ['pointerdown', 'wheel', 'keydown']) {
    addEventListener(move, () => holder.disconnect(), { once: true, passive: true });
  }
}

/** Begins a visit whenever the route has changed. A lesson with no anchor opens where it was left. */
export function visitTo(app: App, course: Course, lesson: LessonRoute): Visit {
  if (current?.route === app.route) return current.visit;
  const { language, name, anchor } = lesson;
  const steps = course.lessons[name];
  const left = readLessonProgress(app.records)[name]?.place?.step;
  const step =
    anchor === WHOLE ? undefined : (stepAt(steps, anchor) ?? stepAt(steps, left) ?? steps[0]);
  const visit = { ...lesson, steps, step, text: textOf(app, course, lesson, step) };
  const entry: string = history.state?.entry ?? newId();
  current = { route: app.route, entry, visit };
  const address = lessonAddress(language, name, anchor || step?.id);
  if (isAt(app.route)) history.replaceState({ entry }, '', address);
  if (step) {
    const share = (steps.indexOf(step) + 1) / steps.length;
    const place = { step: step.id, share, at: Date.now() };
    addLessonProgress(app.records, {
      [name]: { questions: questionsIn(steps), answers: {}, place },
    });
  }
  const scroll = scrolls.get(entry);
  requestAnimationFrame(() => takePlace(visit, scroll));
  return visit;
}
