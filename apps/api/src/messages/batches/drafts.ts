import { randomUUID } from 'node:crypto';
import type { Db } from '@dawat/db';
import { type Actor, PANES, Refusal, TEMPLATES } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { type Static, Type } from 'typebox';
import type { Routes } from '../../core/http/api.ts';
import { Id, Nullable, OneOf, Optionals, Strict } from '../../core/schemas.ts';
import { requireHousehold } from '../../guests/households/queries.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { requireBatch } from './queries.ts';
import { WordedPane } from './schemas.ts';

const DraftScope = Strict({
  kind: OneOf(TEMPLATES),
  ...Optionals({
    event_id: Type.String({ ...Id, description: "For an event's own batch." }),
    household_id: Type.String({ ...Id, description: 'For a message to that household alone.' }),
    batch_id: Type.String({ ...Id, description: 'For sending that batch again.' }),
  }),
});
type DraftScope = Static<typeof DraftScope>;

const Wording = Type.Array(WordedPane, { maxItems: PANES.length });
const SavedDraft = Strict({ wording: Wording, revision: Nullable(Id), writer: Nullable(Id) });
type SavedDraft = Static<typeof SavedDraft>;

const DraftChange = Strict({
  ...SavedDraft.properties,
  writer: Type.String({
    ...Id,
    description:
      'Made by each composer. It may replace its own draft, or the `revision` that it read.',
  }),
});
type DraftChange = Static<typeof DraftChange>;

const NO_DRAFT: SavedDraft = { wording: [], revision: null, writer: null };

/** What a teammate has written and not yet sent. Nobody else sees it. */
export const draftRoutes: Routes = (app, { db }) => {
  app.get('/api/admin/draft', {
    config: { permission: 'mail.send' },
    schema: { operationId: 'getDraft', querystring: DraftScope, response: { 200: SavedDraft } },
    handler: ({ actor, query }) => getDraft(db, actor, query),
  });

  app.put('/api/admin/draft', {
    config: { permission: 'mail.send' },
    schema: {
      operationId: 'saveDraft',
      querystring: DraftScope,
      body: DraftChange,
      response: { 200: SavedDraft },
    },
    handler: ({ actor, query, body }) => saveDraft(db, actor, query, body),
  });
};

async function getDraft(db: Db, actor: Actor, scope: DraftScope): Promise<SavedDraft> {
  await authorizeScope(db, actor, scope);
  const draft = await db
    .selectFrom('draft')
    .select(['wording', 'revision', 'writer'])
    .where(isOf(actor, scope))
    .executeTakeFirst();
  return draft ?? NO_DRAFT;
}

/** An empty wording removes the draft. */
async function saveDraft(
  db: Db,
  actor: Actor,
  scope: DraftScope,
  { wording, revision: seen, writer }: DraftChange,
): Promise<SavedDraft> {
  await authorizeScope(db, actor, scope);
  const isSeen = sql<boolean>`(draft.revision = ${seen} or draft.writer = ${writer})`;
  if (wording.length === 0) {
    await db.deleteFrom('draft').where(isOf(actor, scope)).where(isSeen).execute();
    if ((await getDraft(db, actor, scope)).revision) throw newerDraft();
    return NO_DRAFT;
  }
  const change = {
    wording: sql<never>`${JSON.stringify(wording)}`,
    revision: randomUUID(),
    writer,
  };
  const saved = await db
    .insertInto('draft')
    .values({ ...scope, admin_user_id: actor.id, ...change })
    .onConflict((conflict) => conflict.expression(SCOPE_KEY).doUpdateSet(change).where(isSeen))
    .returning(['wording', 'revision', 'writer'])
    .executeTakeFirst();
  if (!saved) throw newerDraft();
  return saved;
}

export async function eraseDrafts(db: Db): Promise<void> {
  await db.deleteFrom('draft').execute();
}

const SCOPE_KEY = sql`admin_user_id, kind,
  coalesce(event_id::text, ''), coalesce(household_id::text, ''), coalesce(batch_id::text, '')`;

function isOf({ id }: Actor, scope: DraftScope): RawBuilder<boolean> {
  const { kind, event_id = null, household_id = null, batch_id = null } = scope;
  return sql`admin_user_id = ${id} and kind = ${kind} and (event_id, household_id, batch_id)
    is not distinct from (${event_id}::uuid, ${household_id}::uuid, ${batch_id}::uuid)`;
}

async function authorizeScope(db: Db, actor: Actor, scope: DraftScope): Promise<void> {
  if (scope.event_id) await requireEvent(db, actor, 'mail.send', scope.event_id);
  if (scope.household_id) await requireHousehold(db, actor, 'mail.send', scope.household_id);
  if (scope.batch_id) await requireBatch(db, actor, 'mail.send', scope.batch_id);
}

function newerDraft(): Refusal {
  const message = 'This draft was changed in another tab or on another device. Nothing was saved.';
  return new Refusal('conflict', 'newer_draft', message);
}
