import { expect, onTestFinished, test, vi } from 'vitest';
import {
  addressForCommands,
  addressForTables,
  DEFAULT_ADDRESS,
  normaliseAddress,
  readingsOf,
} from '@main/model/ollama/address';
import { vet } from '@main/model/ollama/catalogue';
import { startHost } from '../support/host';
import { startFake } from './support';

test.each([
  ['localhost', 'http://127.0.0.1:11434'],
  ['http://localhost', 'http://127.0.0.1'],
  [' 0.0.0.0 ', 'http://127.0.0.1:11434'],
  ['"0.0.0.0:8080"', 'http://127.0.0.1:8080'],
  ['::', 'http://127.0.0.1:11434'],
  ['[::]:9000', 'http://127.0.0.1:9000'],
  ['::1', 'http://[::1]:11434'],
  [':9000', 'http://127.0.0.1:9000'],
  ['Attic.example/', 'http://attic.example:11434'],
  ['attic.example:80', 'http://attic.example:80'],
  ['https://attic.example/ollama/', 'https://attic.example/ollama'],
])('reads %j as %s', (text, address) => expect(normaliseAddress(text)).toBe(address));

test.each([
  '',
  'two words',
  'file:///tmp',
  'host:99999',
  'host:port',
  'me:secret@host',
  'https://ollama.com',
])('refuses %j', (text) => expect(normaliseAddress(text)).toBeNull());

test.each([
  ['http://localhost', ['http://127.0.0.1:80', 'http://127.0.0.1:11434']],
  ['http://[::1]/', ['http://[::1]:80', 'http://[::1]:11434']],
  ['http://attic.example:80', ['http://attic.example:80']],
  ['attic.example', ['http://attic.example:11434']],
  ['https://attic.example/ollama/v1/', ['https://attic.example/ollama', 'https://attic.example/ollama/v1']],
  ['https://api', ['https://api']],
])('looks for %j at %j', (text, readings) => expect(readingsOf(normaliseAddress(text))).toEqual(readings));

test.each([
  ['http://attic.example', 'http://attic.example:80'],
  ['http://attic.example', 'http://attic.example:11434'],
  ['https://attic.example/api', 'https://attic.example:443/api'],
])('%s finds an Ollama at %s, though all else is silent', async (given, there) => {
  const stub = vi.spyOn(globalThis, 'fetch').mockImplementation(async (url) => {
    if (url === `${there}/api/tags`) return Response.json({ models: [{ name: 'tiny' }] });
    return url === `${there}/api/show` ? Response.json({}) : new Promise(() => {});
  });
  onTestFinished(() => stub.mockRestore());
  const { address } = await vet(normaliseAddress(given), 'tiny', new AbortController().signal);
  expect(new URL(address).href).toBe(new URL(there).href);
});

test.each(['/v1', '/v1/', '/api', '/api/chat', '/v1/chat/completions'])(
  'an address that ends in %s lists, answers and pulls',
  async (path) => {
    const fake = await startFake();
    const { screen } = startHost();
    await screen.must('settings.change', { ollamaHost: `http://${fake.host}${path}` });
    expect((await screen.must('models.status')).models).toMatchObject([{ name: 'tiny:latest' }]);
    expect((await screen.must('models.try', { model: 'tiny' })).source).not.toBe('builtin');
    const pulled = screen.must('models.pull', { model: 'smollm2:1.7b' });
    await fake.until(() => fake.pulling);
    fake.report({ status: 'success' });
    expect(await pulled).toBe(true);
  },
);

test('a table uses another machine only when the player has set it', () => {
  expect(addressForTables('')).toEqual({ address: DEFAULT_ADDRESS, ignoredVariable: false });
  expect(addressForTables('', '0.0.0.0:5000').address).toBe('http://127.0.0.1:5000');
  for (const elsewhere of ['192.0.2.7', '127.0.0.1.attic.example'])
    expect(addressForTables('', elsewhere)).toEqual({ address: DEFAULT_ADDRESS, ignoredVariable: true });
  expect(addressForTables('192.0.2.7', '127.0.0.1:5000').address).toBe('http://192.0.2.7:11434');
  expect(addressForTables('not an address', '127.0.0.1:5000').address).toBeNull();
});

test('a command uses the variable, else the setting, else this computer', () => {
  expect(addressForCommands(() => 'attic.example', '192.0.2.7')).toBe('http://192.0.2.7:11434');
  expect(addressForCommands(() => 'attic.example', ' ')).toBe('http://attic.example:11434');
  expect(addressForCommands(() => '')).toBe(DEFAULT_ADDRESS);
});
