import type { Page } from '@playwright/test';
import { EVENT_CHANNEL } from '../../../src-shared/contract/ipc';
import { FACE_IDS } from '../../../src-shared/faces';
import { sceneOf as paperScene } from '../../../src-shared/games/scorpion/scenes';
import { sceneOf as theoryScene } from '../../../src-shared/games/theory/scenes';
import { range } from '../../../src-shared/lists';
import { SocketClient } from '../../support/socket-client';
import { expect, type App } from './app';

export async function openTelevision(app: App, id?: string) {
  const [television] = await Promise.all([
    app.electron.waitForEvent('window'),
    app.request('shell.publicWindow', { id }),
  ]);
  television.on('pageerror', (error) => app.errors.push(error.stack ?? error.message));
  await television.setViewportSize({ width: 1920, height: 1080 });
  return television;
}

export interface Content {
  names: string[];
  /** The entries that a seat puts between the imposed words. */
  entriesOf(seat: number): string[];
  reason: string;
  story: string;
}

const repeated = (text: string, length: number) => text.repeat(length).slice(0, length - 1) + '!';

/** Everything at its limit, or as long as anyone would make it. */
export const WORST: Content = {
  names: range(60).map(
    (guest) =>
      `${['Wolfgang Mohammed', 'MAXIMILIAN-GEORGE', 'Gwendolynmargaret'][guest % 3].slice(0, 16)}${guest + 10}`,
  ),
  entriesOf: (seat) =>
    range(seat < 3 ? 36 : 2).map((entry) =>
      seat === 1 ? repeated(`${entry} What my grandmother always mumbled `, 60) : `Marmalade jar ${entry}`,
    ),
  reason: repeated('Because no one would have made that up. ', 200),
  story: repeated('Witnesses say that it all began when the mayor opened the wrong door. ', 600),
};

/** Real parties, played by sockets, that stop at every page of the television for `look` to see it. */
export class Tour {
  readonly guests: SocketClient[] = [];
  private id: string;

  constructor(
    private readonly app: App,
    private readonly television: Page,
    private readonly content: Content,
    private readonly look: (name: string) => Promise<unknown>,
  ) {}

  async gather(game: string, options: object, seats: number) {
    const { port, code, plan } = await this.app.request('party.invite');
    const next = { ...plan, game, options, occupants: [] };
    await this.app.request('party.plan', next);
    await this.see('lobby', `${game}-empty`);
    for (const [index, name] of this.content.names.entries()) {
      const guest = (this.guests[index] = await SocketClient.dial(port));
      await guest.must('party.join', { code, name, face: FACE_IDS[index % FACE_IDS.length] });
    }
    const watching = this.content.names.slice(seats);
    await this.app.request('party.plan', { ...next, watching });
    await expect(this.television.getByText(`In the audience: ${watching.length}`)).toBeVisible();
    await this.see('lobby', game);
    this.id = (await this.app.request('party.start')).id;
  }

  async theory(seats: number) {
    await this.gather('theory', { firstArchitect: seats - 1, rounds: 1, timerSeconds: 1800 }, seats);
    await this.see('arrange');
    await this.act(seats - 1, { type: 'arrange', sides: [0, 1] });
    await this.audiencePicks(seats, 'hunch', [0, 1]);
    for (const seat of range(seats)) {
      if (seat === 2) await this.see('write');
      const { keywords, accomplices, culprits } = (await this.view(seat)).screen.task;
      const entries = [
        keywords[0],
        ...this.content.entriesOf(seat),
        ...accomplices,
        culprits[seat === 0 ? 0 : 1],
      ];
      await this.act(seat, { type: 'write', text: entries.join('\n') });
    }
    await this.see('read', 'opening');
    for (const seat of range(seats)) {
      await this.act(seat, { type: 'read' });
      if (seat < 2) {
        await this.act(seat, { type: 'read' });
        await this.see('read', `pair-${seat}`);
      }
      await this.act(seat, { type: 'read', rest: true });
      if (seat < 2)
        await expect(this.television.getByTestId('reactions').locator('.remark')).not.toHaveCount(0);
      if (seat < 2) await this.see('read', `told-${seat}`);
      if (seat === seats - 1) await this.seeScene(theoryScene);
      await this.act(seat, { type: 'read' });
    }
    await this.audiencePicks(seats, 'favourite', [2]);
    for (const list of [1, 2]) {
      await this.turnUntil(() => this.television.getByText(`List ${list} of`).isVisible());
      await this.see('vote', String(list));
    }
    for (const seat of range(seats))
      await this.act(seat, {
        type: 'vote',
        for: seat === 1 ? 0 : 1,
        reason: seat === 0 ? '' : this.content.reason,
      });
    await this.see('continue');
    await this.seeScene(theoryScene);
    await this.act(0, { type: 'continue' });
    await this.see('split');
    for (const seat of range(seats)) {
      const { asked, screen } = await this.view(seat);
      if (asked === 'split')
        await this.act(seat, { type: 'split', illuminati: Math.floor(screen.tokens / 2) });
    }
    await this.see('reveal');
    await this.act(seats - 1, { type: 'reveal' });
    await this.seeScene(theoryScene);
    await this.seeEnding(['over', 'highlight-link', 'highlight-votes', 'highlight-audience', 'evening']);
    await this.app.request('party.gather');
    await this.see('lobby', 'again');
  }

