import type { PlacedCard } from '@shared/games/scorpion/contract';
import { readAnswer, readCard, type Term } from '../../words/headlines/term';

export const termOf = ({ kind, text }: Pick<PlacedCard, 'kind' | 'text'>): Term =>
  kind === 'trivia' ? readAnswer(text) : readCard(text);
