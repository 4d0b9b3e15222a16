import { newToken } from '@dawat/db';
import { hash, verify } from '@node-rs/argon2';

let decoyHash: Promise<string> | undefined;

/** Argon2id, the library's default. NFC, since keyboards spell one Bangla letter in two ways. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFC'));
}

/** Takes as long for an account that does not exist, so that timing does not reveal which do. */
export async function isPasswordRight(password: string, stored?: string): Promise<boolean> {
  decoyHash ??= hashPassword(newToken());
  return verify(stored ?? (await decoyHash), password.normalize('NFC'));
}