  async scorpion(seats: number, size: number) {
    await this.gather('scorpion', { size }, seats);
    for (let view = await this.view(0); !view.finished; view = await this.view(0)) {
      if ([0, 10, size * size - 2].includes(view.grid.length))
        await this.see('square', String(view.grid.length));
      const { hand } = await this.view(view.mover);
      const card = hand.find(({ places }) => places.length > 0);
      const { row, column } = card.places[0];
      const longest = card.faces.indexOf(card.faces.toSorted((a, b) => b.length - a.length)[0]);
      await this.act(view.mover, {
        type: 'place',
        card: card.id,
        place: { row, column },
        ...(card.kind === 'trivia' && { answer: longest }),
      });
      if (view.grid.length === size * size - 3) await this.tellStory();
    }
    await this.seeScene(paperScene);
    const { headlines } = await this.view(0);
    await this.seeEnding(['headlines']);
    await this.audiencePicks(0, 'lead', [headlines[1].id, headlines[1].id, headlines[3].id]);
    await this.seeEnding(['lead', 'headlines', 'highlight-story', 'evening'], 'picked');
  }

  async generals(seats: number) {
    await this.gather('generals', {}, seats);
    await this.see('draft');
    for (const seat of range(seats))
      await this.act(seat, { type: 'keep', card: (await this.view(seat)).ask.choices[0] });
    await this.audiencePicks(seats, 'call', [0, 0, 1]);
    for (let view = await this.view(0); view.phase === 'play'; view = await this.view(0)) {
      const { mover, turnsPlayed } = view.position;
      if ([0, 6, 14, 20].includes(turnsPlayed)) await this.see('fronts', String(turnsPlayed));
      const { turns } = (await this.view(mover)).ask;
      // The game is kept going until the armies are full.
      const wanted = turnsPlayed < 20 ? null : 'win';
      const { turn } = turns.find(({ result }) => result === wanted) ?? turns[turnsPlayed % turns.length];
      await this.act(mover, { type: 'turn', turn });
    }
    await this.seeEnding(['over', 'victory']);
  }

  private async tellStory() {
    const [{ id, author }] = (await this.view(0)).headlines;
    await this.act(author === 0 ? 1 : 0, { type: 'ask', headline: id });
    await this.see('square', 'asked');
    await this.act(author, { type: 'tell', headline: id, story: this.content.story });
    await this.see('square', 'story');
  }

  private async audiencePicks(from: number, kind: string, choices: unknown[]) {
    for (const [index, guest] of this.guests.slice(from).entries())
      await guest.must('party.pick', {
        id: this.id,
        kind,
        round: 1,
        choice: choices[index % choices.length],
      });
  }

  private snapshot(seat: number | null) {
    return this.guests[seat ?? 0].must('table.watch', { id: this.id, viewer: seat });
  }

  private async view(seat: number) {
    return (await this.snapshot(seat)).view;
  }

  private async act(seat: number, action: object) {
    const { prompt } = await this.snapshot(seat);
    await this.guests[seat].must('table.act', { id: this.id, seat, promptId: prompt.id, action });
  }

