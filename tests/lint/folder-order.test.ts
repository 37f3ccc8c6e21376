import { ESLint } from 'eslint';
import { describe, expect, it } from 'vitest';

const eslint = new ESLint();

async function complaints(file: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src-main/${file}` });
  expect(messages.filter(({ fatal }) => fatal)).toEqual([]);
  return messages.filter(({ ruleId }) => ruleId === 'local/folder-order').map(({ messageId }) => messageId);
}

describe('the linter', () => {
  it.each([
    ['party/a.ts', "import { Host } from '../host/host';"],
    ['party/a.ts', "import type { Host } from '@main/host/host';"],
    ['decks/files/a.ts', "export * from '../../table/tables';"],
    ['model/a.ts', "import '../bots/players';"],
    ['words/a.ts', "export { tasks } from '../bots/tasks';"],
    ['storage/a.ts', "await import('../decks/dealer');"],
    ['web/a.ts', "type Party = import('../party/party').Party;"],
    ['resources.ts', "import './storage/home';"],
  ])('refuses a circle from %s: %s', async (file, code) => {
    expect(await complaints(file, code)).toEqual(['upward']);
  });

  it.each([
    ['host/a.ts', "import '../party/service'; import './host'; import 'zod'; import '@shared/lists';"],
    ['bots/a.ts', "import '../model/question';"],
  ])('lets %s have %s', async (file, code) => {
    expect(await complaints(file, code)).toEqual([]);
  });

  it('makes a new folder take a place in the order', async () => {
    expect(await complaints('unheard-of/a.ts', 'export {};')).toEqual(['unplaced']);
  });
});
