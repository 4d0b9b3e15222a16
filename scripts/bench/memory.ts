import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { signIn } from '../support/throwaway-dawat.ts';
import { inviteFamilies } from './families.ts';
import { formatNumber, printTable } from './figures.ts';
import { CARDS, LISTS, type Upload } from './heavy-files.ts';
import { peakOf, total } from './install-memory.ts';
import { startSink } from './smtp-sink.ts';
import { onStage } from './stage.ts';
import { compose, importFile, planWedding, send } from './wedding.ts';

const HOUSEHOLDS = 1_500;
const MOST_MB = 400;
const VISITORS = 32;

/** One process does all of it in turn, so each figure holds whatever the work before it left behind. */
export function measureMemory(): Promise<void> {
  return onStage(async ({ db, serverPid, cleanUp, startDawat }) => {
    const setUp = await startDawat();
    const families = await inviteFamilies(setUp.api, db, HOUSEHOLDS);
    await sql`update household set email = id || '@example.com'`.execute(db);
    await setUp.stop();
    const sink = await startSink(cleanUp);
    const { api, url, cookie, pid } = await startDawat({ SMTP_URL: sink.url, SEND_RATE: '10000' });
    const events = await db.selectFrom('event').select(['id', 'slug']).execute();
    const event_ids = events.map(({ id }) => id);
    const [eventId = ''] = event_ids;
    const households = await db.selectFrom('household').select('id').execute();

    const rows: string[][] = [];
    async function measure(name: string, work: Promise<unknown>): Promise<void> {
      const shares = await peakOf([pid, serverPid], work);
      const whole = formatNumber(total(shares));
      const refusals = [await work].flat().filter((outcome) => outcome instanceof Refused);
      rows.push([
        refusals.length > 0 ? `${name} (refused)` : name,
        ...shares.map(formatNumber),
        total(shares) < MOST_MB ? whole : `**${whole}**`,
      ]);
      console.error(rows.at(-1)?.join('\t'), ...refusals.map(({ code }) => code));
    }

    async function request(path: string, body?: object): Promise<Refused | undefined> {
      const isJson = body && !(body instanceof FormData);
      const response = await fetch(url + path, {
        method: body ? 'POST' : 'GET',
        headers: { cookie, ...(isJson && { 'content-type': 'application/json' }) },
        body: isJson ? JSON.stringify(body) : body,
      });
      const bytes = Buffer.from(await response.arrayBuffer());
      if (response.ok) return undefined;
      const { code, errors } = JSON.parse(`${bytes}`);
      if (errors?.[0]?.field !== 'file') throw new Error(`${path} answered ${bytes}`);
      return new Refused(code);
    }
    const upload = (path: string) => (file: Upload) => {
      const form = new FormData();
      form.set('file', new Blob([file as string]), 'upload');
      return request(`/api/admin/events/${eventId}/${path}`, form);
    };
    const [preview, uploadCard] = [upload('guest-imports?preview=true'), upload('cards')];
    const visitAll = (): Promise<unknown> =>
      times(VISITORS, async (visitor) => {
        for (let at = visitor; at < 2 * HOUSEHOLDS; at += VISITORS)
          await request(`/i/${families[at % HOUSEHOLDS]?.token}`);
      });

    await measure('At rest', sleep(1_000));
    await measure(`Pages, for ${VISITORS} visitors at a time`, visitAll());
    const pictures = events.flatMap(({ slug }) =>
      ['preview', 'card-en', 'card-bn'].map((name) => `/e/${slug}/${name}.jpg`),
    );
    await measure(
      'Drawing all link previews and mail pictures',
      Promise.all(pictures.map((path) => request(path))),
    );
    const batch = await compose(api, eventId);
    await measure('Sending', Promise.all([sink.next(HOUSEHOLDS), send(api, eventId, batch)]));
    await measure(
      'Eight sign-ins at once',
      times(8, () => signIn(url)),
    );
    await measure('Export, XLSX', request('/api/admin/household-export?format=xlsx'));
    const print = { household_ids: households.map(({ id }) => id), event_ids, layout: 'cards' };
    await measure('Printing every card', request('/api/admin/print/invitations', print));

    const files = new Map<string, Upload>();
    for (const [uploads, hand] of [
      [LISTS, preview],
      [CARDS, uploadCard],
    ] as const) {
      for (const [name, make] of Object.entries(uploads)) {
        const file = await make();
        files.set(name, file);
        await measure(name, hand(file));
      }
    }
    const list = files.get('Workbook, 20,000 rows') ?? '';
    const photo = files.get('Progressive JPEG, 24 megapixels') ?? '';
    await measure('Two such workbooks at once', Promise.all([preview(list), preview(list)]));
    await measure('Two such photos at once', Promise.all([uploadCard(photo), uploadCard(photo)]));
    await measure(
      'One of each, beside the visitors',
      Promise.all([preview(list), uploadCard(photo), visitAll()]),
    );
    const { file } = await planWedding(api, 10 * HOUSEHOLDS);
    await measure('Importing 15,000 more, to four events', importFile(api, undefined, file));
    printTable(['Peak, MB', 'Dawat', 'PostgreSQL', 'Together'], rows);
  });
}

class Refused {
  readonly code: string;
  constructor(code: string) {
    this.code = code;
  }
}

const times = (count: number, work: (index: number) => Promise<unknown>): Promise<unknown> =>
  Promise.all(Array.from({ length: count }, (_, index) => work(index)));
