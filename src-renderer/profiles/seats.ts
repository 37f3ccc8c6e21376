import type { Occupant } from '@shared/contract/snapshot';
import type { TableSetup } from '@shared/contract/tables';
import { profilesAt } from '@shared/owners';
import { occupantOf } from '@shared/profiles';
import { appText } from '@shared/text/app';
import { attempt } from '../bridge';
import { useProfiles } from '../stores/profiles';

const everyoneIn = ({ occupants, series }: TableSetup): Occupant[] => [
  ...occupants,
  ...(series?.kind === 'winnerStays' ? series.queue : []),
];

/** A saved set-up with each profile as it looks today. If it seats only one, that seat goes to whoever is playing now. */
export function forToday(setup: TableSetup): TableSetup {
  const { all, currentId } = useProfiles();
  const everyone = everyoneIn(setup);
  const owners = profilesAt(everyone, currentId);
  const isAlone = owners.filter((owner) => owner !== null).length === 1;
  const today = everyone.map((occupant, seat): Occupant => {
    if (occupant.kind !== 'person') return occupant;
    const owner = owners[seat] && isAlone ? currentId : owners[seat];
    const profile = all.find(({ id }) => id === owner);
    if (!profile) return { ...occupant, profile: null };
    // A name that was typed before there were profiles stays, until the profile has one.
    return profile.name || occupant.profile ? occupantOf(profile) : { ...occupant, profile: profile.id };
  });
  const { occupants, series } = setup;
  return {
    ...setup,
    occupants: today.slice(0, occupants.length),
    series: series?.kind === 'winnerStays' ? { ...series, queue: today.slice(occupants.length) } : series,
  };
}

/** A face that was chosen for a profile's seat becomes the profile's, and so does a name if it had none. */
export async function keepLooks(setup: TableSetup): Promise<void> {
  for (const occupant of everyoneIn(setup)) {
    if (occupant.kind !== 'person') continue;
    const profile = useProfiles().all.find(({ id }) => id === occupant.profile);
    if (!profile) continue;
    const name = profile.name || (occupant.name === appText.defaultName ? '' : occupant.name);
    const face = occupant.face ?? profile.face;
    if (name !== profile.name || face !== profile.face)
      await attempt('profiles.edit', { id: profile.id, name, face });
  }
}
