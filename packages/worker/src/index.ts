export * from './settings.ts';
export * from './withdraw.ts';
