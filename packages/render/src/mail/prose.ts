import { holdsAddress } from '@dawat/domain';
import { LinkifyIt } from 'linkify-it';
import { type Content, html } from '../html.ts';

export interface Linking {
  colour: string;
  /** Never becomes a link, nor part of one: it is not the family's own wording. */
  guestName: string;
  invitationUrl: string | null;
}

const PHONE = /(\+?\p{Nd}(?:[ -]?\p{Nd}){8,14})/u;
const finder = new LinkifyIt({ fuzzyLink: true, fuzzyEmail: false })
  .add('ftp:', null)
  .add('mailto:', null)
  .add('//', null);

/** One line of text, with its web addresses as links. */
export function prose(line: string, linking: Linking): Content {
  const { invitationUrl: url, colour } = linking;
  // A token may end in a character that the finder would take for punctuation.
  return (url ? line.split(url) : [line]).map((part, index) => [
    index > 0 && url && link(url, url, colour),
    withLinks(part, linking),
  ]);
}

export function link(url: string, text: string, colour: string): Content {
  return html`<a href="${url}" style="color:${colour};word-break:break-all">${text}</a>`;
}

function withLinks(text: string, { colour, guestName }: Linking): Content {
  // Finding is slow, and most lines have nothing to find.
  if (!holdsAddress(text)) return withWholePhones(text);
  const searched = holdsAddress(guestName)
    ? text.replaceAll(guestName, ' '.repeat(guestName.length))
    : text;
  // Only what the public form refuses in a name, so a name since changed is no link either.
  const matches = (finder.match(searched) ?? []).filter(({ raw }) => holdsAddress(raw));
  return [
    matches.map(({ index, raw, url }, at) => [
      withWholePhones(text.slice(matches[at - 1]?.lastIndex, index)),
      link(url, raw, colour),
    ]),
    withWholePhones(text.slice(matches.at(-1)?.lastIndex)),
  ];
}

/** A number broken over two lines is misread, and a phone does not offer to dial it. */
function withWholePhones(text: string): Content {
  return text
    .split(PHONE)
    .map((part, index) =>
      index % 2 ? html`<span style="white-space:nowrap">${part}</span>` : part,
    );
}
