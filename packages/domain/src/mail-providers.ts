/** `without_mail` is live for a family that invites by hand: no mail is rehearsed, and none is sent. */
export const MAIL_MODES = ['rehearsal', 'without_mail', 'live'] as const;
export type MailMode = (typeof MAIL_MODES)[number];

export const PRESET_NAMES = ['gmail', 'yahoo', 'icloud', 'zoho', 'brevo'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

export const MAIL_PROVIDERS = [...PRESET_NAMES, 'smtp', 'ses'] as const;
export type MailProvider = (typeof MAIL_PROVIDERS)[number];

export const USUAL_SEND_RATE = 10;

export interface MailPreset {
  name: string;
  host: string;
  port: number;
  ratePerSecond: number;
  /** Below the provider's limit, since the account's owner sends mail too. */
  dailyCap: number;
  /** Mail goes from the address that signs in. */
  isUserAddress: boolean;
  passwordUrl: string;
  /** How to get the password. */
  steps: string[];
}

/** Hosting companies block 465 more often. */
const SUBMISSION = { port: 587, ratePerSecond: 1, isUserAddress: true };

export const MAIL_PRESETS: Record<PresetName, MailPreset> = {
  gmail: {
    ...SUBMISSION,
    name: 'Gmail',
    host: 'smtp.gmail.com',
    dailyCap: 450,
    passwordUrl: 'https://myaccount.google.com/apppasswords',
    steps: [
      'In your Google Account, open Security and turn on 2-Step Verification.',
      'Open App passwords, type “Dawat” and press Create.',
      'Paste the 16 letters here. Your usual Gmail password will not work.',
    ],
  },
  yahoo: {
    ...SUBMISSION,
    name: 'Yahoo Mail',
    host: 'smtp.mail.yahoo.com',
    dailyCap: 400,
    passwordUrl: 'https://login.yahoo.com/account/security',
    steps: [
      'In your Yahoo account, open Security.',
      'Choose Create app password, and name it “Dawat”.',
      'Paste it here. Your usual Yahoo password will not work.',
    ],
  },
  icloud: {
    ...SUBMISSION,
    name: 'iCloud Mail',
    host: 'smtp.mail.me.com',
    dailyCap: 900,
    passwordUrl: 'https://account.apple.com',
    steps: [
      'In your Apple Account, open Sign-In and Security. Two-factor authentication must be on.',
      'Open App-Specific Passwords, and create one named “Dawat”.',
      'Paste it here with its dashes, and give your iCloud Mail address.',
    ],
  },
  zoho: {
    ...SUBMISSION,
    name: 'Zoho Mail',
    host: 'smtp.zoho.com',
    dailyCap: 50,
    passwordUrl: 'https://accounts.zoho.com',
    steps: [
      'In your Zoho account, open Security, then App Passwords.',
      'Generate a password named “Dawat”, and paste it here.',
      'If you read your mail at zoho.in or zoho.eu, connect it as another mail server: smtp.zoho.in or smtp.zoho.eu.',
    ],
  },
  brevo: {
    ...SUBMISSION,
    name: 'Brevo',
    host: 'smtp-relay.brevo.com',
    ratePerSecond: 5,
    dailyCap: 290,
    isUserAddress: false,
    passwordUrl: 'https://app.brevo.com/settings/keys/smtp',
    steps: [
      'In Brevo, add the address that you will send from as a sender, and verify it.',
      'Open SMTP & API, and generate an SMTP key.',
      'Give the login shown on that page as the user, and the key as the password.',
    ],
  },
};

export const SES_STEPS = [
  'In Amazon SES, verify your domain and request production access. Allow a day or more.',
  'In IAM, create a user who is allowed ses:SendEmail, ses:SendRawEmail and ses:GetAccount.',
  'Create an access key for that user, and paste its ID and its secret here.',
];

export function presetOf(provider: MailProvider): MailPreset | undefined {
  return provider === 'smtp' || provider === 'ses' ? undefined : MAIL_PRESETS[provider];
}

export function presetAt(host: string): MailPreset | undefined {
  const name = host.toLowerCase().replace(/\.$/, '').replace('.googlemail.', '.gmail.');
  return Object.values(MAIL_PRESETS).find((preset) => preset.host === name);
}
