import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import vue from 'eslint-plugin-vue';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { folderOrder } from './scripts/lint/folder-order.js';

const electron = { regex: '^electron$', message: 'Only src-main/desktop may import electron.' };
const main = { regex: '^@main/|src-main', message: 'Reach the main process through the contract.' };
const renderer = { regex: '^@renderer/|src-renderer', message: 'Nothing imports the renderer.' };
const node = { regex: '^node:', message: 'This code does no I/O and may run in a browser.' };
const hostLayers = {
  regex: '(^@main|\\.\\.)/(table|bots|words|model|storage|party|desktop|cli|host|service|decks)(/|$)',
  message: 'A game imports only src-shared.',
};
const hiddenState = {
  regex: '(^@main|\\.\\.)/(table|storage|party|host|service)(/|$)',
  message: "A bot works from its seat's view alone.",
};

/** Lowest first. A folder imports only from those before it, so there can be no circle. */
const MAIN_FOLDERS = [
  'resources',
  'thread-priority',
  'games',
  'storage',
  'vetting',
  'decks',
  'words',
  'model',
  'bots',
  'table',
  'service',
  'deck-writer',
  'audition',
  'history',
  'profiles',
  'puzzles',
  'lessons',
  'daily',
  'web',
  'party',
  'host',
  'cli',
  'desktop',
];

const forbid = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  globalIgnores(['out', 'dist', '.cache', 'test-results', 'playwright-report']),
  js.configs.recommended,
  typescript.configs.recommended,
  vue.configs['flat/essential'],
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    // Players' text must stay text.
    rules: { 'vue/no-v-html': 'error' },
  },
  {
    files: ['src-main/**'],
    plugins: { local: { rules: { 'folder-order': folderOrder } } },
    rules: { 'local/folder-order': ['error', ...MAIN_FOLDERS] },
  },
  forbid(['src-main/**'], electron, renderer),
  forbid(['src-main/desktop/**'], renderer),
  forbid(['src-main/games/**'], electron, renderer, node, hostLayers),
  forbid(['src-main/bots/**', 'src-main/model/**'], electron, renderer, hiddenState),
  forbid(['src-shared/**'], electron, main, renderer, node),
  forbid(['src-renderer/**'], electron, main, node),
);
