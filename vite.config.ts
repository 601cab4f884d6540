import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the site work from any sub-path.
  base: './',
  // Without this a missing image would be answered with the page itself.
  appType: 'mpa',
  plugins: [react()],
  worker: { format: 'es' },
  server: { host: '127.0.0.1' },
  build: { outDir: 'dist/web', target: 'es2023', chunkSizeWarningLimit: 1500 },
});
