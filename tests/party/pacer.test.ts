import { describe, expect, it } from 'vitest';
import { Pacer } from '@main/party/pacer';
import { range } from '@shared/lists';

describe('a guest’s requests', () => {
  it('start in order, and let another guest’s in after the first', async () => {
    const started = [];
    const [busy, other] = [new Pacer(), new Pacer()];
    const flood = range(30).map((index) => busy.run(async () => started.push(index)));
    await flood[0];
    await Promise.all([other.run(async () => started.push('other')), ...flood]);
    expect(started).toEqual([0, 'other', ...range(30).slice(1)]);
  });

  it('go on past one that fails, and one that is still being thought about', async () => {
    const pacer = new Pacer();
    void pacer.run(() => new Promise(() => {}));
    await expect(pacer.run(() => JSON.parse('{'))).rejects.toThrow(SyntaxError);
    expect(await pacer.run(async () => 'answered')).toBe('answered');
  });
});
