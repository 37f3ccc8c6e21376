/** One moment of a scene. `index` tells apart those of one kind, such as the third vote. */
export interface Cue<Kind extends string = string> {
  kind: Kind;
  index: number;
  /** How long it lasts, in beats of the table's pace. */
  beats: number;
}

/** What a television draws out when the game reaches it. It is played once, when its id first appears. */
export interface Scene<Kind extends string = string> {
  id: string;
  cues: Cue<Kind>[];
}

export const cue = <Kind extends string>(kind: Kind, beats: number, index = 0): Cue<Kind> => ({
  kind,
  index,
  beats,
});

const LETTERS_PER_BEAT = 20;

/** How long a room takes to read a text. */
export const beatsToRead = (text: string | null | undefined): number =>
  (text?.length ?? 0) / LETTERS_PER_BEAT;
