import type { Mark } from '@shared/games/scorpion/constants';
import { at } from '@shared/lists';
import type { Cue } from './clauses';

/** What a card can be in a line where answers and headline words take turns. */
export const PARTS = [
  'answer',
  /** Dracula *Sues* Belgium */
  'does',
  /** Dracula *Pickled* A Walrus */
  'did',
  /** Dracula *Retires* */
  'acts',
  /** Dracula *Arrested*, Walrus *Delighted* */
  'fate',
  /** *Tipsy* Dracula */
  'quality',
  /** Custard-*Crazed* Dracula */
  'hyphen',
  /** Dracula *Disguised As* Belgium */
  'link',
  /** *Detective* Walrus */
  'title',
  /** Walrus *Thief* */
  'trade',
  /** Dracula’s *Therapist* */
  'owned',
  /** Walrus *Scandal* */
  'event',
  /** *Scam* A Goalie */
  'order',
  /** …, Dracula *Claims* */
  'says',
] as const;
export type Part = (typeof PARTS)[number];

export const TIES = [
  'doer',
  'target',
  'subject',
  'described',
  'prefix',
  'owner',
  'possession',
  'company',
  'plot',
] as const;
export type Tie = (typeof TIES)[number];

export interface Position extends Cue {
  part: Part;
  /** Where it stands in the sentence, such as `object` or `sequel`. */
  job: string;
}

/** One way to read a line: a position for each card, and which cards bear on each other. */
export interface Frame {
  positions: Position[];
  ties: { from: number; to: number; tie: Tie }[];
  /** The constructions that it is made of. */
  shapes: string[];
  /** Of a phrase, its noun. Of a clause, its subject's. */
  head: number;
}

const LONGEST = 6;

const isAnswer = ({ part }: Position): boolean => part === 'answer';

const hasObject = ({ positions }: Frame): boolean => positions.some(({ slot }) => slot === 'object');

function single(part: Part, slot: Cue['slot'], job: string, extras: Partial<Cue> = {}): Frame {
  return { positions: [{ part, slot, job, ...extras }], ties: [], shapes: [], head: 0 };
}

type Tying = (left: Frame, start: number, right: Frame) => Frame['ties'];

/** Each of `lefts` followed by each of `rights`, where they keep to the checkerboard and fit a line. */
function joined(lefts: Frame[], rights: Frame[], shape: string, tying?: Tying): Frame[] {
  return lefts.flatMap((left) => {
    const start = left.positions.length;
    const endsOnAnswer = isAnswer(at(left.positions, start - 1));
    const fits = ({ positions }: Frame): boolean =>
      start + positions.length <= LONGEST && isAnswer(at(positions, 0)) !== endsOnAnswer;
    return rights.filter(fits).map((right) => ({
      positions: [...left.positions, ...right.positions],
      ties: [
        ...left.ties,
        ...right.ties.map(({ from, to, tie }) => ({ from: from + start, to: to + start, tie })),
        ...(tying?.(left, start, right) ?? []),
      ],
      shapes: [...left.shapes, ...right.shapes, ...(shape ? [shape] : [])],
      head: left.head,
    }));
  });
}

const opening = (frames: Frame[], mark?: Mark): Frame[] =>
  frames.map(({ positions, ...rest }) => ({
    ...rest,
    positions: positions.with(0, { ...at(positions, 0), opens: true, ...(mark && { mark }) }),
  }));

/** The first card on the right bears on the noun on the left, or the card on the left on the noun on the right. */
const back =
  (tie: Tie): Tying =>
  ({ head }, start) => [{ from: start, to: head, tie }];
const onward: Tying = (_, start, { head }) => [{ from: start - 1, to: start + head, tie: 'target' }];

function simplePhrases(slot: Cue['slot'], job: string): Frame[] {
  const card = (part: Part, mark?: Mark, role = job): Position => ({
    part,
    slot,
    job: role,
    describes: part === 'quality' || part === 'hyphen',
    ...(mark && { mark }),
  });
  const phrase = (shape: string, positions: Position[], ...ties: [number, number, Tie][]): Frame => ({
    positions,
    ties: ties.map(([from, to, tie]) => ({ from, to, tie })),
    shapes: shape ? [shape, `${shape} as ${job}`] : [],
    head: positions.length - 1,
  });
  const [name, prefix, owner] = [job, 'prefix', 'owner'].map((role) => card('answer', undefined, role)) as [
    Position,
    Position,
    Position,
  ];
  const owning = (part: Part): Frame =>
    phrase(
      `owned ${part}`,
      [owner, card(part, 'possessive'), name],
      [1, 2, 'described'],
      [0, 2, 'possession'],
    );
  const cores = [
    phrase('', [name]),
    phrase('trade', [prefix, card('trade')], [1, 0, 'prefix']),
    phrase('event', [prefix, card('event')], [1, 0, 'prefix']),
    phrase('owned', [owner, card('owned', 'possessive')], [1, 0, 'owner']),
    phrase('owned event', [owner, card('event', 'possessive')], [1, 0, 'owner']),
    phrase('named trade', [prefix, card('trade'), name], [1, 0, 'prefix'], [1, 2, 'described']),
    phrase('hyphened', [prefix, card('hyphen', 'hyphen'), name], [1, 0, 'prefix'], [1, 2, 'described']),
    owning('quality'),
    owning('title'),
  ];
  const fronted = (part: Part, core: Frame): Frame[] => {
    const described = 1 + (at(core.positions, 0).job === 'owner' ? 0 : core.head);
    const shape = core.positions.length > 1 ? `${part} and more` : `with ${part}`;
    return joined([phrase('', [card(part)])], [core], shape, () => [
      { from: 0, to: described, tie: 'described' },
    ]).map((frame) => ({ ...frame, head: core.head + 1 }));
  };
  return cores.flatMap((core) => [core, ...fronted('quality', core), ...fronted('title', core)]);
}

