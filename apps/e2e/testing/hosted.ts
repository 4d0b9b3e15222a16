import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, startThrowawayCluster } from '@dawat/cluster';
import { connect } from '@dawat/db';
import { createCertificate } from '@dawat/testing';
import { sql } from 'kysely';
import { onTestFinished, vi } from 'vitest';

/** A real PgBouncer before the database at `url`. Gives the address to use instead. */
export async function startPgBouncer(url, poolMode) {
  const { hostname, port, username, password } = new URL(url);
  const pooled = Object.assign(new URL(url), { port: await freePort() });
  const dir = mkdtempSync(join(tmpdir(), 'dawat-pgbouncer-'));
  chmodSync(dir, 0o755);
  writeFileSync(join(dir, 'users'), `"${username}" "${password}"\n`);
  const settings = [
    '[databases]',
    `* = host=${hostname} port=${port}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${pooled.port}`,
    'unix_socket_dir =',
    'auth_type = scram-sha-256',
    `auth_file = ${join(dir, 'users')}`,
    `pool_mode = ${poolMode}`,
  ];
  writeFileSync(join(dir, 'pgbouncer.ini'), `${settings.join('\n')}\n`);

  const asUser = process.getuid() === 0 ? ['--user=nobody'] : [];
  const child = spawn('pgbouncer', [...asUser, join(dir, 'pgbouncer.ini')], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
  });
  let log = '';
  child.stderr.on('data', (text) => {
    log += text;
  });
  await once(child, 'spawn');
  const exited = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
    rmSync(dir, { recursive: true });
  });
  await vi.waitFor(() => log.includes('process up') || Promise.reject(new Error(log)), 30_000);
  return pooled.href;
}

/** A server with a self-signed certificate for 127.0.0.1, which refuses connections without TLS. */
export async function startTlsDatabase() {
  const cluster = await startThrowawayCluster({ fsync: 'off' });
  const { data } = cluster.home;
  const { uid, gid } = statSync(data);
  const { key, cert } = createCertificate();
  const files = {
    'server.key': key,
    'server.crt': cert,
    'stranger.crt': createCertificate().cert,
    'pg_hba.conf': 'hostssl all all 127.0.0.1/32 scram-sha-256\n',
    'postgresql.auto.conf': 'ssl = on\n',
  };
  const plain = connect(cluster.url);
  await plain.connection().execute(async (session) => {
    for (const [name, content] of Object.entries(files)) {
      writeFileSync(join(data, name), content, { mode: 0o600 });
      chownSync(join(data, name), uid, gid);
    }
    await sql`select pg_reload_conf()`.execute(session);
  });
  await plain.destroy();

  const db = connect(`${cluster.url}?sslmode=no-verify`);
  await vi.waitFor(() => sql`select 1`.execute(db), 30_000);
  return {
    db,
    url: cluster.url,
    certificate: join(data, 'server.crt'),
    strangersCertificate: join(data, 'stranger.crt'),
    discard: () => db.destroy().then(cluster.discard),
  };
}

/** Waits until a sender listens for jobs on this database. */
export function untilListening(db) {
  const listeners = sql`select from pg_stat_activity
    where datname = current_database() and query = 'listen message_jobs'`;
  return vi.waitUntil(async () => (await listeners.execute(db)).rows.length > 0, 30_000);
}
