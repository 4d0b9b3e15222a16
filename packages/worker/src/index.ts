export * from './enqueue.ts';
export * from './finish-mail.ts';
export * from './settings.ts';
export * from './withdraw.ts';
