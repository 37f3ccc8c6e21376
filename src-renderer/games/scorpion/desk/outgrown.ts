import { watch } from 'vue';
import { toast } from '@renderer/kit/toasts';
import type { EarlierStory, ScorpionView } from '@shared/games/scorpion/contract';
import { earlierText } from '@shared/text/scorpion-table';
import { useCredits } from '../credits';
import type { Play } from '../play';

const earlierIn = ({ headlines, looseStories }: ScorpionView): EarlierStory[] => [
  ...headlines.flatMap(({ earlier }) => earlier),
  ...looseStories,
];

/** Tells a writer at this screen when another seat's card has changed the headline of their story. */
export function useOutgrownNotice({ table, view }: Play): void {
  const { byPeople } = useCredits();
  watch(view, (now, before) => {
    const known = new Set(earlierIn(before).map(({ id }) => id));
    // Whoever placed the card was warned in its proof.
    if (table.replaying || before.asked === 'place') return;
    for (const { id, by, headline } of byPeople(earlierIn(now)))
      if (!known.has(id) && table.localSeats.value.includes(by)) toast(earlierText.notice(headline));
  });
}
