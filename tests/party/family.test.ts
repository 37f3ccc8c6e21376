import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { standInFor } from '@shared/party';
import { codeOf } from '../support/host';
import { freezeTime, listThrough, namesOf, partyHost, saveDraft } from './support';

const everythingIn = (home) =>
  readdirSync(home, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.jsonl?$/.test(path))
    .map((path) => readFileSync(join(home, path), 'utf8'))
    .join('\n');

/** Three phones have written, and the first list has been read out. */
async function afterOneReading(party, idea) {
  const table = await party.writing(['Ann', 'Bo', 'Cy']);
  for (const phone of table.phones)
    await phone.act({ type: 'write', text: listThrough(phone, phone.name === 'Bo' ? idea : 'Unread') });
  const reader = table.phones[1];
  await reader.until('table', ({ prompt }) => prompt?.kind === 'read');
  await reader.act({ type: 'read', rest: true });
  return table;
}

describe('the family setting', () => {
  it('asks for another name, and lets Scunthorpe in', async () => {
    const { screen, dial } = partyHost();
    await screen.must('settings.change', { family: true });
    const { code } = await screen.must('party.invite');
    const phone = await dial();
    expect(codeOf(await phone.ask('party.join', { code, name: 'Sh1thead' }))).toBe('rude');
    expect(codeOf(await phone.ask('party.join', { code, name: 'Scunthorpe' }))).toBe('accepted');
    expect(JSON.stringify(screen.events)).not.toContain('Sh1t');
  });

  it('refuses a rude entry to its writer alone, who keeps their draft', async () => {
    const { screen, writing } = partyHost();
    await screen.must('settings.change', { family: true });
    const { phones } = await writing(['Ann', 'Bo', 'Cy']);
    const text = listThrough(phones[0], 'Bollocks');
    await saveDraft(phones[0], text);
    const refused = await phones[0].act({ type: 'write', text });
    expect(refused.error).toMatchObject({ code: 'rude', message: expect.stringContaining('“bollocks”') });
    expect(phones[0].latest.table.draft).toEqual({ text });
    expect(JSON.stringify([screen.events, phones[1].frames])).not.toMatch(/bollocks/i);

    await screen.must('settings.change', { family: false });
    expect(codeOf(await phones[0].act({ type: 'write', text }))).toBe('accepted');
  });

  it('does not let a stand-in finish a rude draft', async () => {
    const { screen, writing } = partyHost();
    await screen.must('settings.change', { family: true });
    const { id, phones } = await writing(['Ann', 'Bo', 'Cy']);
    await saveDraft(phones[0], listThrough(phones[0], 'Bollocks', 'Uncle Derek'));
    await screen.must('table.seat', { id, seat: 0, occupant: standInFor('Ann') });
    await screen.until(({ seats }) => !seats[0].prompt);
    await phones[0].must('party.reclaim');
    const { entries } = (await phones[0].watch(id, 0)).view.screen;
    expect(entries.map(({ text }) => text)).toContain('Uncle Derek');
    expect(entries.map(({ text }) => text)).not.toContain('Bollocks');
  });
});

