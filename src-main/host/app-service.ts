import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { accept } from '@shared/result';
import { aboutText } from '@shared/text/settings';
import { version } from '../../package.json';
import type { Profiles } from '../profiles/profiles';
import { projectPath, resourcePath } from '../resources';
import type { Basics, Service } from '../service/service';

function readNotices(): { name: string; text: string }[] {
  const notices = [
    { name: 'Spare Seat', path: projectPath('LICENSE') },
    ...readdirSync(resourcePath('notices')).map((file) => ({
      name: aboutText.noticeTitle(parse(file).name),
      path: resourcePath('notices', file),
    })),
    { name: aboutText.hostLibraries, path: projectPath('out', 'main', 'libraries.md') },
    { name: aboutText.pageLibraries, path: projectPath('out', 'renderer', 'libraries.md') },
  ];
  return notices.map(({ name, path }) => ({ name, text: readFileSync(path, 'utf8') }));
}

/** Settings, and facts about the app itself. */
export function appService({ home, settings, tellHosts }: Basics, profiles: Profiles): Service {
  return {
    handlers: {
      'settings.get': () => accept(settings.current),
      'settings.change': (change) => {
        const renamed =
          change.name === undefined ? null : profiles.edit(profiles.currentId, { name: change.name });
        if (renamed?.ok === false) return renamed;
        const changed = settings.change(change);
        if (changed.ok) tellHosts({ event: 'settings', data: changed.value });
        return changed;
      },
      'shell.about': () => accept({ version, home, notices: readNotices() }),
    },
  };
}
