import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

const server = process.env.DAWAT_SERVER;

export default defineConfig({
  base: '/admin/',
  plugins: [react(), compression({ algorithms: ['gzip', 'brotliCompress'] })],
  build: { rolldownOptions: { input: ['index.html', 'handheld.html'] } },
  server: {
    strictPort: true,
    proxy: server
      ? {
          '^/admin/(desk|door|join)(\\?|$)': {
            target: server,
            bypass: () => '/admin/handheld.html',
          },
          '^/(?!admin/)': { target: server, changeOrigin: false },
        }
      : {},
  },
});
