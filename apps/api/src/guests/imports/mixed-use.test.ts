import { createEvent } from '@dawat/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startImporting } from './testing/importing.ts';

const NAMES = ['Karim', 'Salma', 'Rafi', 'Nasreen', 'Habib', 'Tania', 'Omar'];
// Two sheets that share three people. Habib has no phone at first.
const SHEETS = [NAMES.slice(0, 5), NAMES.slice(2)];

const step = fc.record({
  act: fc.constantFrom(
    ...['import', 'phone', 'phone', 'blank', 'respell', 'seats'],
    ...[
      'editPhone',
      'editName',
      'editSeats',
      'answer',
      'merge',
      'remove',
      'delete',
      'undo',
      'undo',
    ],
  ),
  sheet: fc.nat(1),
  who: fc.nat(4),
  other: fc.nat(4),
});

/** A family at work on two lists, and what it is entitled to find. A nickname tells who is who. */
class Family {
  turn = 0;
  sheets = SHEETS.map((names) =>
    names.map((id) => {
      const phone = id === 'Habib' ? '' : `0170000010${NAMES.indexOf(id)}`;
      return { id, name: id, phone, seats: 2 };
    }),
  );
  imports = [[], []];
  /** Fields that were set by hand or answered, by the id of a household or a guest. */
  promised = new Map();
  /** Nicknames that were deleted or merged away, alone or with an event. */
  gone = new Set();

  constructor(app, events) {
    Object.assign(this, { app, events });
  }

  async act({ act, sheet, who, other }) {
    this.turn += 1;
    const phone = `018000001${String(this.turn).padStart(2, '0')}`;
    const revision = {
      phone: { phone },
      blank: { phone: '' },
      respell: { name: `${SHEETS[sheet][who]} ${this.turn}` },
      seats: { seats: 1 + other },
    }[act];
    if (act === 'import' || revision) await this.import(sheet);
    // A row with no phone has only its name to be known by.
    if (revision && (act !== 'respell' || this.sheets[sheet][who].phone))
      return this.import(sheet, who, revision);
    if (act === 'undo') return this.undo(sheet);

    const [guest, second] = [who, other].map((at) => this.guestAt(sheet, SHEETS[sheet][at]));
    if (!guest) return;
    const { owner } = this.app;
    const path = `/api/admin/guests/${guest.id}`;
    const edit = {
      editPhone: { phone: `+88${phone}` },
      editName: { name: `Dear ${this.turn}` },
      editSeats: { max_party_size: 20 + this.turn },
    }[act];
    if (edit) {
      await done(owner.patch(path, edit));
      this.promise(act === 'editSeats' ? guest.id : guest.household_id, edit);
    } else if (act === 'answer') {
      const party_size = guest.max_party_size;
      await done(owner.put(`${path}/rsvp`, { status: 'accepted', party_size }));
      this.promise(guest.id, { rsvp_status: 'accepted', party_size });
    } else if (act === 'remove') {
      await done(owner.delete(path));
      this.gone.add(guest.known_as + guest.event_id);
      this.promised.delete(guest.id);
    } else if (act === 'delete') {
      await done(owner.delete(`/api/admin/households/${guest.household_id}`));
      this.lose(guest);
    } else if (act === 'merge' && second && second !== guest) {
      await this.merge(guest, second);
    }
  }

  async import(sheet, who, revision) {
    const before = this.sheets[sheet];
    const rows = before.map((row, at) => (at === who ? { ...row, ...revision } : row));
    const file = ['Nickname,Name,Phone,Seats', ...rows.map(Object.values)].join('\n');
    const imported = await done(this.app.upload(file, { to: this.events[sheet] }));
    this.sheets[sheet] = rows;
    this.imports[sheet].push({ imported, before });
    const again = await this.app.upload(file, { to: this.events[sheet], preview: true });
    expect(again.body).toMatchObject({ created: 0, updated: 0 });
  }

  async undo(sheet) {
    const last = this.imports[sheet].pop();
    if (!last) return;
    await done(this.app.undo(last.imported));
    this.sheets[sheet] = last.before;
  }

  async merge(kept, merged) {
    const body = { keep_id: kept.id, merge_id: merged.id };
    await done(this.app.owner.post(`/api/admin/events/${kept.event_id}/merges`, body));
    const both = this.households.filter(({ id }) =>
      [kept.household_id, merged.household_id].includes(id),
    );
    this.lose(merged);
    this.households = await this.app.households();
    // A merge settles the seats and the party itself, but an answer must come through.
    for (const { id, event_id, rsvp_status } of both.flatMap(({ guests }) => guests)) {
      this.promised.delete(id);
      this.gone.delete(kept.known_as + event_id);
      const heir = this.guestAt(
        this.events.findIndex((event) => event.id === event_id),
        kept.known_as,
      );
      if (rsvp_status === 'accepted') this.promise(heir.id, { rsvp_status });
    }
  }

  guestAt(sheet, nickname) {
    return this.households
      ?.find(({ known_as }) => known_as === nickname)
      ?.guests.find(({ event_id }) => event_id === this.events[sheet].id);
  }

  promise(id, fields) {
    this.promised.set(id, { ...this.promised.get(id), ...fields });
  }

  lose({ known_as, household_id }) {
    this.gone.add(known_as);
    const { guests } = this.households.find(({ id }) => id === household_id);
    for (const id of [household_id, ...guests.map((guest) => guest.id)]) this.promised.delete(id);
  }

  async check() {
    this.households = await this.app.households();
    const guests = this.households.flatMap((household) => household.guests);
    const nicknames = this.households.map(({ known_as }) => known_as);
    expect(nicknames, 'doubled').toEqual([...new Set(nicknames)]);
    const present = [...nicknames, ...guests.map(({ known_as, event_id }) => known_as + event_id)];
    expect(
      present.filter((key) => this.gone.has(key)),
      'came back',
    ).toEqual([]);
    for (const [id, fields] of this.promised)
      expect(
        [...this.households, ...guests].find((one) => one.id === id),
        'lost',
      ).toMatchObject(fields);
  }
}

async function done(request) {
  const reply = await request;
  expect(reply.status, JSON.stringify(reply.body)).toBeLessThan(300);
  return reply;
}

test('no mix of imports, edits, merges, deletions and undos doubles or loses anything', async () => {
  const app = await startImporting();
  const events = [app.event, await createEvent(app.db, { ceremony: 'holud', title_en: 'Holud' })];
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 25, size: 'max' }), async (steps) => {
      await app.db.deleteFrom('household').execute();
      const family = new Family(app, events);
      for (const next of [{ act: 'import', sheet: 0 }, ...steps]) {
        await family.act(next);
        await family.check();
      }
    }),
    { seed: 14, numRuns: 15 },
  );
});
