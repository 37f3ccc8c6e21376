import type { Seat } from '@shared/games/types';
import { personalityOf, type Personality } from './personalities';

export interface Member {
  seat: Seat;
  personality: Personality;
}

/** The bots at a table that listen and joke, from each seat's bot id. */
export const membersOf = (company: readonly (string | null)[]): Member[] =>
  company.flatMap((id, seat) =>
    id === null || id === 'random' ? [] : { seat, personality: personalityOf(id, seat) },
  );

/** The bots that hear a list. Where there are none, the stand-ins listen from no seat. */
export function audienceOf(
  list: { seat: Seat },
  company: Member[],
  standIns: Personality[],
): { seat: Seat | null; personality: Personality }[] {
  const listeners = company.filter(({ seat }) => seat !== list.seat);
  return listeners.length > 0 ? listeners : standIns.map((personality) => ({ seat: null, personality }));
}
