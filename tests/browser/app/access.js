/** Runs in the page: what overflows, is too small to tap, or would make iOS zoom. */
export function layoutFaults() {
  const { scrollWidth, clientWidth } = document.documentElement;
  const faults = scrollWidth > clientWidth ? [`the page is ${scrollWidth} px wide`] : [];
  for (const control of document.querySelectorAll('a, button, input, select, textarea, summary')) {
    if (!control.checkVisibility() || control.type === 'file') continue;
    // A checkbox is tapped anywhere on its label.
    const target = control.type === 'checkbox' ? control.closest('label') : control;
    const { width, height } = target.getBoundingClientRect();
    const isSmallText =
      'value' in control &&
      target === control &&
      parseFloat(getComputedStyle(control).fontSize) < 16;
    if (Math.min(width, height) < 44 || (isSmallText && control.localName !== 'button')) {
      faults.push(control.outerHTML);
    }
  }
  return faults;
}

/** Runs in the page: what the code has let slip into the text, in the elements too. */
export function slips() {
  const textIn = (root) =>
    [...root.querySelectorAll(':not(style, script)')].flatMap((element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
      element.getAttribute('aria-label') ?? '',
      ...(element.shadowRoot ? textIn(element.shadowRoot) : []),
    ]);
  const slip =
    /undefined|\bnull\b|NaN|Infinity|\[object|\{\w+[:}]|\]\([a-z-]+\)|\d\.\d{7}|\de[+-]\d/;
  return textIn(document.body).filter((text) => slip.test(text));
}
