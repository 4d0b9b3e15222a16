/** Why a mail waits, failed or was skipped, as the admin reads it. */
export const JOB_REASONS = {
  // Skipped.
  no_address: 'This guest has no e-mail address. Add one, or share their link another way.',
  hard_bounce: 'This address does not exist. Correct it and send again.',
  opted_out:
    'This guest asked for no more e-mail about this event, or the wedding. Reach them another way.',
  link_replaced: "This guest's link was replaced after the mail was written. Send it again.",
  guest_deleted: 'This guest was deleted before the mail went.',
  event_deleted: 'The event was deleted before the mail went.',
  guests_merged:
    'This guest was on the list twice. Since the merge, one copy of the mail is enough.',
  event_called_off: 'The event was called off before the mail went.',
  event_changed: 'The event changed after this mail was written. Send it again.',
  wave_stopped: 'This reminder was switched off or removed before the mail went.',
  wave_moved: 'The date changed before this reminder went, so it is planned afresh.',
  wave_too_late: 'This reminder waited until it was too late, or a newer one was due.',
  held_too_long: 'This mail could not go before the event, so it was not sent.',
  answers_closed:
    "This guest's answers have closed, so a follow-up would lead nowhere. Ring them, or move “Answer by”.",
  batch_stopped: 'The batch was stopped before this mail went. Send again if they should have it.',
  answer_cleared: "This guest's answer was cleared before its confirmation went.",
  answer_recorded: "A host changed this guest's answer before its confirmation went.",
  already_answered: 'This guest has answered, so they need no follow-up.',
  not_coming: 'This mail is for guests who are coming, and this guest is not.',

  // Waiting.
  quiet_hours: 'Waiting for quiet hours to end. It will go by itself.',
  sender_paused: 'Waiting while sending is paused. It will go by itself.',
  daily_cap: 'The daily cap on mail is reached. The rest will go by itself as the cap allows.',
  no_transport:
    'Real mail is waiting, but Dawat is not set up to send it. The owner can see why on the Go live page. If it should not go, stop the batch.',
  deferred: 'The mail service asked us to try later. It will be tried again by itself.',
  throttled:
    'The mail service asked us to slow down. If this keeps happening, the owner can lower the rate on the Go live page.',
  unreachable: 'The connection to the mail service broke. It will be tried again by itself.',
  interrupted: 'Sending was cut off, so it will be sent once more. The guest may get it twice.',
  internal_error: "Dawat could not prepare this mail, and will try again. See the server's log.",

  // Failed.
  recipient_refused:
    'The mail service would not send to this address. Check it with the guest, or reach them another way.',
  mailbox_full:
    "This guest's mailbox is full. Reach them another way, or send again in a few days.",
  recipient_not_verified:
    'Amazon SES is in its sandbox, and mails only verified addresses. Ask AWS for production access, then send again.',
  message_refused:
    'The mail service refused this mail, perhaps as spam. If it refuses others too, sign in at the provider to see why.',
  provider_rejected:
    'Amazon SES took this mail, then refused to send it. Check its wording and send again.',
  provider_suppressed:
    "Amazon SES did not send this, because the address once marked a mail as spam. If the guest wants mail, remove it from SES's suppression list and send again.",
  soft_bounce:
    'The mail came back, perhaps from a full mailbox. Send it again later, or ring the guest.',
  gave_up:
    'Other mail went, but this one could not be sent in many hours of trying. Reach the guest another way.',
  outcome_unknown:
    'Sending was cut off twice, and the mail may have arrived. Ask the guest before sending again.',
} as const;
export type JobReason = keyof typeof JOB_REASONS;

/** Why no real mail is going out. Waiting mail is kept, and all but `restored` end by themselves. */
export const PAUSE_REASONS = {
  quota:
    "The mail account's daily limit is used up. Sending resumes when the limit allows; ask the provider to raise it if you cannot wait.",
  credentials:
    'The mail service did not let Dawat sign in. The owner should check the password or key on the Go live page. No mail is lost.',
  sign_in_deferred:
    'The mail service is turning sign-ins away for now, as it does after many in a short time. Your password need not be wrong. Dawat waits, and no mail is lost.',
  outage:
    'The mail service cannot be reached, or is not taking mail just now. Dawat keeps trying, and no mail is lost. If it lasts, the owner should test the mail account on the Go live page.',
  refusing:
    'The mail service refused several guests in a row, perhaps because it is refusing the account. Send yourself a test: if that goes, only their addresses are at fault. If not, sign in at the provider to see why. No mail is lost.',
  sandbox:
    'Amazon SES is in its sandbox, and mails only verified addresses. Ask AWS for production access. The mail waits until then.',
  tls: 'No secure connection to the mail server could be made. The owner should test the mail account on the Go live page. No mail is lost.',
  sender_refused:
    'The mail service will not send from this address. The owner should verify it with the provider, or change it on the Go live page.',
  account_blocked:
    'The mail service is refusing all mail from this account. Sign in at the provider to see why.',
  restored:
    'A backup was restored. The owner should check that the guests and events are up to date, look over the waiting mail, then resume.',
  configuration:
    'Amazon SES refused these settings. The owner should check the region and the configuration set on the Go live page.',
} as const;
export type PauseReason = keyof typeof PAUSE_REASONS;
