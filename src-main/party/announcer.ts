import type { HostEvent } from '@shared/contract';
import type { Door, Visitor } from './door';
import type { PartyViews } from './views';

/** Sends the host and each phone their view of the party, where it differs from the last that they were sent. */
export class Announcer {
  private lastRoom = '';
  private lastForHosts = '';
  private readonly lastForPhone = new WeakMap<Visitor, string>();

  constructor(
    private readonly views: PartyViews,
    private readonly door: Door,
    private readonly tellHosts: (event: HostEvent) => void,
  ) {}

  announce(): void {
    const { views } = this;
    const room = views.room();
    // A grace period that only runs down is no news.
    const roomKey = JSON.stringify([{ ...room, absences: [] }, views.absent()]);
    const isNewRoom = roomKey !== this.lastRoom;
    this.lastRoom = roomKey;

    const forHosts = views.forHost(room);
    const hostKey = JSON.stringify({ ...forHosts, absences: [] });
    if (isNewRoom || hostKey !== this.lastForHosts) this.tellHosts({ event: 'party', data: forHosts });
    this.lastForHosts = hostKey;

    const outlooks = views.outlooks();
    for (const visitor of this.door.visitors.values()) {
      const data = views.forPhone(visitor, room, outlooks);
      if (!data) continue;
      const key = JSON.stringify({ ...data, room: null });
      const isNews = key !== this.lastForPhone.get(visitor) || (isNewRoom && data.status === 'inside');
      this.lastForPhone.set(visitor, key);
      if (isNews) visitor.channel.send({ event: 'guest', data });
    }
  }
}
