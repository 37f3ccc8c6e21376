import { computed, ref, watch } from 'vue';
import type { Headline } from '@shared/games/scorpion/contract';
import { usePlay } from '../play';

/** What the viewer is writing about a headline. It is a draft from its first letter until the table has taken it. */
export function useStory(headline: () => Headline | null | undefined) {
  const { table, drafts, view } = usePlay();
  const text = ref('');
  watch(
    () => view.value.seat,
    (seat) => {
      const about = headline();
      const filed = about?.story?.by === seat ? about.story.text : null;
      text.value = (about && drafts.unfiledStory(about)) ?? filed ?? '';
    },
    { immediate: true },
  );

  const story = computed({
    get: () => text.value,
    set(typed) {
      const about = headline();
      text.value = typed;
      if (about) drafts.keepStory(about, typed);
    },
  });

  async function file(): Promise<boolean> {
    const [about, { seat }] = [headline(), view.value];
    if (!about || !(await table.act({ type: 'tell', headline: about.id, story: text.value }))) return false;
    drafts.keepStory(about, '', seat);
    return true;
  }

  return { story, file };
}
