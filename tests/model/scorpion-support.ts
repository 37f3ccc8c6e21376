import { onTestFinished } from 'vitest';
import { CAUTIOUS, type Trust } from '@shared/model-jobs';
import { startHost } from '../support/host';
import { bot } from '../support/occupants';

export const TRUSTED = { judge: 0.9, stories: 0.9 };

/** As if every model had earned this at an audition. */
export function trustModels(trust: Partial<Trust>) {
  const before = { ...CAUTIOUS };
  Object.assign(CAUTIOUS, trust);
  onTestFinished(() => void Object.assign(CAUTIOUS, before));
}

export const botSquare = { game: 'scorpion', occupants: [bot('wire'), bot('gossip')], options: { size: 3 } };

export const verdictAt = (screen, id: string) =>
  screen.must('table.advise', { id, viewer: null, question: { topic: 'verdict' } });

/** Waits for a write-up that has at least one story in it. */
export const isWrittenUp = ({ written, writing }) => written && !writing;

/** A small square that bots have filled, with `judgeModel` at the desk. */
export async function finishedSquare(judgeModel = 'tiny') {
  const started = startHost();
  const { screen } = started;
  await screen.must('settings.change', { judgeModel });
  const id = await screen.sit(botSquare, null);
  await screen.until(({ outcome }) => outcome);
  return { ...started, id };
}
