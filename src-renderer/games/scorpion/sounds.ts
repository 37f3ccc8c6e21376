import { watch } from 'vue';
import { playSound } from '@renderer/kit/sound';
import { speak } from '@renderer/kit/speech';
import type { Play } from './play';

/** Sounds each change on the table, and reads out new headlines and stories. */
export function useSounds({ view }: Pick<Play, 'view'>): void {
  watch(view, (now, before) => {
    const earlier = new Map(before.headlines.map((headline) => [headline.id, headline]));
    const fresh = now.headlines.filter(({ id }) => !earlier.has(id));
    const told = now.headlines.find(
      ({ id, story }) => earlier.has(id) && story?.text !== earlier.get(id)?.story?.text,
    );
    const repunctuated = now.headlines.some(({ id, text }) => earlier.get(id)?.text !== text);

    if (now.finished && !before.finished) playSound('win');
    else if (now.grid.length < before.grid.length) playSound('flip');
    else if (now.grid.length > before.grid.length || fresh.length > 0) playSound('place');
    else if (now.request && !before.request) playSound('reveal');
    else if (told || repunctuated) playSound('type');

    const news = told?.story?.text ?? fresh.map(({ text }) => text).join('. ');
    if (news && now.grid.length >= before.grid.length) speak(news, told?.story?.by ?? fresh[0]?.author);
  });
}
