import {
  MAIL_MODES,
  MAIL_PROVIDERS,
  MAIL_TEST_OUTCOMES,
  type MailTestOutcome,
  WAVE_KINDS,
} from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { Id, Instant, Nullable, OneOf, Optionals, Strict, Text } from '../../core/schemas.ts';

const Count = Type.Integer();
const Line = Nullable(Type.String({ maxLength: 1_000 }));
const Outcome = OneOf(Object.keys(MAIL_TEST_OUTCOMES) as MailTestOutcome[]);
const Variable = Nullable(Text);

const settings = {
  host: Line,
  port: Nullable(Type.Integer({ minimum: 1, maximum: 65_535 })),
  user: Line,
  from: Line,
  region: Line,
  endpoint: Line,
  configuration_set: Line,
  rate_per_second: Type.Integer({ minimum: 1, maximum: 1_000_000 }),
  daily_cap: Nullable(Type.Integer({ minimum: 1, maximum: 1_000_000_000 })),
};

export const MailAccount = Strict({
  provider: Nullable(OneOf(MAIL_PROVIDERS)),
  ...settings,
  needs_password: Type.Boolean({ description: 'The key that encrypted it is not here.' }),
  last_test: Nullable(Strict({ outcome: Outcome, message: Text, at: Instant })),
  mode: OneOf(MAIL_MODES),
  is_live: Type.Boolean({ description: 'False while the switch is still to be made.' }),
  fixed_by: Strict({
    account: Variable,
    is_live: Variable,
    from: Variable,
    rate_per_second: Variable,
    daily_cap: Variable,
  }),
  obstacle: Nullable(Strict({ code: Text, message: Text })),
});
export type MailAccount = Static<typeof MailAccount>;

const AccountChanges = Strict(
  Optionals({ provider: OneOf(MAIL_PROVIDERS), ...settings, password: Line }),
);
export type AccountChanges = Static<typeof AccountChanges>;

const Switch = Strict(
  Optionals({
    is_live: Type.Boolean(),
    clear_answers: Type.Array(Id, {
      maxItems: 100_000,
      description: "Guests whose rehearsal answers are cleared, with rehearsal's opened marks.",
    }),
    send_due_reminders: Type.Boolean({
      description: 'Needed when reminders are overdue. False switches those off.',
    }),
  }),
);
export type Switch = Static<typeof Switch>;

export const MailAccountChanges = Strict({ ...AccountChanges.properties, ...Switch.properties });

export const SwitchPreview = Strict({
  answers: Type.Array(
    Strict({ guest_id: Id, name: Text, event_title: Text, is_coming: Type.Boolean() }),
  ),
  opened: Type.Integer({ description: 'Invitations opened in rehearsal, and not answered.' }),
  reminders: Type.Array(
    Strict({ event_title: Text, kind: OneOf(WAVE_KINDS), days_before: Count, guests: Count }),
  ),
  waiting_mail: Type.Integer({ description: 'Real mail from earlier, which would now go.' }),
});
export type SwitchPreview = Static<typeof SwitchPreview>;

export const MailTest = Strict({ outcome: Outcome, message: Text, to: Text });
export type MailTest = Static<typeof MailTest>;
