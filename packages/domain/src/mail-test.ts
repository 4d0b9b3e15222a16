/** What came of a test of the mail account, and what to do about it. */
export const MAIL_TEST_OUTCOMES = {
  sent: 'The test mail has gone. Look for it in your inbox, and in the spam folder.',
  wrong_password:
    'The mail service did not accept the user name and password. Check the user name, make a new app password, and paste it again.',
  needs_app_password:
    'The mail service wants an app password, not the one that you sign in with. Follow the steps to make one, and paste it here.',
  blocked_port:
    'Nothing answered on that port, so the password was not tried. Many hosting companies block mail ports: ask yours to open it, or try port 587, 465 or 2525. Amazon SES needs no mail port.',
  unknown_host: 'No mail server has that name. Check its spelling, and that this server is online.',
  bad_certificate:
    "The mail server's certificate is out of date, not trusted or made for another name, so the password was not sent. Use the exact server name that your provider gives.",
  no_starttls:
    'The mail server offers no encryption on that port, and a password must not travel without it. Try port 587 or 465.',
  sender_refused:
    "The mail service will not send from that address. Send from the account's own address, or verify this one with the provider.",
  recipient_refused:
    'The mail service would not send to your own address. Check the address that you sign in to Dawat with, and that this account may send to anyone.',
  message_refused:
    'The mail service refused the test mail, perhaps as spam. Sign in at the provider to see why.',
  quota: "The account's daily limit is used up. Try again tomorrow.",
  account_blocked:
    'The mail service is refusing all mail from this account or this server. Sign in at the provider to see why.',
  sandbox:
    'Amazon SES is in its sandbox, and mails only verified addresses. Ask AWS for production access.',
  wrong_key:
    'Amazon SES did not accept the access key. Check its ID and secret, and that its user is allowed to send mail.',
  configuration: 'Amazon SES refused these settings. Check the region and the configuration set.',
  unreachable: 'Amazon SES could not be reached. Check the region, and that this server is online.',
  try_later: 'The mail service is busy, or the connection broke. Try again in a few minutes.',
} as const;
export type MailTestOutcome = keyof typeof MAIL_TEST_OUTCOMES;
