import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkList } from '@main/games/theory/check-list';
import { MAX_ENTRIES, MAX_ENTRY_LENGTH, MAX_LIST_TEXT } from '@shared/games/theory/limits';
import { startHost } from '../support/host';
import { bot, person } from '../support/occupants';
import { awkwardText, expectClean, loggedErrors, runs } from './support';

const TASK = { keywords: ['Car'], accomplices: ['A carpet', 'Snow White'], culprits: ['Big Pharma', 'Cats'] };
const textsOf = (typed: string) => checkList(typed, TASK).entries.map(({ text }) => text);

/** Mostly short, but sometimes one piece many times over. */
const noise = fc.oneof(
  { weight: 3, arbitrary: fc.constant('') },
  { weight: 3, arbitrary: awkwardText(5) },
  fc.tuple(awkwardText(2), fc.nat(300)).map(([text, times]) => text.repeat(times).slice(0, 1500)),
);
const noises = fc.array(noise, { minLength: 7, maxLength: 7 });
const around = ({ keywords, accomplices, culprits }, [a, b, c, d, e, f, g]: string[]) =>
  [keywords[0] + a, b, c + accomplices[0], d, accomplices[1] + e, f, culprits[0] + g].join('\n');

describe('a typed list', () => {
  it('is valid only within the limits, and never shows what cannot be seen', () => {
    const verdicts = new Set<boolean>();
    const property = fc.property(noises, (pieces) => {
      const typed = around(TASK, pieces);
      const { valid, entries, problems } = checkList(typed, TASK);
      verdicts.add(valid);
      expect(problems.length === 0).toBe(valid);
      expect(checkList(typed.replace(/\r?\n/g, '\r\n'), TASK).entries).toEqual(entries);
      if (!valid) return;
      expect(entries.length).toBeLessThanOrEqual(MAX_ENTRIES);
      expect(entries.flatMap(({ role }) => role ?? [])).toEqual([
        'keyword',
        'accomplice',
        'accomplice',
        'culprit',
      ]);
      for (const { text, role } of entries) {
        expect([...text].length).toBeLessThanOrEqual(MAX_ENTRY_LENGTH + (role ? 'Snow White'.length : 0));
        expect(text).toMatch(/^[^\p{Cc}\p{Cs}\u202e]+$/u);
      }
    });
    fc.assert(property, runs(1000));
    expect(verdicts.size).toBe(2);
  });

  it('reads the same in every form', () => {
    const word = fc.stringMatching(/^[A-Zé東][a-z]{3,8}( [a-z]{3,6})?$/);
    const forms = [
      (words) => words.join('\n'),
      (words) => words.join(' -> '),
      (words) => words.join(' – '),
      (words) => words.map((text, index) => `${index + 1}. ${text}`).join('\n'),
      (words) => words.map((text, index) => `${index + 1}) ${text}`).join(' '),
      (words) => words.map((text) => `• ${text}`).join('\r\n'),
      (words) =>
        words
          .slice(1)
          .map((text, index) => `${words[index]} - ${text}`)
          .join('\n'),
    ];
    const property = fc.property(fc.array(word, { maxLength: 20 }), (free) => {
      const words = ['Car', ...free, 'A carpet', 'Snow White', 'Cats'];
      for (const form of forms) expect(textsOf(form(words))).toEqual(words);
    });
    fc.assert(property, runs(200));
  });

  it('can be nudged, finished by a bot, read out and voted on, whatever it holds', async () => {
    const logged = loggedErrors();
    const property = fc.asyncProperty(noises, async (pieces) => {
      const { host, screen } = startHost();
      const occupants = [person(), bot('punster'), bot('scholar')];
      const id = await screen.sit({ game: 'theory', occupants, options: { firstArchitect: 1 } });
      const { view, prompt } = await screen.until((now) => now.prompt?.kind === 'write');
      const text = around(view['screen'].task, pieces).slice(0, MAX_LIST_TEXT);
      await screen.must('table.draft', { id, seat: 0, promptId: prompt.id, draft: { text } });
      await screen.must('table.advise', { id, viewer: 0, question: { topic: 'nudge' } });
      expectClean(await screen.act({ type: 'write', text }), text);
      await screen.watch(id, null);
      await screen.must('table.seat', { id, seat: 0, occupant: bot('plain') });
      await screen.until((now) => now.view['round'].number > 1 || now.paused);
      await host.close();
      expect([screen.notices(), logged()]).toEqual([[], []]);
    });
    await fc.assert(property, runs(15));
  });
});
