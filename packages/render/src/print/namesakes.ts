import { type Content, html } from '../html.ts';
import type { Addressee } from './views.ts';

/** Small, under the code, where it reads as a reference. */
export function namesakeMark({ namesake }: Addressee): Content {
  return namesake && html`<p class="mark" lang="en">${namesake.mark}</p>`;
}

/** Says whose a mark is. It must stay off all that a guest is handed. */
export function namesakeKey({ name, namesake }: Addressee): Content {
  return (
    namesake &&
    html`<p class="key"><b>${name} ${namesake.mark}</b> ${namesake.clues.join(' · ')}</p>`
  );
}
