import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { PUBLIC_URL } from './app.ts';
import { MESSAGES, pane } from './batches.ts';

// Written out apart from `domain`, so that a permission widened there fails a test here.
const allowing =
  (...roles) =>
  (parts = () => ({}), options = {}) => ({ roles, parts, ...options });
const owner = allowing('owner');
const hosts = allowing('owner', 'co_host');
const inviters = allowing('owner', 'co_host', 'inviter');
const door = allowing('owner', 'co_host', 'door');

export function fileForm(content, name) {
  const form = new FormData();
  form.set('file', new Blob([content]), name);
  return form;
}

const PICTURE = await sharp({ create: { width: 600, height: 800, channels: 3, background: 'red' } })
  .png()
  .toBuffer();

const ofEvent = ({ event_id }) => ({ query: { event_id } });
const selection =
  (fields) =>
  ({ guest_id }) => ({ body: { guest_ids: [guest_id], ...fields } });
const households =
  (fields) =>
  ({ household_id }) => ({ body: { household_ids: [household_id], ...fields } });
const draft = ({ guest_id }) => ({ body: { guest_id, message: pane('Draft') } });
const toHousehold = (fields) => (ids) => households({ event_ids: [ids.event_id], ...fields })(ids);
const householdDraft = ({ household_id, event_id }) => ({
  body: { household_id, event_ids: [event_id], message: pane('Draft') },
});
const draftScopes = ['event_id', 'household_id', 'batch_id'].map((name) => (ids) => ({
  query: { kind: 'invitation', [name]: ids[name] },
}));
const body = (fields) => () => ({ body: fields });
const query = (fields) => () => ({ query: fields });

/**
 * A valid request for every admin route, by `operationId`: who may make it, and its query and body
 * from a share's ids (see `two-families.ts`). Path parameters are filled from those ids by name.
 * A list holds several requests for one route. `status` is for one that rightly gets no 2xx,
 * and `route` for one that is not in the OpenAPI document.
 * `mayShow` names a value of another event that it may show.
 */
