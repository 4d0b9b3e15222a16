const SOURCE = `(frame => {
  const host = frame.firstChild, root = host.shadowRoot;
  if (!root) return;
  const page = root.querySelector('card-html'), body = root.querySelector('card-body');
  const hasWords = (part) => part.textContent.trim();
  const isPlaced = (part) => /absolute|fixed/.test(getComputedStyle(part).position);
  const parts = [body, ...body.querySelectorAll(':not(style, svg *)')].filter(
    (part) => hasWords(part) || part.matches('img, svg'),
  );
  page.style.minHeight = '240px';
  if (!parts.some(isPlaced)) return;

  const placedWords = parts.filter(hasWords).filter(isPlaced);
  if (placedWords.length) page.style.setProperty('--widest', 'none');
  page.style.overflow = 'hidden';
  /* As in a browser, the body's background covers the whole page. */
  if (getComputedStyle(page).background.startsWith('rgba(0, 0, 0, 0) none')) {
    page.style.background = getComputedStyle(body).background;
    body.style.background = 'none';
  }

  /* How far each part sticks out at each end, on a page of this size. */
  const overhangs = (side, size, among) => {
    (side == 'width' ? host : page).style[side] = size + 'px';
    const [start, end] = side == 'width' ? ['left', 'right'] : ['top', 'bottom'];
    const edge = host.getBoundingClientRect()[start];
    return among.flatMap((part) => {
      const box = part.getBoundingClientRect();
      const past = box[end] - edge - size;
      /* A line of text that sticks out is also given a margin. */
      return [edge - box[start], past > 1 && !part.children.length && hasWords(part) ? past + 16 : past];
    });
  };
  /* A page 20 pixels larger shows how fast each overhang shrinks. One that does not is meant. */
  const grow = (side, size, most) => {
    const after = overhangs(side, size + 20, parts);
    const needs = overhangs(side, size, parts).map((over, i) =>
      over - after[i] > 4 ? size + over * 20 / (over - after[i]) : 0,
    );
    const needed = Math.round(Math.max(size, ...needs.filter((need) => need <= most)));
    overhangs(side, needed, []);
    return needed;
  };
  const fit = () => {
    host.style.cssText = 'transform: scale(1); transform-origin: 0 0';
    page.style.minHeight = frame.style.minHeight = 0;
    page.style.height = 'auto';
    const width = grow('width', frame.clientWidth, 2000), scale = frame.clientWidth / width;
    const flowing = Math.max(page.offsetHeight, 240), upright = Math.max(flowing, width * 1.4);
    /* Words that move with the page's height were laid out for a whole screen. */
    const [short, tall] = [flowing, upright].map((size) =>
      overhangs('height', size, placedWords).filter((_, i) => i % 2 == 0).join(),
    );
    frame.style.height = grow('height', short == tall ? flowing : upright, 9000) * scale + 'px';
    host.style.transform = 'scale(' + scale + ')';
  };
  fit();
  addEventListener('load', fit);
  addEventListener('resize', fit);
  document.fonts.ready.then(fit);
})(document.currentScript.previousSibling.lastChild)`;

/**
 * Absolutely positioned parts give a card no size, and only a browser can measure them. This finds
 * the smallest page that holds the card's words and pictures, and scales it to the frame.
 */
export const FIT_SCRIPT = SOURCE.replace(/\/\*.*?\*\/|\n\s*/g, '');
