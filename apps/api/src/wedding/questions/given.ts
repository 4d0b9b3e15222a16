import type { Rsvp } from '@dawat/domain';
import { sql } from 'kysely';

/** For a query on `invitation`: its whole answer, as one value. */
export const RSVP = sql<Rsvp>`json_build_object(
  'status', invitation.status, 'is_unsure', invitation.is_unsure,
  'party_size', invitation.party_size, 'unnamed_children', invitation.unnamed_children,
  'companion', invitation.companion,
  'member_ids', array(
    select member_id from attendance where invitation_id = invitation.id
    order by (select position from member where id = member_id)
  ),
  'answers', (
    select coalesce(json_object_agg(question_id, coalesce(choice_id::text, text)), '{}')
    from answer where invitation_id = invitation.id and people is null
  ),
  'person_answers', (
    select coalesce(json_object_agg(question_id, chosen), '{}') from (
      select question_id, json_build_object(
        'members', coalesce(json_object_agg(member_id, choice_id) filter (where member_id is not null), '{}'),
        'unnamed', coalesce(json_object_agg(choice_id, people) filter (where member_id is null), '{}')
      ) as chosen
      from (
        select question_id, member_id, choice_id, sum(people) as people
        from answer where invitation_id = invitation.id and people is not null
        group by question_id, member_id, choice_id
      ) as summed
      group by question_id
    ) as by_question
  )
)`;
