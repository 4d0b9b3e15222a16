import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

const server = process.env.DAWAT_SERVER;

export default defineConfig({
  base: '/admin/',
  plugins: [react(), compression({ algorithms: ['gzip', 'brotliCompress'] })],
  build: { rolldownOptions: { input: ['index.html', 'desk.html', 'door.html', 'join.html'] } },
  server: {
    strictPort: true,
    proxy: server ? { '^/(?!admin/)': { target: server, changeOrigin: false } } : {},
  },
});
