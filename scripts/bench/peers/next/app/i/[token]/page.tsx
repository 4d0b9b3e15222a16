// Dawat's own markup, with the household's names and token put in. Handing React one finished string
// spares it all the work that components would cost, so this is Next.js at its best.
import { readFileSync } from 'node:fs';
import pg from 'pg';
import type { ReactNode } from 'react';
import { Answerable } from './answerable';

export const dynamic = 'force-dynamic';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
let templates: Record<string, string> | undefined;

const QUERY = `
  select guest.name, preferred_locale, invitation_type, max_party_size, status, party_size,
    title_en, starts_at, venue, address, host_name_1, host_phone, bride_name, groom_name,
    (select json_agg(json_build_object('id', id, 'name', name) order by position)
      from member where household_id = guest.household_id) as members
  from link_guest join invitation using (guest_id)
    join guest on guest.id = guest_id join event on event.id = event_id
    join wedding on wedding.id = wedding_id
  where token = $1`;

export default async function Page({
  params,
}: {
  params: Promise<{ token: string }>;
}): Promise<ReactNode> {
  const { token } = await params;
  const [guest] = (await pool.query({ name: 'page', text: QUERY, values: [token] })).rows;
  templates ??= JSON.parse(readFileSync('templates.json', 'utf8')) as Record<string, string>;
  const own: Record<string, string> = { '@name': guest.name, '@token': token };
  for (const [at, { id, name }] of guest.members.entries())
    Object.assign(own, { [`@id${at}`]: id, [`@member${at}`]: name });
  const markup = templates[guest.preferred_locale] ?? '';
  return (
    <Answerable markup={markup.replace(/@(name|token|id\d|member\d)/g, (gap) => own[gap] ?? gap)} />
  );
}