export const ADMIN_REQUESTS = {
  getWedding: hosts(),
  saveWedding: owner(body({ bride_name: 'Maliha', groom_name: 'Arif' })),
  getChecklist: owner(),
  // The fixture has a sample already, which spares each run thousands of guests.
  addSample: owner(undefined, { status: 409 }),
  removeSample: owner(),

  listEvents: hosts(),
  createEvent: owner(
    body({
      ceremony: 'walima',
      title_en: 'Reception',
      starts_at: '2030-03-01T19:00',
      venue: 'Garden Hall',
      host_name_1: 'Abdul Karim',
      host_phone: '+8801700000100',
    }),
  ),
  getEvent: hosts(),
  updateEvent: hosts(body({ dress_code: 'Yellow' })),
  deleteEvent: hosts(({ title }) => ({ query: { confirm_title: title } })),
  callOffEvent: hosts(),
  reinstateEvent: hosts(),
  getSummary: hosts(),
  getAudience: hosts(),
  markTold: hosts(selection({ channel: 'call' })),

  listQuestions: hosts(),
  addQuestion: hosts(body({ kind: 'text', label_en: 'Any allergies?' })),
  orderQuestions: hosts(({ question_id }) => ({ body: { question_ids: [question_id] } })),
  replaceQuestion: hosts(({ choice_id }) => ({
    query: { erase_answers: true },
    body: {
      label_en: 'Meal',
      choices: [{ id: choice_id, label_en: 'Beef' }, { label_en: 'Fish' }],
    },
  })),
  deleteQuestion: hosts(query({ erase_answers: true })),

  listCards: hosts(),
  uploadCard: hosts(() => ({ body: fileForm(PICTURE, 'card.png') })),
  publishCard: hosts(),
  deleteCard: hosts(),
  getDraftFile: hosts(undefined, {
    route: { method: 'get', path: '/api/admin/events/{event_id}/cards/{card_id}/files/card.jpg' },
  }),
  previewPage: hosts(query({ card: 'draft' })),
  previewThemeCard: hosts(),

  listHouseholds: [inviters(), inviters(ofEvent), inviters(query({ q: 'rina' }))],
  addHousehold: hosts(({ event_id }) => ({
    body: { name: 'The Millers', members: [{ name: 'Ann' }], guests: [{ event_id }] },
  })),
  getHousehold: inviters(),
  updateHousehold: [
    inviters(body({ phone: '01700000333', members: [{ name: 'Tuli' }] })),
    hosts(body({ side: 'bride' })),
    inviters(({ event_id }) => ({ body: { seats: { [event_id]: { max_party_size: 7 } } } })),
    owner(body({ owner_note: 'Owes us a visit' })),
  ],
  deleteHousehold: [hosts(), owner(query({ erase: true }))],
  deleteHouseholds: hosts(({ household_id }) => ({ body: { household_ids: [household_id] } })),
  restoreHousehold: hosts(),
  listDeletions: hosts(),
  undoDeletion: hosts(),
  eraseDeletion: owner(),
  putOnList: hosts(body({})),
  getHouseholdTotals: hosts(),
  listHouseholdIds: [hosts(), hosts(ofEvent)],
  shareHouseholdLink: hosts(({ event_id }) => ({ body: { event_ids: [event_id] } })),
  listDoubles: hosts(query({ name: 'Rina' })),
  changeHouseholds: hosts(households({ side: 'groom', add_tags: ['VIP'] })),
  putHouseholdsOnList: hosts(households()),
  findGuestsOfHouseholds: hosts(households()),
  getHouseholdHistory: hosts(),
  recordHouseholdAnswer: inviters(({ event_id }) => ({
    body: { events: { [event_id]: { status: 'declined' } } },
  })),
  exportHouseholds: hosts(query({ format: 'csv' })),
  exportSelectedHouseholds: hosts(households({ format: 'csv' })),

  listGuests: [inviters(), inviters(ofEvent), inviters(query({ q: 'rina' }))],
  listGuestIds: hosts(),
  listGuestTags: [hosts(), hosts(ofEvent)],
  addGuest: hosts(body({ name: 'Shirin Akter', phone: '01700000222' })),
  getGuest: inviters(),
  updateGuest: [
    inviters(body({ name: 'Rina Khatun', phone: '01700000333' })),
    hosts(body({ tags: ['VIP'], note: 'Front row' })),
    hosts(body({ inviter_id: null })),
  ],
  deleteGuest: hosts(),
  recordAnswer: inviters(({ question_id, choice_id }) => ({
    body: { status: 'accepted', party_size: 4, answers: { [question_id]: choice_id } },
  })),
  changeGuests: hosts(selection({ add_tags: ['VIP'] })),
  deleteGuests: hosts(selection()),
  listOtherCeremonies: inviters(),
  inviteOn: hosts(selection()),
  replaceLinks: hosts(),
  listHouseholdDuplicates: [hosts(), hosts(ofEvent)],
  mergeHouseholds: hosts(({ household_id, namesake_household_id }) => ({
    body: { keep_id: namesake_household_id, merge_id: household_id },
  })),
  markHouseholdsDistinct: hosts(({ household_id, namesake_household_id }) => ({
    body: { household_ids: [household_id, namesake_household_id] },
  })),
  listDuplicates: hosts(),
  mergeGuests: hosts(({ guest_id, namesake_id }) => ({
    body: { keep_id: guest_id, merge_id: namesake_id },
  })),
  markDistinct: hosts(({ guest_id, namesake_id }) => ({
    body: { guest_ids: [guest_id, namesake_id] },
  })),

  importGuests: [true, false].map((preview) =>
    hosts(() => ({
      query: { preview },
      body: fileForm('Name,Phone\nShirin Akter,01700000222\n', 'guests.csv'),
    })),
  ),
  importHouseholds: [true, false].map((preview) =>
    hosts(() => ({
      query: { preview },
      body: fileForm('Name,Phone\nShirin Akter,01700000222\n', 'guests.csv'),
    })),
  ),
  listImports: hosts(),
  listWeddingImports: hosts(),
  undoImport: hosts(),
  getGuestTemplate: hosts(query({ format: 'csv' })),
  exportGuests: hosts(query({ format: 'csv', links: true })),
  exportSelection: hosts(selection({ format: 'csv', links: true })),

  composeBatch: hosts(selection()),
  previewMail: hosts(draft),
  sendTestMail: hosts(draft),
  recordBatch: hosts(({ namesake_id }) => ({
    body: { batch_id: randomUUID(), guest_ids: [namesake_id], messages: MESSAGES },
  })),
  sendToGuest: hosts(() => ({ body: { nonce: randomUUID(), message: pane('Again') } })),
  listBulkAudience: hosts(query({ audience: 'unanswered' })),
  composeHouseholdBatch: hosts(toHousehold()),
  previewHouseholdMail: hosts(householdDraft),
  sendHouseholdTestMail: hosts(householdDraft),
  recordHouseholdBatch: hosts((ids) =>
    toHousehold({ batch_id: randomUUID(), messages: MESSAGES })(ids),
  ),
  listHouseholdAudience: hosts(({ event_id }) => ({
    query: { audience: 'unanswered', event_ids: event_id },
  })),
  getDraft: draftScopes.map((scope) => hosts(scope)),
  saveDraft: draftScopes.map((scope) =>
    hosts((ids) => ({
      ...scope(ids),
      body: { wording: [], revision: null, writer: randomUUID() },
    })),
  ),
  listBatches: [hosts(), hosts(ofEvent)],
  getBatchProgress: hosts(),
  sendBatchNow: hosts(),
  stopBatch: hosts(),
  listMessages: [
    hosts(),
    hosts(({ event_id, batch_id, guest_id }) => ({ query: { event_id, batch_id, guest_id } })),
  ],
  listSuppressedGuests: [hosts(), hosts(ofEvent)],
  getMailAccount: owner(),
  changeMailAccount: owner(body({ provider: 'smtp', host: '127.0.0.1', from: 'us@example.com' })),
  disconnectMailAccount: owner(),
  previewSwitch: owner(),
  testMailAccount: owner(undefined, { status: 409 }),
  getSender: hosts(),
  resumeSender: hosts(),
  settleOldLinks: owner(),
  listOutbox: owner(),
  getOutboxMail: owner(),

  getReminderPlan: hosts(),
  addWave: hosts(body({ kind: 'nudge', days_before: 9, time_of_day: '11:00', is_on: true })),
  updateWave: hosts(body({ time_of_day: '12:00' })),
  removeWave: hosts(),
  previewWave: hosts(query({ kind: 'reminder', locale: 'en' })),

  listAudit: [
    hosts(),
    hosts(ofEvent),
    hosts(({ batch_id }) => ({ query: { subject_id: batch_id } })),
  ],

  printInvitations: ['cards', 'labels'].map((layout) => hosts(selection({ layout }))),
  printForHouseholds: hosts(({ household_id, event_id }) => ({
    body: { household_ids: [household_id], event_ids: [event_id], layout: 'cards' },
  })),
  printPoster: hosts(),
  printDoorList: hosts(),
  printCatererSheet: hosts(),
  getPublicQrCode: hosts(query({ format: 'svg' })),

  getAddress: owner(),
  visitAddress: owner(),
  checkInstall: owner(),
  getBackupStanding: owner(),
  downloadBackup: owner(),
  checkDisk: hosts(),
  previewErasure: owner(),
  eraseGuestData: owner(body({ confirmation: 'erase all guests' })),

  listTeam: owner(),
  addMember: owner(({ event_id }) => ({
    body: { name: 'Sumon', role: 'door', event_ids: [event_id] },
  })),
  updateMember: owner(body({ name: 'Mejo Mama' })),
  reissueLink: owner(),
  endAccess: owner(),
  listRelatives: hosts(),

  listDoorEvents: door(),
  getDoorCount: door(),
  findDoorGuests: door(query({ q: 'rina' })),
  // The door tells a guest which event the card in their hand is for.
  scanCode: door(({ token }) => ({ body: { code: `${PUBLIC_URL}/i/${token}` } }), {
    mayShow: 'title',
  }),
  checkIn: door(body({ arrived: 2 })),
  recordWalkIn: door(body({ arrived: 3 })),
  undoWalkIn: door(),

  listDeskEvents: [inviters(), inviters(query({ share: 'anyone' }))],
  takeDeskTurn: [
    inviters(body({ purpose: 'invitation', share: 'anyone' })),
    inviters(({ namesake_id }) => ({
      body: { purpose: 'invitation', current_guest_id: namesake_id },
    })),
  ],
  recordHandover: inviters(({ guest_id, version }) => ({
    body: { purpose: 'invitation', channel: 'whatsapp', guests: [{ guest_id, version }] },
  })),
  undoHandover: inviters(),
  skipAtDesk: inviters(body({ purpose: 'invitation' })),
  shareLink: inviters(),

  getHome: hosts(),
  listGuestMessages: [hosts(), hosts(ofEvent)],
  markMessages: hosts(({ household_id, digest }) => ({
    body: { messages: [{ household_id, digest }], is_read: true },
  })),
  getDashboard: hosts(),
  setLumpSums: hosts(body({ lump_sums: [{ name: 'Drivers', heads: 20 }] })),
};
