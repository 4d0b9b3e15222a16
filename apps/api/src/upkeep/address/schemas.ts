import type { Static } from 'typebox';
import { OneOf, Strict, Text } from '../../core/schemas.ts';
import { Check } from '../checks/verdict.ts';

const AddressKind = OneOf(['loopback', 'private', 'unencrypted', 'borrowed', 'own'] as const);
export type AddressKind = Static<typeof AddressKind>;

const { status, finding, remedy } = Check.properties;

export const Address = Strict({ url: Text, kind: AddressKind, status, finding, remedy });

export const Visit = Strict({ status, finding, remedy });

export const Fingerprint = Strict({ fingerprint: Text });
