import { DICTIONARY, type Locale, type ThemeName } from '@dawat/domain';
import { type Content, html } from '../html.ts';
import { THEMES } from '../themes/index.ts';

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

/** Tables and inline styles, with no image or web font: what every mail client shows alike. */
export function renderMail(view: MailView): { html: string; text: string } {
  const { locale, subject, text, unsubscribeUrl } = view;
  const { ground, onGround, foil, paper, ink, accent, label } = THEMES[view.theme].palette;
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
        <tr><td align="center" style="padding:28px 12px;font-family:${FONTS}">
          <table role="presentation" width="100%" cellpadding="0" cellspacing="0" bgcolor="${paper}"
            style="max-width:560px;table-layout:fixed;border:4px double ${foil}">
            <tr><td align="center" aria-hidden="true" style="padding-top:26px;color:${label}">
              &#9671; &#9670; &#9671;</td></tr>
            <tr><td align="left"
              style="padding:20px 26px 32px;font:17px/1.65 ${FONTS};color:${ink};word-wrap:break-word">
              ${message(view, accent)}</td></tr>
          </table>
          ${
            unsubscribeUrl &&
            html`<p style="margin:18px 0 0;font-size:13px">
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

function message({ text, invitationUrl: url }: MailView, linkColour: string): Content {
  if (!url) return withLineBreaks(text);
  const link = html`<a href="${url}" style="color:${linkColour};font-weight:bold">${url}</a>`;
  return text.split(url).map((part, index) => [index > 0 && link, withLineBreaks(part)]);
}

function withLineBreaks(text: string): Content {
  return text.split('\n').map((line, index) => [index > 0 && html`<br>`, line]);
}
