import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { accept } from '@shared/result';
import { version } from '../../package.json';
import { projectPath, resourcePath } from '../resources';
import type { Basics, Service } from './service';

function readNotices(): { name: string; text: string }[] {
  const others = readdirSync(resourcePath('notices')).map((file) => ({
    name: parse(file).name,
    text: readFileSync(resourcePath('notices', file), 'utf8'),
  }));
  return [{ name: 'Spare Seat', text: readFileSync(projectPath('LICENSE'), 'utf8') }, ...others];
}

/** Settings, and facts about the app itself. */
export function appService({ home, settings, tellHosts }: Basics): Service {
  return {
    handlers: {
      'settings.get': () => accept(settings.current),
      'settings.change': (change) => {
        const changed = settings.change(change);
        if (changed.ok) tellHosts({ event: 'settings', data: changed.value });
        return changed;
      },
      'shell.about': () => accept({ version, home, notices: readNotices() }),
    },
  };
}
