// Pasted markup never runs: whatever is shown or saved has passed through DOMPurify.
import DOMPurify, { type Config } from 'dompurify';
import { newId } from '../../model/stored/records.js';
import { attributesByElement } from '../catalogue.js';

const ownAttributes = new Set([...attributesByElement.values()].flat());

const withElements: Config = {
  FORCE_BODY: true,
  CUSTOM_ELEMENT_HANDLING: {
    tagNameCheck: (tag) => attributesByElement.has(tag),
    attributeNameCheck: (name) => ownAttributes.has(name),
  },
};

/** Browsers skip spaces and control characters in a scheme. */
const runs = (address: string) =>
  /^(javascript|vbscript|data):/i.test(address.replace(/[^!-~]/g, ''));

// DOMPurify does not look at the values of a custom element's attributes, and some are addresses.
DOMPurify.addHook('uponSanitizeAttribute', ({ localName }, attribute) => {
  if (localName.startsWith('icm-') && runs(attribute.attrValue)) attribute.keepAttr = false;
});

const UNREAD_STYLE = `data-${newId()}`;

/** The page's CSP reports each `style` attribute that is parsed, even in markup that is never shown. */
const unstyled = (html: string) => html.replace(/(<[a-z][^<>]*\s)style=/g, `$1${UNREAD_STYLE}=`);

/** For a page of the article's own. */
export const purified = (html: string) =>
  DOMPurify.sanitize(unstyled(html), withElements).replaceAll(UNREAD_STYLE, 'style');

/** DOMPurify removes these too, though they run nothing: a site's own tags, and a page's head. */
const INERT = /^(#comment|html|head|body|link|meta|.*[-:].*)$/i;

const isActive = ({ name, value }: Attr) =>
  /^(on|srcdoc)/.test(name) || runs(value) || (name === 'http-equiv' && /refresh/i.test(value));

/** How many scripts, frames, handlers and the like the markup has. */
export function activeParts(html: string): number {
  DOMPurify.sanitize(unstyled(html), { ...withElements, FORCE_BODY: false, WHOLE_DOCUMENT: true });
  return DOMPurify.removed.filter((removed) => {
    if ('attribute' in removed) return !removed.attribute || isActive(removed.attribute);
    const { nodeName, attributes = [] } = removed.element as Element;
    return !INERT.test(nodeName) || [...attributes].some(isActive);
  }).length;
}

/** For the workbench's own page, which the article must not restyle, leave or load anything into. */
export function shownFragment(html: string, pictureWord: string): DocumentFragment {
  const fragment = DOMPurify.sanitize(unstyled(html), {
    ...withElements,
    RETURN_DOM_FRAGMENT: true,
    USE_PROFILES: { html: true },
    FORBID_TAGS: [
      'style',
      'main',
      'nav',
      'header',
      'form',
      'input',
      'button',
      'select',
      'textarea',
      'dialog',
      'audio',
      'video',
      'source',
      'marquee',
    ],
    FORBID_ATTR: [
      'style',
      'class',
      'id',
      'href',
      'src',
      'srcset',
      'background',
      'tabindex',
      'popover',
      'width',
      'height',
      'role',
    ],
  }) as DocumentFragment;
  for (const image of fragment.querySelectorAll('img')) {
    const standIn = document.createElement('span');
    standIn.className = 'picture';
    standIn.textContent = [pictureWord, image.alt].filter(Boolean).join(': ');
    image.replaceWith(standIn);
  }
  // A wide table scrolls by itself, as on most blogs, and a keyboard must reach it to do so.
  for (const wide of fragment.querySelectorAll<HTMLElement>('table, pre')) {
    if (!wide.closest('[slot=fallback]')) wide.tabIndex = 0;
  }
  return fragment;
}
