// Vite answers on PORT with the hot admin, and passes everything else to the reloading server.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { loadSettings, openDatabase } from '@dawat/cli';
import { freePort } from '@dawat/cluster';

const settings = loadSettings();
// Held here, so that the private cluster outlives each reload.
const database = await openDatabase(settings);
const serverPort = String(await freePort());

const children = [
  run('tsx', ['watch', '--clear-screen=false', 'apps/cli/src/main.ts', 'start'], {
    HOST: '127.0.0.1',
    PORT: serverPort,
    PUBLIC_URL: settings.publicUrl,
  }),
  run(
    'pnpm',
    ['--filter', '@dawat/admin', 'dev', '--host', settings.host, '--port', `${settings.port}`],
    {
      DAWAT_SERVER: `http://127.0.0.1:${serverPort}`,
    },
  ),
];

await Promise.race([
  ...children.map((child) => once(child, 'exit')),
  once(process, 'SIGINT'),
  once(process, 'SIGTERM'),
]);
for (const child of children) child.kill();
await database.close();

function run(command: string, args: string[], env: NodeJS.ProcessEnv): ReturnType<typeof spawn> {
  return spawn(command, args, {
    stdio: ['ignore', 'inherit', 'inherit'],
    env: { ...process.env, ...env },
  });
}
