import { computed } from 'vue';
import { exposedIn, exposeKey } from '@shared/games/theory/model-work';
import { exposeText } from '@shared/text/theory-expose';
import { useTheory } from '../use-theory';

export interface Expose {
  round: number;
  plot: string;
  culprit: string;
  headline: string;
  text: string;
  byline: string;
}

/** The winning theories that a model has written up, latest first. */
export function useExposes() {
  const { table, view, writerOf } = useTheory();
  return computed(() =>
    [...view.value.past, view.value.round].reverse().flatMap((round): Expose | [] => {
      const { text, model } = table.snapshot.value.written?.[exposeKey(round.number)] ?? {};
      const exposed = exposedIn(round);
      if (!text || !model || !exposed) return [];
      return {
        round: round.number,
        plot: round.conspiracy.title,
        culprit: exposed.culprit,
        headline: exposeText.headline(exposed.culprit),
        text,
        byline: exposeText.byline(writerOf(exposed.list.seat, round), model),
      };
    }),
  );
}
