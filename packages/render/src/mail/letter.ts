import { DICTIONARY, type Entry, type Locale, readEntry } from '@dawat/domain';
import { type Content, type Html, html } from '../html.ts';
import type { Palette } from '../themes/theme.ts';
import { type Linking, link, prose } from './prose.ts';

export const FONTS = "Georgia,'Noto Serif Bengali','Nirmala UI',serif";

interface Look extends Linking {
  locale: Locale;
  palette: Palette;
}

/** A message as table rows, since Outlook keeps a cell's padding and little else. */
export function letterRows(text: string, look: Look): Content {
  const paragraphs = text.split(/\n{2,}/);
  const entries = paragraphs.map((paragraph) => readEntry(paragraph, look.locale));
  return paragraphs.map((paragraph, at) => {
    const entry = entries[at];
    return entry ? entryRow(entry, !entries[at + 1], look) : paragraphRows(paragraph, look);
  });
}

/** A button stands for the invitation's link, or follows the line that holds it among other words. */
function paragraphRows(paragraph: string, look: Look): Content {
  const { invitationUrl: url, palette } = look;
  const lines = paragraph.split('\n');
  const at = url ? lines.findIndex((line) => line.includes(url)) : -1;
  if (!url || at < 0) return textRow(lines, look);
  const isAlone = lines[at]?.trim() === url;
  return [
    textRow(lines.slice(0, isAlone ? at : at + 1), look),
    html`<tr><td align="center" style="padding:4px 0 18px;font:13px/1.5 ${FONTS}">
      ${button(url, look)}${isAlone && html`<p style="margin:8px 0 0">${link(url, url, palette.accent)}</p>`}</td></tr>`,
    textRow(lines.slice(at + 1), look),
  ];
}

function textRow(lines: string[], look: Look): Content {
  if (lines.length === 0) return null;
  return html`<tr><td align="left" style="padding:0 0 16px;font:17px/1.6 ${FONTS};color:${look.palette.ink}">
    ${lines.map((line, at) => [at > 0 && html`<br>`, prose(line, look)])}</td></tr>`;
}

/** Outlook ignores a link's padding and ground, so the cell has both. */
function button(url: string, { locale, palette: { accent, paper } }: Look): Html {
  return html`<table role="presentation" align="center" cellpadding="0" cellspacing="0"><tr>
    <td align="center" bgcolor="${accent}" style="border-radius:4px;mso-padding-alt:13px 22px">
      <a href="${url}" style="display:block;padding:13px 22px;font:bold 17px/1.4 ${FONTS};
        color:${paper};text-decoration:none">${DICTIONARY[locale].mail.open}</a></td></tr></table>`;
}

/** An event, set as on a card's programme: centred, between rules. */
function entryRow({ title, facts }: Entry, isLast: boolean, look: Look): Html {
  const { accent, ink, label: labelColour } = look.palette;
  const rule = `1px solid ${labelColour}`;
  // Spaced letters would break the line that joins Bangla ones.
  const labelStyle = look.locale === 'en' ? 'font-size:13px;letter-spacing:1px' : 'font-size:14px';
  const fact = ({ label, lines, aside }: Entry['facts'][number]): Html =>
    html`<p style="margin:8px 0 0"><span style="${labelStyle};color:${labelColour}">${label}</span>
      ${lines.map((line) => html`<br>${prose(line, look)}`)}${aside && html`<br><span style="font-size:13px">${aside}</span>`}</p>`;
  return html`<tr><td align="center" style="padding:20px 0;border-top:${rule};
      ${isLast && `border-bottom:${rule};`}font:16px/1.45 ${FONTS};color:${ink}">
      <h2 style="margin:0;font:24px/1.35 ${FONTS};color:${accent}">${prose(title, look)}</h2>
      ${facts.map(fact)}</td></tr>
    ${isLast && html`<tr><td height="20"></td></tr>`}`;
}
