import { z } from 'zod';
import { tableIdSchema } from './tables';

const MAX_FILE_BYTES = 256 * 2 ** 20;

const fileName = z.string().regex(/^[^/\\:*?"<>|]{1,150}$/);

export type MenuCommand = 'home' | 'history' | 'decks' | 'settings' | 'rules' | 'about' | 'undo';

export const shellParams = {
  'shell.about': z.object({}),
  'shell.saveFile': z.object({
    name: fileName,
    bytes: z
      .instanceof(Uint8Array)
      .refine((bytes) => bytes.length <= MAX_FILE_BYTES, 'The file is too large'),
  }),
  'shell.savePdf': z.object({ name: fileName }),
  'shell.copyText': z.object({ text: z.string() }),
  'shell.publicWindow': z.object({ id: tableIdSchema.optional() }),
};

/** All but `about` need the desktop. The two saves reply false where the player cancelled. */
export interface ShellReplies {
  'shell.about': { version: string; home: string; notices: { name: string; text: string }[] };
  'shell.saveFile': boolean;
  'shell.savePdf': boolean;
  'shell.copyText': null;
  'shell.publicWindow': null;
}

export interface ShellEvents {
  menu: MenuCommand;
  /** Something that the host should know, such as a file that was set aside. */
  notice: string;
}
