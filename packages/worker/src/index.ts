export * from './enqueue.ts';
export * from './finish-mail.ts';
export { reconsiderQuietHours } from './queue/quiet-hours.ts';
export { listWaveGuests, loadPlan } from './reminders/queries.ts';
export { queueDueWaves } from './reminders/queue-waves.ts';
export * from './sender/start-sender.ts';
export * from './settings.ts';
export * from './withdraw.ts';
