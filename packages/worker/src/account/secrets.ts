import { createCipheriv, createDecipheriv, randomBytes, scryptSync } from 'node:crypto';

/** The text that encrypts stored secrets. It is kept outside the database, and so outside backups. */
export interface SecretKey {
  find(): string | undefined;
  findOrMake(): string;
}

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

const stretched = new Map<string, Buffer>();

/** Slow on purpose, since a person may have chosen the text. */
function stretch(text: string): Buffer {
  const key = stretched.get(text) ?? scryptSync(text, 'dawat stored secrets', 32);
  stretched.set(text, key);
  return key;
}

/** It opens again only for the same `purpose`, which names whom the secret may be told. */
export function seal(key: SecretKey, secret: string, purpose: string): Buffer {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, stretch(key.findOrMake()), nonce);
  cipher.setAAD(Buffer.from(purpose));
  return Buffer.concat([nonce, cipher.update(secret), cipher.final(), cipher.getAuthTag()]);
}

/** `undefined` without the key that sealed it, or for another purpose. */
export function unseal(key: SecretKey, sealed: Buffer, purpose: string): string | undefined {
  const text = key.find();
  if (text === undefined) return undefined;
  try {
    const decipher = createDecipheriv(CIPHER, stretch(text), sealed.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    });
    decipher.setAAD(Buffer.from(purpose)).setAuthTag(sealed.subarray(-TAG_BYTES));
    const secret = decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES));
    return Buffer.concat([secret, decipher.final()]).toString();
  } catch {
    return undefined;
  }
}