  private async caughtUp() {
    const { step } = await this.snapshot(null);
    await expect(this.television.getByTestId('table')).toHaveAttribute('data-step', String(step));
  }

  private async see(page: string, detail = '') {
    if (page !== 'lobby') await this.caughtUp();
    await expect(this.television.locator('[data-page]')).toHaveAttribute('data-page', page);
    await this.look(detail ? `${page}-${detail}` : page);
  }

  /** The table's pace is instant, so that no cue passes unseen. Each kind's first and last are put up in turn. */
  private async seeScene(sceneOf) {
    await this.caughtUp();
    const snapshot = await this.snapshot(null);
    const { cues } = sceneOf(snapshot.view);
    const putUp = (showing) =>
      this.app.withWindow(
        this.television,
        (own, { channel, data }) => own.webContents.send(channel, { event: 'table', data }),
        { channel: EVENT_CHANNEL, data: { ...snapshot, showing } },
      );
    for (const [place, { kind, index }] of cues.entries()) {
      if (index > 0 && cues[place + 1]?.kind === kind) continue;
      await putUp({ kind, index, ms: 1000 });
      await expect(this.television.getByTestId('table')).toHaveAttribute('data-cue', `${kind} ${index}`);
      await this.look(`cue-${kind}-${index}`);
    }
    await putUp(undefined);
    await expect(this.television.locator('[data-cue]')).toHaveCount(0);
  }

  private async turnUntil(isUp: () => Promise<boolean>) {
    await expect
      .poll(async () => (await isUp()) || this.television.keyboard.press('Space'), { intervals: [20] })
      .toBe(true);
  }

  private async seeEnding(pages: string[], detail = '') {
    await this.caughtUp();
    for (const page of pages) {
      await this.turnUntil(() => this.television.locator(`[data-page=${page}]`).isVisible());
      await this.look(detail ? `${page}-${detail}` : page);
    }
  }
}

/** Whatever a room could not read: type under 28 px at 1080p, text that is cut, hidden or off screen, and controls. */
export function faultsOn(television: Page): Promise<string[]> {
  return television.evaluate(async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations()) animation.finish();

    const faults: string[] = [];
    const rem = innerHeight / 36;
    const within = (inner: DOMRect, outer: DOMRect, slack: number) =>
      inner.left >= outer.left - slack &&
      inner.right <= outer.right + slack &&
      inner.top >= outer.top - slack &&
      inner.bottom <= outer.bottom + slack;
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const stage = document.querySelector('[data-testid=television]');

    const walker = document.createTreeWalker(stage, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const [text, element] = [walker.currentNode.textContent.trim(), walker.currentNode.parentElement];
      if (!text || element.closest('[aria-hidden=true]')) continue;
      const size = (parseFloat(getComputedStyle(element).fontSize) * 1080) / innerHeight;
      if (size < 28) faults.push(`${size} px: ${text}`);
      if (element.dataset.squeeze === 'cut') faults.push(`cut short: ${text}`);
      const box = element.getBoundingClientRect();
      if (box.width === 0 || !within(box, screen, 0)) faults.push(`off screen: ${text}`);
      // A tilted card's box stands a little proud of its parent's.
      for (const around of ['.tv-text', '.tv-panel', '.th-cork', '.paper', '.body'].map((part) =>
        element.closest(part),
      ))
        if (around && !within(box, around.getBoundingClientRect(), rem / 3))
          faults.push(`outside ${around.className}: ${text}`);
    }
    for (const element of [document.documentElement, ...stage.querySelectorAll('*')]) {
      const scrolls =
        element === document.documentElement || /auto|scroll/.test(getComputedStyle(element).overflow);
      if (
        scrolls &&
        (element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth)
      )
        faults.push(`scrolls: ${element.tagName} ${element.className}`);
    }
    for (const picture of stage.querySelectorAll('svg:not(svg svg), .powers'))
      if (!within(picture.getBoundingClientRect(), screen, 0))
        faults.push(`off screen: ${picture.outerHTML.slice(0, 80)}`);
    for (const control of document.querySelectorAll('button, a, input, select, textarea'))
      faults.push(`control: ${control.outerHTML}`);
    return faults;
  });
}
