import type { Db } from '@dawat/db';
import type { Ceremony } from '@dawat/domain';
import { linksToSend } from '@dawat/worker';
import { sql } from 'kysely';
import { inventPeople } from './guest-list.ts';
import { type Api, createEvent, importFile } from './wedding.ts';

const EVENTS = { holud: 'Gaye Holud', mehedi: 'Mehedi', wedding: 'Wedding', walima: 'Walima' };
const MEMBERS = 4;

export interface Family {
  name: string;
  locale: string;
  token: string;
  members: { id: string; name: string }[];
}

/** Households of four members, each with one link to four events. */
export async function inviteFamilies(api: Api, db: Db, count: number): Promise<Family[]> {
  for (const [ceremony, title] of Object.entries(EVENTS))
    await createEvent(api, title, ceremony as Ceremony);
  const titles = Object.values(EVENTS);
  const rows = inventPeople(count).map(({ name, phone }) => [
    name,
    phone,
    MEMBERS,
    ...titles.map(() => 'Yes'),
  ]);
  await importFile(
    api,
    undefined,
    [['Name', 'Mobile', 'Party size', ...titles], ...rows].join('\r\n'),
  );

  const households = await db
    .selectFrom('guest')
    .select(['household_id', 'name', 'preferred_locale', sql<string[]>`array_agg(id)`.as('guests')])
    .groupBy(['household_id', 'name', 'preferred_locale'])
    .execute();
  const links = await linksToSend(
    db,
    households.map(({ guests }) => guests),
    sql<boolean>`true`,
  );
  const families: Family[] = [];
  for (const [at, { household_id, name, preferred_locale }] of households.entries()) {
    const members = await db
      .insertInto('member')
      .values(inventPeople(MEMBERS).map(({ name }, position) => ({ household_id, name, position })))
      .returning(['id', 'name'])
      .execute();
    families.push({ name, locale: preferred_locale, token: links[at]?.token ?? '', members });
  }
  return families;
}
