import { strToU8, zipSync } from 'fflate';

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

type Cell = string | number | { xml: string };
type Files = Record<string, string>;
type Options = { hidden?: string[]; texts?: string[] };

/** A row's XML. A cell is text, a number, or `{ xml }`. */
export function row(number: number, ...cells: Cell[]): string {
  const xml = cells.map((cell) => {
    if (typeof cell === 'number') return `<c><v>${cell}</v></c>`;
    return typeof cell === 'object' ? cell.xml : `<c t="inlineStr"><is><t>${cell}</t></is></c>`;
  });
  return `<row r="${number}">${xml.join('')}</row>`;
}

/** The files of a workbook, given each sheet's rows by its name. Style 1 is a date. */
export function workbookFiles(sheets: Files, { hidden = [], texts = [] }: Options = {}): Files {
  const names = Object.keys(sheets);
  const tabs = names.map(
    (name, id) =>
      `<sheet name="${name}" r:id="s${id}"${hidden.includes(name) ? ' state="hidden"' : ''}/>`,
  );
  const link = (id: string, type: string) =>
    `<Relationship Id="${id}" Type="${OFFICE}/${type}" Target="${id}.xml"/>`;
  const links = names.map((_, id) => link(`s${id}`, 'worksheet'));
  return {
    'xl/workbook.xml': `<workbook xmlns:r="${OFFICE}"><sheets>${tabs.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}${link('styles', 'styles')}${link('texts', 'sharedStrings')}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    'xl/texts.xml': `<sst>${texts.map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
    ...Object.fromEntries(
      names.map((name, id) => [
        `xl/s${id}.xml`,
        `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`,
      ]),
    ),
  };
}

export function zip(files: Files, level: 0 | 1 = 1): Buffer {
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level, mtime: '2020-01-02' }));
}

export const workbook = (sheets: Files, options?: Options): Buffer =>
  zip(workbookFiles(sheets, options));
