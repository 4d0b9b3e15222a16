// Builds dist/: the server as one file, with the files that it serves beside it.
import { chmodSync, cpSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fontFileName, listFonts } from '@dawat/render';
import { build } from 'rolldown';
import { DIST_DIR } from './src/paths.ts';

const require = createRequire(import.meta.url);
const folderOf = (name: string): string => dirname(require.resolve(`${name}/package.json`));

rmSync(DIST_DIR, { recursive: true, force: true });
await build({
  input: {
    dawat: 'src/main.ts',
    'html-process': '../api/src/wedding/cards/files/html-process.ts',
    'file-process': '../../packages/guest-files/src/file-process.ts',
  },
  platform: 'node',
  external: ['@node-rs/argon2', 'css-tree', 'fontkit', 'jsdom', 'pg-native', 'sharp'],
  transform: { define: { 'process.env.NODE_ENV': '"production"' } },
  output: { dir: DIST_DIR, format: 'esm', chunkFileNames: 'chunks/[name]-[hash].js' },
});
chmodSync(join(DIST_DIR, 'dawat.js'), 0o755);
cpSync(join(folderOf('@dawat/admin'), 'dist'), join(DIST_DIR, 'admin'), { recursive: true });
cpSync(join(folderOf('@fastify/swagger-ui'), 'static'), join(DIST_DIR, 'api-docs'), {
  recursive: true,
});

const requireAsRender = createRequire(require.resolve('@dawat/render'));
for (const font of listFonts()) {
  const folder = dirname(requireAsRender.resolve(`@fontsource/${font.source}/package.json`));
  const name = fontFileName(font);
  cpSync(join(folder, 'files', name), join(DIST_DIR, 'fonts', name));
  cpSync(join(folder, 'LICENSE'), join(DIST_DIR, 'fonts', `${font.source}-LICENSE.txt`));
}
