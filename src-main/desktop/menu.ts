import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { MenuCommand } from '@shared/contract/shell';
import { menuText } from '@shared/text/desktop';

export function installMenu(run: (command: MenuCommand) => void): void {
  const item = (command: MenuCommand, accelerator?: string): MenuItemConstructorOptions => ({
    id: command,
    label: menuText[command],
    accelerator,
    click: () => run(command),
  });
  const separator = { type: 'separator' } as const;
  const isMac = process.platform === 'darwin';

  const template: MenuItemConstructorOptions[] = [
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: menuText.game,
      submenu: [
        item('home', 'CmdOrCtrl+N'),
        item('history', 'CmdOrCtrl+L'),
        item('decks', 'CmdOrCtrl+D'),
        separator,
        item('undo', 'CmdOrCtrl+U'),
        item('settings', 'CmdOrCtrl+,'),
        separator,
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: menuText.view,
      submenu: [
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'resetZoom' },
        separator,
        { role: 'togglefullscreen' },
      ],
    },
    ...(isMac ? [{ role: 'windowMenu' } as const] : []),
    { label: menuText.help, role: 'help', submenu: [item('rules', 'F1'), item('about')] },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
