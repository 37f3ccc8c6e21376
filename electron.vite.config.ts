import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import { aliases } from './scripts/aliases.ts';
import { OLDEST_PHONE, oldIphoneCheck } from './scripts/old-iphones.ts';
import { styleFallbacks } from './scripts/style-fallbacks.ts';

/** The licences of the libraries in each bundle, which the About page shows. */
const license = { fileName: 'libraries.md' };
const resolve = { alias: aliases };

/**
 * electron-vite pastes `const require` into every chunk that mentions it, after the bundler has made names unique,
 * so a library with a `require` of its own no longer parses. The bundler already serves CommonJS libraries.
 */
const withoutRequireShim: Plugin = {
  name: 'without-require-shim',
  configResolved({ plugins }) {
    delete plugins.find(({ name }) => name === 'vite:esm-shim')?.renderChunk;
  },
};

export default defineConfig({
  main: {
    resolve,
    plugins: [withoutRequireShim],
    // ws looks for these optional native helpers unless told not to.
    define: { 'process.env.WS_NO_BUFFER_UTIL': 'true', 'process.env.WS_NO_UTF_8_VALIDATE': 'true' },
    build: {
      // The command line runs on plain Node, which is older than Electron's.
      target: 'node20.19',
      license,
      // One bundle starts faster than a tree of modules, and the package then needs no node_modules.
      externalizeDeps: false,
      rolldownOptions: {
        external: ['bufferutil', 'utf-8-validate'],
        input: {
          index: 'src-main/desktop/main.ts',
          cli: 'src-main/cli/main.ts',
          worker: 'src-main/bots/worker.ts',
          'deck-worker': 'src-main/decks/worker.ts',
        },
      },
    },
  },
  preload: {
    resolve,
    build: {
      externalizeDeps: false,
      // A sandboxed preload must be CommonJS.
      rolldownOptions: { input: { index: 'src-main/desktop/preload.ts' }, output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: 'src-renderer',
    resolve,
    plugins: [vue({ features: { optionsAPI: false } }), oldIphoneCheck],
    css: { postcss: { plugins: [styleFallbacks] } },
    build: {
      minify: true,
      license,
      target: 'es2022',
      cssTarget: OLDEST_PHONE,
      assetsInlineLimit: 0,
      isolatedEntries: true,
      rolldownOptions: {
        input: { index: 'src-renderer/index.html', window: 'src-renderer/window.html' },
        // window.ts imports the home screen ahead of the router on purpose.
        checks: { ineffectiveDynamicImport: false, bundlerTimings: false },
      },
    },
  },
});