const links = (trails: boolean): Frame[] =>
  joined(
    [single('link', 'preposition', 'link', { trails })],
    simplePhrases(trails ? 'detail' : 'about', 'linked'),
    '',
    onward,
  );

function phrases(slot: 'subject' | 'object', job: string): Frame[] {
  const simple = simplePhrases(slot, job);
  return [...simple, ...joined(simple, links(slot === 'object'), `link on ${job}`, back('doer'))];
}

function transitive(part: Part, job: string): Frame[] {
  const verb = single(part, part === 'order' ? 'command' : 'verb', job);
  return joined([verb], phrases('object', 'object'), '', onward);
}

/** Each of the frames, and then something that its subject does or suffers. */
function withPredicates(frames: Frame[], job: string, lead = (each: Frame[]) => each): Frame[] {
  const alone = (part: Part): Frame[] => {
    const verb = [single(part, part === 'fate' ? 'passive' : 'verb', job)];
    return [...verb, ...joined(verb, links(true), 'link on verb')];
  };
  return [
    ...joined(frames, lead(transitive('does', job)), `${job} does`, back('doer')),
    ...joined(frames, lead(transitive('did', job)), `${job} did`, back('doer')),
    ...joined(frames, lead(alone('acts')), `${job} acts`, back('subject')),
    ...joined(frames, lead(alone('fate')), `${job} fate`, back('subject')),
  ];
}

/** Ties each card to the next of its kind: a mixed cast is funnier than three animals, and words can make a plot. */
function withCompany(frame: Frame): Frame {
  const company = frame.positions.flatMap((position, to) =>
    to > 1 ? { from: to - 2, to, tie: isAnswer(position) ? ('company' as const) : ('plot' as const) } : [],
  );
  return { ...frame, ties: [...frame.ties, ...company] };
}

function everyFrame(): Frame[] {
  const subjects = phrases('subject', 'subject');
  const clauses = withPredicates(subjects, 'main');
  const orders = transitive('order', 'main');
  const replies = withPredicates(phrases('subject', 'second'), 'reply');
  const andThen = (frames: Frame[]): Frame[] =>
    withPredicates(frames, 'sequel', (each) => opening(each, 'comma'));
  const twoBeats = andThen(clauses);
  const topics = [...simplePhrases('subject', 'topic'), single('event', 'subject', 'topic')];
  const affairs = topics.filter(({ positions, head }) => at(positions, head).part === 'event');
  const speaker = [single('answer', 'subject', 'subject')];
  const claims = joined(speaker, [single('says', 'verb', 'main', { reports: true })], '', back('doer'));
  const source = [single('answer', 'source', 'second', { mark: 'comma' })];
  const named = (frames: Frame[], shape: string): Frame[] =>
    frames.map((frame) => ({ ...frame, shapes: [...frame.shapes, shape] }));
  return [
    ...subjects.flatMap((frame) => {
      const isCaption = frame.positions.some(({ part }) => part === 'link');
      return named([frame], `${isCaption ? 'caption' : 'label'} of ${frame.positions.length}`);
    }),
    ...clauses,
    ...twoBeats,
    ...named(andThen(twoBeats), 'three beats'),
    ...named(orders, 'order'),
    // A whole second sentence is heard as the reason for the first: `Shrek Sulks: Toaster Marries Cinderella`.
    ...joined(clauses, opening(replies.filter(hasObject), 'colon'), 'two clauses'),
    ...joined(
      clauses,
      opening(
        replies.filter((reply) => !hasObject(reply)),
        'comma',
      ),
      'two clauses',
    ),
    ...joined(affairs, opening(clauses, 'colon'), 'topic'),
    ...joined(speaker, opening(orders, 'colon'), 'quoted order'),
    ...joined(claims, clauses, 'claim'),
    ...joined(clauses, joined(source, [single('says', 'says', 'reply')], '', back('doer')), 'sourced'),
  ]
    .filter(({ positions }) => positions.length > 1)
    .map(withCompany);
}

let frames: Frame[] | undefined;

/** Every sentence pattern of two to six cards that a listener can follow. */
export const allFrames = (): Frame[] => (frames ??= everyFrame());

export const marksFor = ({ positions }: Frame): (Mark | null)[] =>
  positions.slice(1).map(({ mark }) => mark ?? null);

const LEADS_INTO_NOUN: readonly Part[] = ['quality', 'hyphen', 'title', 'trade'];

/** An article cannot come here: `Tipsy A Walrus`. */
export function barsArticle({ positions }: Frame, index: number): boolean {
  const before = positions[index - 1];
  const { opens, mark } = at(positions, index);
  return before !== undefined && !opens && !mark && LEADS_INTO_NOUN.includes(before.part);
}
