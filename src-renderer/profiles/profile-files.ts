import type { Profile } from '@shared/contract/profiles';
import { MAX_PROFILE_FILE_LENGTH } from '@shared/contract/snapshot';
import { occupantOf } from '@shared/profiles';
import { playersText as text } from '@shared/text/players';
import { attempt } from '../bridge';
import { saveFile } from '../kit/export';
import { toast } from '../kit/toasts';
import { useProfiles } from '../stores/profiles';

export async function saveProfile(profile: Profile): Promise<void> {
  const contents = await attempt('profiles.export', { id: profile.id });
  if (contents) await saveFile(text.fileName(occupantOf(profile).name), new Blob([contents]));
}

export async function openProfile(file: File): Promise<void> {
  if (file.size > MAX_PROFILE_FILE_LENGTH) return toast(text.tooLarge(file.name), 'problem');
  const opened = await attempt('profiles.import', { name: file.name, text: await file.text() });
  if (!opened) return;
  toast(text.opened(useProfiles().me.name, opened.added, opened.known));
  if (opened.unread > 0) toast(text.unread(opened.unread), 'problem');
}
