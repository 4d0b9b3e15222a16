import { type CssNode, find, generate, parse, walk } from 'css-tree';

const STAND_INS = new Map([
  ['html', 'card-html'],
  ['body', 'card-body'],
]);

export function isEmbedded(address: string): boolean {
  return /^(#|data:image\/)/i.test(address);
}

/**
 * Makes a page's CSS fit a card, and drops what names an outside file. CSS has more ways to spell
 * an address than are caught here: the page's content security policy stops the rest.
 */
export function adaptCss(source: string, context: 'stylesheet' | 'declarationList'): string {
  const tree = parse(source, { context, parseCustomProperty: true });
  walk(tree, (node, item, list) => {
    if (list && needsOutsideFile(node)) {
      list.remove(item);
      return walk.skip;
    }
    if (node.type === 'TypeSelector') {
      node.name = STAND_INS.get(node.name.toLowerCase()) ?? node.name;
    } else if (node.type === 'PseudoClassSelector' && node.name.toLowerCase() === 'root') {
      // With a pseudo-class, so that it still outranks a rule for `html`.
      node.name = 'is(card-html:first-of-type)';
    } else if (node.type === 'Dimension' && node.unit.toLowerCase() === 'vw') {
      node.unit = 'cqw';
    } else if (node.type === 'Url') {
      node.value = node.value.replaceAll('<', '%3C');
    }
    return undefined;
  });
  // DOMPurify drops a whole style element that holds anything like a tag.
  return generate(tree).replace(/<(?=[/\w!])/g, '< ');
}

function needsOutsideFile(node: CssNode): boolean {
  if (node.type === 'Atrule') return /^(import|font-face)$/i.test(node.name);
  if (node.type !== 'Declaration') return false;
  return find(node, (part) => part.type === 'Url' && !isEmbedded(part.value)) !== null;
}
