import { DICTIONARY, type Locale, type ThemeName } from '@dawat/domain';
import { type Content, html } from '../html.ts';
import { THEMES } from '../themes/index.ts';
import type { Palette } from '../themes/theme.ts';

export interface MailView {
  locale: Locale;
  theme: ThemeName;
  subject: string;
  /** The message as it was approved, with its placeholders filled. */
  text: string;
  /** Made clickable wherever the text holds it. No other address is, since names are in the text. */
  invitationUrl: string | null;
  /** `null` leaves out the unsubscribe line. */
  unsubscribeUrl: string | null;
}

const FONTS = "Georgia,'Noto Serif Bengali','Nirmala UI',serif";
const PHONE = /(\+?\p{Nd}(?:[ -]?\p{Nd}){8,14})/u;

/** Tables and inline styles, with no image or web font: what every mail client shows alike. */
export function renderMail(view: MailView): { html: string; text: string } {
  const { locale, subject, text, unsubscribeUrl } = view;
  const { palette, mailTrim } = THEMES[view.theme];
  const { ground, onGround, foil, paper, ink } = palette;
  const trim = html`<p aria-hidden="true" style="margin:14px 0;font-size:26px;letter-spacing:4px;color:${foil}">${mailTrim}</p>`;
  const words = DICTIONARY[locale].mail;
  const page = html`<!doctype html>
    <html lang="${locale}">
    <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width,initial-scale=1">
      <title>${subject}</title>
    </head>
    <body style="margin:0">
      <table role="presentation" width="100%" cellpadding="0" cellspacing="0" bgcolor="${ground}">
        <tr><td align="center" style="padding:14px 12px 28px;font-family:${FONTS}">
          ${trim}<table role="presentation" width="100%" cellpadding="0" cellspacing="0" bgcolor="${paper}"
            style="max-width:560px;table-layout:fixed;border:4px double ${foil}">
            <tr><td align="left"
              style="padding:32px 26px;font:17px/1.65 ${FONTS};color:${ink};word-wrap:break-word">
              ${message(view, palette)}</td></tr>
          </table>
          ${trim}${
            unsubscribeUrl &&
            html`<p style="margin:0;font-size:13px">
              <a href="${unsubscribeUrl}" style="color:${onGround}">${words.unsubscribe}</a></p>`
          }
        </td></tr>
      </table>
    </body>
    </html>`;
  return {
    html: page.markup,
    text: unsubscribeUrl ? `${text}\n\n${words.unsubscribe}: ${unsubscribeUrl}` : text,
  };
}

/** A button, with the address beneath it for those who would rather see or copy it. */
function message(
  { text, locale, invitationUrl: url }: MailView,
  { accent, paper }: Palette,
): Content {
  if (!url) return prose(text);
  const link = html`<a href="${url}" style="display:block;margin:14px 0 6px;padding:12px;
    background:${accent};color:${paper};text-align:center;text-decoration:none;font-weight:bold">
    ${DICTIONARY[locale].mail.open}</a><a href="${url}" style="font-size:13px;color:${accent}">${url}</a>`;
  return text.split(url).map((part, index) => [index > 0 && link, prose(part)]);
}

function prose(text: string): Content {
  return text.split('\n').map((line, index) => [index > 0 && html`<br>`, withWholePhones(line)]);
}

/** A number broken over two lines is misread, and a phone does not offer to dial it. */
function withWholePhones(line: string): Content {
  return line
    .split(PHONE)
    .map((part, index) =>
      index % 2 ? html`<span style="white-space:nowrap">${part}</span>` : part,
    );
}