describe('hiding', () => {
  it('offers only lines that the room has heard', async () => {
    const party = partyHost();
    const { phones } = await afterOneReading(party, 'Gran’s (big) bloomers?');
    expect(await party.screen.must('party.hideable')).toEqual({
      lines: ['Gran’s (big) bloomers?'],
      names: ['Ann', 'Bo', 'Cy'],
    });
    expect(codeOf(await party.screen.ask('party.hideLine', { line: 'Unread' }))).toBe('no-such-line');
    for (const name of ['party.hideable', 'party.unhide'])
      expect(codeOf(await phones[0].ask(name))).toBe('forbidden');
  });

  it('takes a line off every screen, the log and the disk, and can bring it back after more moves', async () => {
    const party = partyHost();
    const line = 'Gran’s (big) bloomers?';
    const { phones } = await afterOneReading(party, line);
    await party.screen.must('party.hideLine', { line });
    const screens = await Promise.all(phones.map((phone) => phone.until('table', ({ edition }) => edition)));
    expect(JSON.stringify([screens, party.screen.latest()])).not.toContain('bloomers');
    expect(party.screen.latest().log.lines.join()).toContain('•••');
    expect(everythingIn(party.home)).not.toContain('bloomers');

    expect(codeOf(await phones[1].act({ type: 'read' }))).toBe('accepted');
    const { step } = party.screen.latest();
    await party.screen.must('party.unhide');
    expect(party.screen.latest().step).toBe(step);
    expect(party.screen.latest().log.lines.join()).toContain(line);
    expect(codeOf(await party.screen.ask('party.unhide'))).toBe('nothing-to-undo');
  });

  it('takes a line out of a finished game’s keepsakes', async () => {
    const party = partyHost();
    const { id, phones } = await afterOneReading(party, 'Zebra pants');
    await party.finish(phones, freezeTime());
    await party.screen.must('history.list', { games: ['theory'] });
    await party.screen.must('party.hideLine', { line: 'Zebra pants' });
    const kept = [
      await party.screen.must('history.list', { games: ['theory'] }),
      await party.screen.must('history.keepsake', { id }),
      await party.screen.must('history.export', { id }),
      await phones[0].must('table.replay', { id, viewer: null }),
      await party.status(),
    ];
    expect(JSON.stringify(kept) + everythingIn(party.home)).not.toContain('Zebra pants');
  });

  it('blanks a card on a finished square, whose paper is still written', async () => {
    const party = partyHost();
    const { id, phones } = await party.play('scorpion', ['Ann'], { bots: 1, options: { size: 3 } });
    await party.finish(phones, freezeTime());
    for (const { text } of party.screen.latest().view.grid.slice(0, 2)) {
      await party.screen.must('party.hideLine', { line: text });
      const paper = await party.screen.must('table.advise', {
        id,
        viewer: null,
        question: { topic: 'verdict' },
      });
      expect(paper.articles).toHaveLength(6);
      expect(JSON.stringify([party.screen.latest(), paper])).not.toContain(text);
    }
  });

  it('renames a guest in this game and in earlier ones, and leaves them their seat', async () => {
    const party = partyHost();
    const { screen } = party;
    const { id, phones } = await party.play('generals', ['Rudeboy', 'Bo']);
    await party.finish(phones, freezeTime());
    await screen.must('history.list', { games: ['generals'] });
    const next = await screen.must('table.next', { id });
    await screen.must('party.atTable', next);
    await screen.watch(next.id, null);
    const seat = (await party.status()).guests[0].seat;
    await phones[0].watch(next.id, seat);

    expect(await screen.must('party.hideName', { name: 'Rudeboy' })).toEqual({ alias: 'Guest 1' });
    const told = await phones[0].until('guest', ({ name }) => name === 'Guest 1');
    expect(told.standing).toEqual({ kind: 'playing', seat });
    const own = await phones[0].until('table', ({ edition }) => edition);
    expect(codeOf(await phones[0].act(await screen.anyAction(own)))).toBe('accepted');
    const { games } = await screen.must('history.list', { games: ['generals'] });
    expect(namesOf(games[0].occupants)).toEqual(['Guest 1', 'Bo']);
    expect(JSON.stringify([screen.latest(), await party.status()])).not.toContain('Rudeboy');
    expect(everythingIn(party.home)).not.toContain('Rudeboy');

    await screen.must('party.unhide');
    expect(namesOf((await party.status()).guests)).toEqual(['Rudeboy', 'Bo']);
  });

  it('takes a name out of what others have typed, and can bring it back', async () => {
    const party = partyHost();
    await afterOneReading(party, 'Cy’s cycle');
    await party.screen.must('party.hideName', { name: 'Cy' });
    expect(party.screen.latest().log.lines.join()).toContain('••’s cycle');
    expect(everythingIn(party.home)).not.toMatch(/\bCy\b/);
    await party.screen.must('party.unhide');
    expect(party.screen.latest().log.lines.join()).toContain('Cy’s cycle');
    expect(party.screen.latest().seats[2].occupant.name).toBe('Cy');
  });

  it('hides a name that is also a word which every list had to hold', async () => {
    const party = partyHost();
    await afterOneReading(party, 'Zebra pants');
    const { entries } = party.screen.latest().view.round.lists[0];
    const [name] = entries.map(({ text }) => text).toSorted((a, b) => a.length - b.length);
    expect(name).not.toBe('Zebra pants');
    await (await party.dial()).must('party.join', { code: (await party.status()).code, name });
    const { step } = party.screen.latest();
    await party.screen.must('party.hideName', { name });
    expect(party.screen.latest().step).toBe(step);
    expect(party.screen.latest().view.round.lists[0].entries).toHaveLength(entries.length);
  });

  it('takes the name of a guest who has been removed off their stand-in', async () => {
    const { screen, writing, home } = partyHost();
    await writing(['Ann', 'Rudeboy', 'Cy']);
    await screen.must('party.remove', { name: 'Rudeboy' });
    await screen.must('party.hideName', { name: 'Rudeboy' });
    expect(screen.latest().seats[1].occupant).toEqual(standInFor('Guest 1'));
    expect(everythingIn(home)).not.toContain('Rudeboy');
  });
});
