import { type Html, html, trusted } from '../../html.ts';

/**
 * Tells the server that a person has seen the page. Link previews and most mail scanners run no
 * script, and a page loaded ahead in a hidden tab waits until it is shown.
 */
export const OPENED_SCRIPT =
  '(function(p){(function t(){document.hidden' +
  '?document.addEventListener("visibilitychange",t,{once:!0}):navigator.sendBeacon(p)})()})' +
  '(document.currentScript.dataset.to)';

export function openedScript(path: string): Html {
  return html`<script data-to="${path}">${trusted(OPENED_SCRIPT)}</script>`;
}
