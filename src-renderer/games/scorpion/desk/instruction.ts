import { titleCase } from '@shared/games/scorpion/headlines';
import { bannerText } from '@shared/text/scorpion-table';
import type { Play } from '../play';

export interface Instruction {
  title: string;
  detail: string;
}

function nextStep({ view, held, pinned }: Play): string {
  const { grid, hand } = view.value;
  if (!held.value) return pinned.value ? bannerText.pickAnswerForPlace : bannerText.pickAnswer;
  if (pinned.value) return bannerText.confirm;
  if (grid.length === 0) return bannerText.start;
  const { card, answer, onGrid } = held.value;
  const name = titleCase(card.faces[answer] ?? '');
  if (onGrid) return bannerText.move(name);
  const hasChoice = card.kind === 'headline' && hand.filter(({ places }) => places.length > 0).length > 1;
  return hasChoice ? bannerText.placeOrSwitch(name) : bannerText.place(name);
}

/** Whose move it is, and what to do next. */
export function instructionFor(play: Play): Instruction {
  const { table, canAct, placing } = play;
  const { request, finished, mover, seat } = play.view.value;
  if (request) {
    const isMine = canAct.value && request.author === seat;
    const title = isMine ? bannerText.storyOwed : bannerText.storyFrom(table.nameOf(request.author));
    return { title, detail: bannerText.storyAsked(table.nameOf(request.by)) };
  }
  if (finished)
    return { title: bannerText.finished, detail: canAct.value ? bannerText.watching : bannerText.printing };
  const name = table.nameOf(mover);
  if (!placing.value) {
    return {
      title: bannerText.turnOf(name),
      detail: canAct.value ? bannerText.watching : bannerText.spectating,
    };
  }
  const isShared = table.localSeats.value.length > 1;
  return { title: isShared ? bannerText.turnOf(name) : bannerText.yourTurn, detail: nextStep(play) };
}
