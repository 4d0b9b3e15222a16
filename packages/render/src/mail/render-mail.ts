import { DICTIONARY, type Locale, type ThemeName } from '@dawat/domain';
import { type Html, html } from '../html.ts';
import { THEMES } from '../themes/index.ts';
import { FONTS, letterRows } from './letter.ts';

export interface MailView {
  locale: Locale;
  theme: ThemeName;
  subject: string;
  /** The message as it was approved, with its placeholders filled. */
  text: string;
  guestName: string;
  /** Heads the mail where the picture is missing or hidden. */
  couple: string;
  pictureUrl: string | null;
  invitationUrl: string | null;
  /** `null` leaves out the unsubscribe line. */
  unsubscribe: { url: string; from: 'event' | 'wedding' } | null;
}

const WIDTH = 560;
const PICTURE_WIDTH = 360;

/** Tables and inline styles, with no web font. Outlook knows no `max-width`, and gets a table of its own. */
export function renderMail(view: MailView): { html: string; text: string } {
  const { locale, subject, text, guestName, invitationUrl, unsubscribe } = view;
  const { palette, mailTrim } = THEMES[view.theme];
  const { ground, onGround, foil, paper, accent } = palette;
  const stop = unsubscribe && DICTIONARY[locale].mail.unsubscribe[unsubscribe.from];
  const page = html`<!doctype html>
    <html lang="${locale}" xmlns:o="urn:schemas-microsoft-com:office:office">
    <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width,initial-scale=1">
      <meta name="color-scheme" content="only light">
      <title>${subject}</title>
      <!--[if mso]><xml><o:OfficeDocumentSettings><o:PixelsPerInch>96</o:PixelsPerInch></o:OfficeDocumentSettings></xml><![endif]-->
    </head>
    <body style="margin:0">
      <table role="presentation" width="100%" cellpadding="0" cellspacing="0" bgcolor="${ground}">
        <tr><td align="center" style="padding:24px 12px 28px">
          <!--[if mso]><table role="presentation" width="${WIDTH}" align="center" cellpadding="0" cellspacing="0"><tr><td><![endif]-->
          <table role="presentation" width="100%" cellpadding="0" cellspacing="0"
            style="max-width:${WIDTH}px;table-layout:fixed;word-wrap:break-word">
            <tr><td align="center" style="padding:0 0 22px;font:22px/1.4 ${FONTS};color:${foil}">
              ${masthead(view, foil)}</td></tr>
            <tr><td bgcolor="${paper}" style="padding:28px 20px 12px;border:4px double ${foil}">
              <table role="presentation" width="100%" cellpadding="0" cellspacing="0" style="table-layout:fixed">
                ${letterRows(text, { locale, palette, colour: accent, guestName, invitationUrl })}
              </table></td></tr>
            <tr><td align="center" style="font:13px/1.5 ${FONTS}">
              <p aria-hidden="true" style="margin:14px 0;font-size:24px;letter-spacing:4px;color:${foil}">${mailTrim}</p>
              ${unsubscribe && html`<a href="${unsubscribe.url}" style="color:${onGround}">${stop}</a>`}</td></tr>
          </table>
          <!--[if mso]></td></tr></table><![endif]-->
        </td></tr>
      </table>
    </body>
    </html>`;
  return { html: page.markup, text: unsubscribe ? `${text}\n\n${stop}: ${unsubscribe.url}` : text };
}

/** The picture has no height, so that a hidden one leaves its words and no empty frame. */
function masthead({ couple, pictureUrl, invitationUrl }: MailView, colour: string): Html | string {
  if (!pictureUrl) return couple;
  const picture = html`<img src="${pictureUrl}" alt="${couple}" width="${PICTURE_WIDTH}"
    style="display:block;width:100%;max-width:${PICTURE_WIDTH}px;margin:0 auto;border:0;
    font:22px/1.4 ${FONTS};color:${colour};text-align:center">`;
  if (!invitationUrl) return picture;
  return html`<a href="${invitationUrl}" style="color:${colour};text-decoration:none">${picture}</a>`;
}
