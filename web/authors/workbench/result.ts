// The finished article: as code to paste into a blog, and as a page that needs no other file.
import type { Icm } from '../../engine/index.js';
import type { Article, CheckOptions, Finding } from '../../model/article/check.js';
import { splitFrontMatter } from '../../model/article/front-matter.js';
import { type Composed, rendered } from '../../model/workbench/compose.js';
import { htmlOf } from '../../model/workbench/formats.js';
import { scriptTag } from '../hosting.js';
import { activeParts, purified } from './purify.js';

export interface Result {
  /** In the author's own format, pre-rendered. */
  article: Article;
  html: string;
  /** What `icm-lab check` would say of it. */
  findings: Finding[];
  values: number;
  detached: number;
  activeParts: number;
}

export async function resultOf(
  icm: Icm,
  { article, detached }: Composed,
  options: CheckOptions,
): Promise<Result> {
  const result = await rendered(icm, article, options);
  const html = htmlOf(result.article);
  const frontMatter = article.text.slice(0, splitFrontMatter(article.text).length);
  return { ...result, html, detached, activeParts: activeParts(frontMatter + html) };
}

/** The author's markup stays as they wrote it, unless something that runs has to come out of it. */
export function codeOf(result: Result, site: string, keepsActiveParts: boolean): string {
  const tag = scriptTag(site);
  const { text, isMarkdown } = result.article;
  const { length: afterFrontMatter } = splitFrontMatter(text);
  if (result.activeParts > 0 && !keepsActiveParts) return `${tag}\n\n${purified(result.html)}`;
  const body = text.slice(afterFrontMatter);
  const opening = isMarkdown ? undefined : /^[\s\S]*?<body(\s[^>]*)?>/i.exec(body)?.[0];
  const head = text.slice(0, afterFrontMatter) + (opening ?? '');
  return `${head && `${head}\n`}${tag}\n\n${body.slice(opening?.length).replace(/^\n+/, '')}`;
}

const PAGE_STYLE = `
body { max-width: 44em; margin: 0 auto; padding: 1em 1em 4em; font: 16px/1.8 system-ui, sans-serif; overflow-wrap: break-word; }
h1, h2, h3 { line-height: 1.4; }
img { max-width: 100%; height: auto; }
pre { overflow-x: auto; }
table:not([style]) { display: block; overflow-x: auto; border-collapse: collapse; margin: 1em 0; }
table:not([style]) :is(th, td) { padding: 0.3em 0.7em; border: 1px solid #8885; word-break: keep-all; }
`;

/** Inside a script element, these would change where the browser thinks that it ends. */
const inline = (code: string) => code.replace(/<(?=!--|\/?script)/gi, '\\x3c');

export const PAGE_FILES = [
  'THIRD-PARTY-NOTICES.txt',
  'icm-lab.js',
  'icm-lab-extras.js',
  'icm-lab-solver.js',
];

/** `files` are the texts of `PAGE_FILES`. */
export function pageOf({ html }: Result, files: string[], title: string, language: string): string {
  const [notices, ...scripts] = files.map(inline);
  const heading = Object.assign(document.createElement('title'), { textContent: title });
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${heading.outerHTML}
<style>${PAGE_STYLE}</style>
</head>
<body>
<main>
${purified(html)}
</main>
${scripts.map((script) => `<script>${script}</script>`).join('\n')}
<script type="text/plain" id="third-party-notices">${notices}</script>
</body>
</html>
`;
}
