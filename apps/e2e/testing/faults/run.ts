import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { startWitness } from '@dawat/testing';
import { sql } from 'kysely';
import { setUpWedding, signInToApi } from '../admin-api.ts';
import { OWNER_ENV, spawnDawat } from '../dawat.ts';
import { startCrashableDatabase } from './database.ts';
import { lastingPort } from './lasting-port.ts';
import { COMMANDS, CONCURRENCY, planFaults, RATE } from './plan.ts';

const TICK_MS = 200;
/** A run in which the server hears nothing for this long is over, and is judged as it stands. */
const STALLED_MS = 40_000;

/** Sends 1,500 invitations through the seed's faults, and gives what happened for `judge`. */
export async function runFaults(seed) {
  const plan = planFaults(seed);
  const database = await startCrashableDatabase();
  const witness = startWitness(decide);
  const PORT = await lastingPort();
  const senders = [];
  const strikes = [];
  let databaseBackAtMs = null;

  async function startSender(sender) {
    senders[sender] = spawnDawat([COMMANDS[sender]], {
      ...OWNER_ENV,
      PORT,
      DATABASE_URL: database.url,
      SMTP_URL: await witness.urlFor(sender),
      MAIL_FROM: 'wedding@example.com',
      SEND_RATE: String(RATE),
      SEND_CONCURRENCY: String(CONCURRENCY),
    });
  }
  const isRunning = (sender) => senders[sender].printed(/is running/);

  /** A strike falls while its sender waits for a reply, so it always catches a mail on the wire. */
  function decide(step, attempt) {
    const mishap = plan.mishaps.get(attempt.to);
    if (mishap?.step === step) {
      plan.mishaps.delete(attempt.to);
      attempt.mishap = mishap;
      return mishap;
    }
    const { child } = senders[attempt.sender];
    if (strikes.some((strike) => strike.child === child)) return;
    const due = plan.strikes.findIndex(
      (strike) =>
        strike.sender === attempt.sender &&
        strike.step === step &&
        strike.afterMails <= witness.attempts.length,
    );
    if (due < 0) return;
    const [strike] = plan.strikes.splice(due, 1);
    child.kill(strike.signal);
    strikes.push({ ...strike, child, caught: attempt, atMs: performance.now() });
  }

  /** Restarts the killed, and thaws the frozen once another sender has its mail. */
  async function revive() {
    for (const strike of strikes.filter(({ revivedAtMs }) => !revivedAtMs)) {
      const { signal, sender, caught, child } = strike;
      if (signal === 'SIGKILL') await startSender(sender);
      else if (witness.attempts.findLast(({ to }) => to === caught.to) === caught) continue;
      else child.kill('SIGCONT');
      strike.revivedAtMs = performance.now();
    }
  }

  try {
    await startSender(0);
    await isRunning(0);
    await Promise.all([1, 2].map((sender) => startSender(sender).then(() => isRunning(sender))));
    const api = await signInToApi({ url: `http://127.0.0.1:${PORT}` });
    const guestIds = await recordBatches(api, database.db, plan.addresses);

    const begunMs = performance.now();
    const silenceMs = () => performance.now() - (witness.attempts.at(-1)?.latestMs ?? begunMs);
    while (silenceMs() < STALLED_MS && (await hurryUnfinished(database.db)) > 0) {
      if (!databaseBackAtMs && witness.attempts.length >= plan.restartDatabaseAfterMails) {
        // A process that starts without its database exits, and nothing here supervises it.
        await Promise.all([...senders.keys()].map(isRunning));
        await database.crashAndRecover();
        databaseBackAtMs = performance.now();
      }
      await revive();
      const dead = senders.find(({ child }) => child.exitCode !== null);
      if (dead)
        throw new Error(`Seed ${seed}: a process ended by itself:\n${dead.output().slice(-3_000)}`);
      await sleep(TICK_MS);
    }
    const seconds = (performance.now() - begunMs) / 1000;

    for (const { child } of senders) child.kill('SIGCONT');
    await isRunning(0);
    const marked = new Set();
    for (const to of new Set(repeated(witness.attempts))) {
      const { items } = await api.get(`/api/admin/messages?guest_id=${guestIds.get(to)}`);
      if (items[0].unknown_outcomes > 0) marked.add(to);
    }
    const { total: loggedAsSent } = await api.get('/api/admin/messages?status=sent');
    const { total: invited } = await api.get('/api/admin/guests?delivery=invited');
    const { attempts } = witness;
    return {
      seed,
      plan,
      attempts,
      strikes,
      databaseBackAtMs,
      marked,
      loggedAsSent,
      invited,
      seconds,
    };
  } finally {
    await Promise.all(senders.map((sender) => sender.kill()));
    witness.close();
    await database.discard();
  }
}

function repeated(attempts) {
  const seen = new Set();
  return attempts.map(({ to }) => to).filter((to) => to && (seen.has(to) || !seen.add(to)));
}

/**
 * Imports households for three events, and invites them in one batch. Every tenth is at one event, and
 * gets that event's own batch. Gives a guest's id for each address.
 */
async function recordBatches(api, db, addresses) {
  const events = [await setUpWedding(api)];
  for (const [ceremony, title_en] of [
    ['holud', 'Holud'],
    ['akd', 'Akd'],
  ])
    events.push(await setUpWedding(api, { ceremony, title_en }));
  const form = new FormData();
  const rows = addresses.map(
    (address, n) => `Guest ${n},${address},yes,${n % 10 ? 'yes,yes' : ','}`,
  );
  form.set('file', new Blob([['Name,Email,Walima,Holud,Akd', ...rows].join('\n')]), 'guests.csv');
  await api.post('/api/admin/guest-imports', form);

  const guests = await db
    .selectFrom('guest')
    .selectAll()
    .where('event_id', '=', events[0].id)
    .execute();
  const isAlone = ({ name }) => name.endsWith('0');
  const targets = {
    '/api/admin': {
      household_ids: guests
        .filter((guest) => !isAlone(guest))
        .map(({ household_id }) => household_id),
      event_ids: events.map(({ id }) => id),
    },
    [`/api/admin/events/${events[0].id}`]: {
      guest_ids: guests.filter(isAlone).map(({ id }) => id),
    },
  };
  for (const [base, target] of Object.entries(targets)) {
    const { messages } = await api.post(`${base}/send-batches/compose`, target);
    await api.post(`${base}/send-batches`, { batch_id: randomUUID(), ...target, messages });
  }
  return new Map(guests.map(({ id, email }) => [email, id]));
}

/** Brings retries and a pause forward, never a lease, and counts the jobs still to finish. */
async function hurryUnfinished(db) {
  const { rows } = await sql`
    with retries as (
      update message_job set run_at = now() where status = 'queued' and run_at > now()
    ), pause as (
      update sender set paused_until = now() + interval '0.3 seconds'
      where paused_until > now() + interval '1 second'
    )
    select count(*) from message_job where finished_at is null
  `.execute(db);
  return rows[0].count;
}
