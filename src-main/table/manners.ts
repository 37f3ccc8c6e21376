import { accept, refuse, type Result } from '@shared/result';
import { familyText } from '@shared/text/family';
import { parse } from '@shared/validation';
import type { Game } from '../games/game';
import { findRude } from '../vetting/rude';
import { retyped } from './typed-text';

/** For the family setting. It stands outside the rules, so that no change to a word list can alter a saved game. */
export function checkManners(game: Game, action: unknown): Result<null> {
  const checked = parse(game.schemas.action, action);
  if (!checked.ok) return checked;
  let rude: string | undefined;
  retyped(game, checked.value, (text) => (rude ??= findRude(text)) ?? text);
  return rude === undefined ? accept(null) : refuse('rude', familyText.rudeWord(rude));
}

function withoutRudeLines(text: string): string {
  if (findRude(text) === undefined) return text;
  const kept = text.split('\n', 400).filter((line) => findRude(line) === undefined);
  // A word can be spelt out down several lines.
  return findRude(kept.join('\n')) === undefined ? kept.join('\n') : '';
}

/** A draft that a clock or a stand-in is about to play, where its writer cannot be asked to think again. */
export const madePolite = (game: Game, draft: unknown): unknown => retyped(game, draft, withoutRudeLines);
