// A program that is sent one HTML card, replies with what is safe to show of it, and ends.
import createPurifier, { type Config, type UponSanitizeAttributeHookEvent } from 'dompurify';
import { JSDOM, VirtualConsole } from 'jsdom';
import { adaptCss, isEmbedded } from './css.ts';
import type { Cause } from './refusals.ts';

export interface Job {
  source: string;
  mostDepth: number;
}

export type Outcome = { markup: string } | { cause: Cause };

const RULES: Config = {
  ADD_TAGS: ['card-html', 'card-body', 'use'],
  FORBID_TAGS: [
    ...['form', 'input', 'button', 'select', 'textarea', 'audio', 'video', 'source', 'track'],
    // The first would end the shadow root; a dialog or popover is painted above any frame.
    ...['template', 'slot', 'dialog'],
  ],
  FORBID_ATTR: ['popover', 'autofocus', 'tabindex', 'srcset', 'action', 'poster'],
  // Keeps ids such as "title", which in a shadow root shadow nothing of the page's.
  SANITIZE_DOM: false,
};

process.once('message', (job: Job) => process.send?.(sanitise(job), () => process.exit()));

function sanitise({ source, mostDepth }: Job): Outcome {
  const { window } = new JSDOM(source, { virtualConsole: new VirtualConsole() });
  if (isDeeperThan(mostDepth, window.document.body)) return { cause: 'html_too_complex' };

  const purifier = createPurifier(window);
  purifier.addHook('uponSanitizeAttribute', dropOutsideAddress);
  // Last of all, so that nothing changes the markup after it has been judged.
  const markup = purifier.sanitize(asFragment(window.document), RULES);

  const shown = JSDOM.fragment(markup);
  for (const style of shown.querySelectorAll('style')) style.remove();
  const isBlank =
    !shown.textContent?.trim() && !shown.querySelector('img[src], svg') && !/url\(/.test(markup);
  return isBlank ? { cause: 'html_blank' } : { markup };
}

function isDeeperThan(depth: number, element: Element): boolean {
  return depth < 0 || [...element.children].some((child) => isDeeperThan(depth - 1, child));
}

/** A shadow root cannot hold `html` and `body`, so two elements stand in for them. */
function asFragment(document: Document): string {
  for (const style of document.querySelectorAll('style')) {
    style.textContent = adaptCss(style.textContent ?? '', 'stylesheet');
  }
  for (const element of document.querySelectorAll('[style]')) {
    element.setAttribute('style', adaptCss(element.getAttribute('style') ?? '', 'declarationList'));
  }
  const standIn = (original: Element, children: Node[]): Element => {
    const element = document.createElement(`card-${original.localName}`);
    for (const attribute of [...original.attributes]) {
      element.setAttributeNode(original.removeAttributeNode(attribute));
    }
    for (const child of children) element.append(child);
    return element;
  };
  const { documentElement, head, body } = document;
  const content = [...head.querySelectorAll('style'), standIn(body, [...body.childNodes])];
  return standIn(documentElement, content).outerHTML;
}

function dropOutsideAddress(element: Element, attribute: UponSanitizeAttributeHookEvent): void {
  const { attrName: name, attrValue: value } = attribute;
  if (['src', 'href', 'xlink:href', 'background'].includes(name)) {
    const isLink = element.localName === 'a' && name === 'href';
    attribute.keepAttr = isLink ? /^(https?|mailto|tel):/i.test(value) : isEmbedded(value);
  } else if (name !== 'style' && /url\((?!\s*["']?#)/i.test(value)) {
    attribute.keepAttr = false;
  }
}
