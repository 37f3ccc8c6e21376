import { expect, test } from 'vitest';
import {
  addressForCommands,
  addressForTables,
  DEFAULT_ADDRESS,
  normaliseAddress,
} from '@main/model/ollama/address';

test.each([
  ['localhost', 'http://127.0.0.1:11434'],
  ['http://localhost', 'http://127.0.0.1:11434'],
  [' 0.0.0.0 ', 'http://127.0.0.1:11434'],
  ['"0.0.0.0:8080"', 'http://127.0.0.1:8080'],
  ['::', 'http://127.0.0.1:11434'],
  ['[::]:9000', 'http://127.0.0.1:9000'],
  ['::1', 'http://[::1]:11434'],
  [':9000', 'http://127.0.0.1:9000'],
  ['Attic.example/', 'http://attic.example:11434'],
  ['attic.example:80', 'http://attic.example'],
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
