import { accept } from '@shared/result';
import type { Service } from '../service/service';
import type { Profiles } from './profiles';

export function profileService(profiles: Profiles): Service {
  return {
    handlers: {
      'profiles.list': () => accept(profiles.household),
      'profiles.add': (look) => profiles.add(look),
      'profiles.edit': ({ id, ...change }) => profiles.edit(id, change),
      'profiles.switch': ({ id }) => profiles.switchTo(id),
      'profiles.remove': ({ id }) => profiles.remove(id),
    },
  };
}
