import { readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { manual } from './scripts/manual/plugin.ts';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "img-src 'self' blob: data:",
  // A link may name a map on any host. Only 'self' admits a WebSocket, that of the page's own host of rooms.
  "connect-src 'self' https: http: blob: data:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, so that it holds on any static host. Hot reload needs inline code, so only in builds. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY },
      injectTo: 'head-prepend',
    },
  ],
};

/** Vite's list of licences has only code, and the font's asks to travel with it. */
const fontLicense: Plugin = {
  name: 'font-license',
  generateBundle() {
    const source = readFileSync(new URL('node_modules/@fontsource-variable/inter/LICENSE', import.meta.url));
    this.emitFile({ type: 'asset', fileName: 'licenses/inter.txt', source });
  },
};

/** The renderer is told to skip Pixi's events, filters and the like, yet a bundler would carry them along. */
const withoutPixiExtensions: Plugin = {
  name: 'without-pixi-extensions',
  load: { filter: { id: /pixi\.js\/.*\/(browser|webworker)All\.mjs$/ }, handler: () => 'export {};' },
};

const STAGE_CHUNK = 'stage';

/** A link needs the renderer at once. This script asks for it while the start script is still on its way. */
const headStartForLinks: Plugin = {
  name: 'head-start-for-links',
  apply: 'build',
  generateBundle(_, bundle) {
    const stage = Object.values(bundle).find(({ name }) => name === STAGE_CHUNK);
    if (!stage) return this.error('The build has no chunk for the stage.');
    const link = JSON.stringify({ rel: 'modulepreload', href: stage.fileName });
    const source = `if (new URLSearchParams(location.search).get('map'))
  document.head.append(Object.assign(document.createElement('link'), ${link}));\n`;
    this.emitFile({ type: 'asset', name: 'link.js', source });
  },
  transformIndexHtml: (_, { bundle = {} }) =>
    Object.values(bundle)
      .filter((file) => file.type === 'asset' && file.names.includes('link.js'))
      .map(({ fileName }) => ({
        tag: 'script',
        attrs: { async: true, src: `./${fileName}` },
        injectTo: 'head',
      })),
};

const offline = VitePWA({
  registerType: 'prompt',
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: 'Teesmith',
    short_name: 'Teesmith',
    description: 'View and edit Teeworlds and DDNet maps.',
    theme_color: '#1b1e24',
    background_color: '#121418',
    icons: [
      { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
      { src: 'icon.png', sizes: '512x512', type: 'image/png' },
    ],
    file_handlers: [{ action: './', accept: { 'application/x-teeworlds-map': ['.map'] } }],
    launch_handler: { client_mode: 'focus-existing' },
  },
  workbox: {
    globPatterns: ['**/*'],
    // Many never play, so a sound is kept only once it has been heard.
    globIgnores: ['art/audio/**'],
    runtimeCaching: [
      {
        urlPattern: /\/art\/audio\/[^/]+\.wv$/,
        handler: 'CacheFirst',
        options: { cacheName: 'teesmith-sounds' },
      },
    ],
    maximumFileSizeToCacheInBytes: 16 * 2 ** 20,
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig({
  // Relative addresses let the site work from any sub-path.
  base: './',
  // Without this a missing image would be answered with the page itself.
  appType: 'mpa',
  plugins: [
    react(),
    contentSecurityPolicy,
    fontLicense,
    withoutPixiExtensions,
    headStartForLinks,
    manual(CONTENT_SECURITY_POLICY),
    offline,
  ],
  worker: { format: 'es' },
  server: { host: '127.0.0.1' },
  build: {
    outDir: 'dist/web',
    target: 'es2023',
    chunkSizeWarningLimit: 1500,
    rolldownOptions: {
      output: {
        // Left alone, what these two share with later chunks would come as many small files.
        codeSplitting: {
          groups: [
            { name: 'start', tags: ['$initial'] },
            { name: STAGE_CHUNK, test: /src[\\/]app[\\/]stageBundle/ },
          ],
        },
      },
    },
    license: { fileName: 'licenses/libraries.txt' },
  },
});
