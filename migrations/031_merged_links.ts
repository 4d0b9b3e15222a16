import { type Kysely, type RawBuilder, sql } from 'kysely';

/** Takes from whoever signed up on the public page what earlier merges and copies gave them. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- NULL for a link from the public page, which a merge ends.
    alter table merged_guest alter column link_version drop not null;
    alter table guest drop constraint guest_source_check,
      add constraint guest_source_check
        check (source in ('admin', 'import', 'self', 'self_copy', 'sample'));

    ${findMerges}
    ${restoreContact('email')}
    ${restoreContact('phone')}
    ${endLinks}
    drop table former, exposed, heir;
    ${markCopies}
  `.execute(db);
}

/** Ended links stay ended, as unknown ones. Copies read as added by hand. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    update merged_guest set token = null, link_version = 0 where link_version is null;
    alter table merged_guest alter column link_version set not null;
    update guest set source = 'admin' where source = 'self_copy';
    alter table guest drop constraint guest_source_check,
      add constraint guest_source_check check (source in ('admin', 'import', 'self', 'sample'));
  `.execute(db);
}

// A merge overwrote `source`, but only the public form makes a guest whose `person_id` is their id.
const findMerges = sql`
  create temporary table former as
    select merged.id, merged.guest_id, merged.token, merged.link_version,
      coalesce(imported_as, imported_values) as details,
      coalesce(case when imported_as is not null
        then imported_as->>'source' = 'self' or imported_as->>'person_id' = merged.id::text
        -- Known only by a row of an export. A listed guest's ten seats would have been noted.
        else imported_values->>'max_party_size' = '10' and max_party_size < 10
          and guest.person_id <> guest.id and coalesce(note, '') not like '%Other seats offered%'
      end, false) as is_sign_up
    from merged_guest as merged join guest on guest.id = merged.guest_id;

  -- The listed guests who share a row with a sign-up, or live on in a sign-up's own row.
  create temporary table exposed as
    select guest.id, person_id, name, phone, email, imported_values,
      invitation.id as invitation_id, token, link_version,
      person_id = guest.id as is_sign_up,
      coalesce((
        select min(at) from audit_entry where action = 'guest.merged' and subject_id = guest.id
      ), '-infinity') as merged_at
    from guest join invitation on guest_id = guest.id
    where source <> 'self'
      and guest.id in (select guest_id from former where is_sign_up or person_id = guest.id);

  update guest set note = concat_ws(chr(10), note,
    'Merged with a sign-up from the public page when the details were: '
      || concat_ws(', ', exposed.name, exposed.phone, exposed.email)
      || '. If a stranger signed up, check the answer and the phone, and replace the link.')
  from exposed where exposed.id = guest.id;`;

/** Puts the family's value, or none, in place of one that only a sign-up gave, in every event. */
function restoreContact(field: 'email' | 'phone'): RawBuilder<unknown> {
  const key = sql.lit(field);
  const value = sql.ref(`exposed.${field}`);
  return sql`
    update guest set ${sql.ref(field)} = (array_remove(family.said, null))[1]
    from exposed, lateral (
      select array(
        select details->>${key} from former where guest_id = exposed.id and not former.is_sign_up
        union all
        select exposed.imported_values->>${key}
        where exposed.imported_values is not null and not exposed.is_sign_up and not exists (
          select from former where guest_id = exposed.id and details = exposed.imported_values
        )
      ) as said
    ) as family
    where guest.person_id = exposed.person_id and ${sql.ref(`guest.${field}`)} = ${value}
      and (exposed.is_sign_up or ${value} in (
        select details->>${key} from former where guest_id = exposed.id and former.is_sign_up
      ))
      and array_position(family.said, ${value}::text) is null
      -- With no record of the family's, a phone stays: most pairs were found by sharing one.
      and (${key} = 'email' or cardinality(family.said) > 0)
      and not exists (
        select from audit_entry
        where action = 'guest.updated' and subject_id = exposed.id and details->'fields' ? ${key}
      )
      and not exists (
        select from guest as same
        where same.person_id = exposed.person_id and same.id <> exposed.id
          and same.created_at < exposed.merged_at and ${sql.ref(`same.${field}`)} = ${value}
      )
      -- A job's key starts with the invitation that it was first written for.
      and not exists (
        select from message_job, wedding
        where ${key} = 'email' and not exposed.is_sign_up and invitation_id = exposed.invitation_id
          and starts_with(idempotency_key, exposed.invitation_id::text)
          and finished_at < exposed.merged_at
          and message_job.address_hash = address_hash(address_key, ${value})
      );`;
}

const endLinks = sql`
  -- Where the sign-up was kept, and its link has not been replaced, the two links change places.
  create temporary table heir as
    select distinct on (exposed.id) former.id, former.token, exposed.token as ended_token,
      invitation_id, merged_at
    from exposed join former on guest_id = exposed.id
    where exposed.is_sign_up and not former.is_sign_up and former.token is not null
      and not exists (
        select from former as other
        where other.guest_id = exposed.id and not other.is_sign_up
          and other.link_version <> exposed.link_version
      )
    order by exposed.id, former.id;
  update invitation set token = heir.token from heir where invitation.id = invitation_id;
  update merged_guest set token = ended_token from heir where heir.id = merged_guest.id;
  update merged_guest set link_version = null
  where id in (select id from former where is_sign_up union select id from heir);

  -- What carried an ended link invites nobody, and is not sent.
  delete from hand_mark using heir
  where hand_mark.invitation_id = heir.invitation_id and purpose = 'invitation'
    and marked_at >= merged_at;
  update message_job set link_version = 0
  from merged_guest as ended join invitation using (guest_id)
  where ended.link_version is null and invitation_id = invitation.id
    and strpos(body_text, ended.token) > 0;`;

// "Invite to another event" made these: nobody added them, and their person began with them.
const markCopies = sql`
  update guest as copy set source = 'self_copy', person_id = gen_random_uuid()
  where source = 'admin'
    and exists (
      select from guest as sign_up
      where sign_up.source = 'self' and sign_up.event_id <> copy.event_id
        and sign_up.created_at < copy.created_at
        and (sign_up.name, sign_up.phone) = (copy.name, copy.phone)
        and sign_up.email is not distinct from copy.email
    )
    and not exists (select from audit_entry where action = 'guest.created' and subject_id = copy.id)
    and not exists (select from merged_guest where guest_id = copy.id)
    and not exists (
      select from guest as same
      where same.person_id = copy.person_id and same.created_at < copy.created_at
    );`;
