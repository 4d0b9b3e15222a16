export { openDatabase } from './database.ts';
export { loadSettings } from './settings.ts';
