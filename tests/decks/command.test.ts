import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { temporaryHome } from '../support/host';
import { textRow, workbook } from './support';

/** Runs the built command, so `npm run build` comes first. */
function check(contents: string | Buffer | null, ...options: string[]) {
  const file = join(temporaryHome(), 'deck');
  if (contents !== null) writeFileSync(file, contents);
  return spawnSync(process.execPath, ['out/main/cli.js', 'deck', 'check', file, ...options], {
    encoding: 'utf8',
  });
}

describe('deck check', { timeout: 60_000 }, () => {
  it('prints the cards as read, with its remarks on stderr', () => {
    expect(check('Culprit\nCat\n007\ncat', '--kind', 'culprit')).toMatchObject({
      status: 0,
      stdout: '{"cards":[["Cat"],["007"],["cat"]]}\n',
      stderr: expect.stringMatching(/Line 1: .*header.*\n.*Line 4: .*duplicate/),
    });
  });

  it('reads a workbook', () => {
    const { stdout } = check(workbook({ A: textRow('Cat', 'Dog') }), '--kind', 'accomplice');
    expect(JSON.parse(stdout)).toEqual({ cards: [['Cat', 'Dog']] });
  });

  it.each([
    ['a,b\nc,d,e', ['--kind', 'accomplice'], 'Line 2: This row has 3 cells'],
    [null, ['--kind', 'trivia'], 'could not be read'],
    ['a', [], '--kind'],
  ])('fails with one line (case %#)', (contents, options, cause) => {
    const { status, stdout, stderr } = check(contents, ...options);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(cause)]);
  });
});
