import { setTimeout as sleep } from 'node:timers/promises';
import { unwrap } from '@dawat/api-client';
import sharp from 'sharp';
import { signIn } from '../support/throwaway-dawat.ts';
import { formatSamples, interleave, median, millisecondsOf, printTable } from './figures.ts';
import { FORMATS, inventPeople } from './guest-list.ts';
import { startSink } from './smtp-sink.ts';
import { onStage } from './stage.ts';
import { compose, createEvent, createEventWithGuests, importFile, send } from './wedding.ts';

const GUESTS = 1_500;

/** How long a guest waits for their page while the same process does something heavy. */
export function measurePagesBesideWork(rounds: number): Promise<void> {
  return onStage(async (stage) => {
    const sink = await startSink(stage.cleanUp);
    const { api, url } = await stage.startDawat({ SMTP_URL: sink.url, SEND_RATE: '10000' });
    const eventId = await createEventWithGuests(api, GUESTS);
    const batch = await compose(api, eventId);
    const { token } = await stage.db.selectFrom('link').select('token').executeTakeFirstOrThrow();
    const visit = (): Promise<unknown> => fetch(`${url}/i/${token}`).then((page) => page.bytes());
    const beside = (work: () => Promise<unknown>) => () => timeVisits(visit, work());

    const csv = await FORMATS.CSV(inventPeople(10 * GUESTS));
    const workbook = await FORMATS.XLSX(inventPeople(GUESTS));
    const card = new FormData();
    card.set('file', new Blob([await inventPhoto()]), 'card.jpg');
    const upload = { params: { path: { event_id: await createEvent(api) } }, body: card as never };
    const times = await interleave(Math.min(rounds, 3), {
      Nothing: beside(() => sleep(500)),
      'Importing 15,000 rows of CSV': beside(async () =>
        importFile(api, await createEvent(api), csv),
      ),
      'Importing 1,500 rows of XLSX': beside(async () =>
        importFile(api, await createEvent(api), workbook),
      ),
      'Uploading a 12-megapixel card': beside(() =>
        unwrap(api.POST('/api/admin/events/{event_id}/cards', upload)),
      ),
      'Signing in': beside(() => signIn(url)),
      'Sending 1,500, unthrottled': beside(() =>
        Promise.all([sink.next(GUESTS), send(api, eventId, batch)]),
      ),
    });
    printTable(
      ['A personal page beside', 'Usual visit, ms', 'Slowest visit, ms'],
      Object.entries(times).map(([work, eachRound]) => [
        work,
        formatSamples(eachRound.map(median)),
        formatSamples(eachRound.map((visits) => Math.max(...visits))),
      ]),
    );
  });
}

async function timeVisits(
  visit: () => Promise<unknown>,
  work: Promise<unknown>,
): Promise<number[]> {
  const times: number[] = [];
  const over = work.then(() => true);
  do times.push(await millisecondsOf(visit));
  while (!(await Promise.race([over, sleep(10, false)])));
  return times;
}

async function inventPhoto(): Promise<Uint8Array<ArrayBuffer>> {
  const noise = { type: 'gaussian', mean: 128, sigma: 12 } as const;
  const photo = sharp({
    create: { width: 3000, height: 4000, channels: 3, background: 'white', noise },
  });
  return new Uint8Array(await photo.jpeg({ quality: 85 }).toBuffer());
}
