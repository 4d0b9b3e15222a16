import { SaxesParser } from 'saxes';
import type { Archive } from './archive.ts';
import { notAWorkbook, tooLargeUnpacked } from './refusals.ts';

export interface Tab {
  name: string;
  path: string;
}

export interface Contents {
  /** In their order. A hidden sheet is not what its sender saw, and is left out. */
  tabs: Tab[];
  /** The files that every sheet needs to be read, by path. */
  common: Record<string, Buffer>;
}

const WORKBOOK = 'xl/workbook.xml';
const RELATIONSHIPS = 'xl/_rels/workbook.xml.rels';
const MOST_INDEX_BYTES = 5 * 2 ** 20;

export async function readContents(archive: Archive): Promise<Contents> {
  const workbook = await archive(WORKBOOK);
  const relationships = await archive(RELATIONSHIPS);
  if (!workbook || !relationships) throw notAWorkbook();

  const common: Contents['common'] = { [WORKBOOK]: workbook, [RELATIONSHIPS]: relationships };
  const sheetPaths = new Map<string | undefined, string>();
  for (const { Id, Type = '', Target = '' } of elements(relationships, 'Relationship')) {
    const path = Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`;
    if (Type.endsWith('/worksheet')) sheetPaths.set(Id, path);
    const content = /\/(sharedStrings|styles)$/.test(Type) && (await archive(path));
    if (content) common[path] = content;
  }
  const tabs = elements(workbook, 'sheet').flatMap(({ name, id, state = 'visible' }) => {
    const path = sheetPaths.get(id);
    return name && path && state === 'visible' ? [{ name, path }] : [];
  });
  return { tabs, common };
}

/** The attributes of each element with this name, whatever the namespace prefixes. */
function elements(xml: Buffer, name: string): Record<string, string>[] {
  if (xml.length > MOST_INDEX_BYTES) throw tooLargeUnpacked();
  const found: Record<string, string>[] = [];
  const parser = new SaxesParser({ xmlns: true });
  parser.on('opentag', ({ local, attributes }) => {
    if (local !== name) return;
    found.push(Object.fromEntries(Object.values(attributes).map((one) => [one.local, one.value])));
  });
  parser.write(xml.toString()).close();
  return found;
}
