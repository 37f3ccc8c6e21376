import type { Outlook } from '@shared/contract/party';
import { isTheirs } from '@shared/party';
import { matchGoesOn } from '../table/matches';
import { fitRematch, runAfter } from './lineup';
import type { Party } from './party';
import type { Guest } from './record';

/** Whether each guest would play if this game were played again. */
export function outlooksAt({ table, record, crowd }: Party): (guest: Guest) => Outlook | null {
  if (!table) return () => null;
  const { timeline } = table;
  const { watching } = record.plan;
  const isMidMatch = matchGoesOn(timeline);
  const guests = record.guests.map((guest) =>
    timeline.outcome ? guest : { ...guest, run: runAfter(guest) },
  );
  const lineup = { game: timeline.game.id, occupants: [...timeline.occupants], watching };
  const next = isMidMatch ? lineup.occupants : fitRematch(lineup, { ...crowd, guests });

  return ({ name, seat }) => {
    if (seat === null && watching.includes(name)) return 'sittingOut';
    if (table.series?.kind === 'winnerStays') return null;
    if (next.some((occupant) => isTheirs(occupant, name))) return 'plays';
    if (isMidMatch) return 'afterMatch';
    return seat === null ? 'waits' : 'makesWay';
  };
}
