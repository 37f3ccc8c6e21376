import type { Profile } from './contract/profiles';
import type { Occupant } from './contract/snapshot';
import { appText } from './text/app';

export const occupantOf = ({ id, name, face }: Profile): Occupant => ({
  kind: 'person',
  name: name || appText.defaultName,
  ...(face && { face }),
  profile: id,
});
