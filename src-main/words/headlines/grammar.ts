import { afterFull, afterHead, afterModifier, afterOwner, phrase } from './noun-phrases';
import { scaled, step, ZONES, type Rule, type Slot, type State, type Step, type Zone } from './steps';
import {
  alone,
  anything,
  as,
  HEAD_NAMES,
  inPastTense,
  isProper,
  speaking,
  withObject,
  type Head,
} from './uses';

const verb = (tag: 'verb' | 'verbs' | 'past' | 'gerund', slot: Slot = 'verb'): Step[] => [
  step(withObject(tag), 'object.open', 1, slot, { fault: 'unwanted-object' }),
  step(alone(tag), 'done', 1, slot, { fault: 'no-object' }),
  step(speaking(tag), 'subject.open', 0.4, slot),
];

const prepositions = (zone: Zone): Step[] => [
  step(as('preposition'), `${zone}.open`, 1, 'preposition'),
  step(as('of'), `${zone}.open`, 0.8, 'preposition'),
  step(as('to'), `${zone}.open`, 0.3, 'preposition'),
];

const passive = step(withObject('past'), 'done', 1, 'passive');

/** The weights of `verbs` and of `verb` after each kind of subject. Teams and firms take either. */
const AGREEMENT: Record<Head, [singular: number, plural: number]> = {
  thing: [1, 0.06],
  title: [1, 0.06],
  group: [1, 0.7],
  many: [0.06, 1],
  name: [1, 0.12],
  someone: [1, 0.1],
  names: [0.25, 1],
};

const predicate = (singular: number, plural: number): Step[] => [
  ...scaled(verb('verbs'), singular, singular < 0.3 ? { fault: 'agreement' } : {}),
  ...scaled(verb('verb'), plural, plural < 0.3 ? { fault: 'agreement' } : {}),
  ...scaled(verb('past'), 0.5).map((each) => ({ ...each, use: inPastTense(each.use) })),
  ...scaled(verb('gerund'), 0.5),
  passive,
  step(as('adjective'), 'done', 0.2, 'passive'),
  step(as('particle'), 'done', 0.35, 'passive'),
  step(as('to'), 'infinitive', 0.9, 'joint'),
  step(as('modal'), 'infinitive', 1, 'joint'),
  step(as('be'), 'be', 0.8, 'joint'),
  step(as('not'), 'be', 0.6, 'joint'),
];

const clause = (zone: Zone): Step[] => [
  ...phrase(zone),
  ...scaled(verb('verb', 'command'), 0.4),
  ...scaled(verb('gerund', 'command'), 0.12),
];

const attribution = (): Step[] => [
  ...scaled(phrase('source'), 0.3, { mark: 'comma', fault: 'run-on' }),
  step(speaking('verbs'), 'source.open', 0.7, 'says', { mark: 'comma' }),
];

/** What may follow a finished clause. */
const sequel = (): Step[] => [
  ...prepositions('detail'),
  ...attribution(),
  ...scaled(clause('later'), 0.1, { mark: 'colon', opens: true, fault: 'run-on' }),
  ...scaled(verb('verbs'), 0.35, { mark: 'comma', opens: true, fault: 'run-on' }),
  ...scaled(verb('verb'), 0.06, { mark: 'comma', opens: true, fault: 'run-on' }),
  ...scaled([passive, ...verb('gerund')], 0.14, { mark: 'comma', opens: true, fault: 'run-on' }),
  step(as('to'), 'infinitive', 0.7, 'joint', { opens: true }),
  step(as('link'), 'subject.open', 0.7, 'joint', { opens: true }),
  step(as('adverb'), 'done', 0.3, 'joint'),
  step(as('particle'), 'done', 0.25, 'joint'),
  step(as('adjective'), 'done', 0.06, 'joint', { fault: 'stray' }),
];

const colon = { mark: 'colon', opens: true, fault: 'pile-up' } as const;

function afterPhrase(zone: Zone, head: Head): Step[] {
  if (zone === 'object' || zone === 'detail') return sequel();
  if (zone === 'opener')
    return [
      ...scaled(clause('later'), 0.6, { ...colon, mark: 'comma' }),
      ...scaled(prepositions('opener'), 0.4),
    ];
  if (zone === 'source') {
    return [
      step(speaking('verbs'), 'said', 1, 'says'),
      step(speaking('verb'), 'said', AGREEMENT[head][1], 'says'),
    ];
  }
  return [
    ...(zone === 'about' ? predicate(0.5, 0.1) : predicate(...AGREEMENT[head])),
    ...scaled(prepositions('about'), zone === 'about' ? 0.35 : 0.65),
    ...scaled(clause('later'), zone === 'later' ? 0.03 : isProper(head) ? 0.1 : 0.4, colon),
    // `Gopher: Scam A Goalie`
    ...(isProper(head) ? scaled(verb('verb', 'command'), 0.45, colon) : []),
    step(as('link'), 'subject.open', 0.3, 'joint', { opens: true }),
    step(as('adverb'), `${zone}.${head}`, 0.25, 'joint'),
  ];
}

const STEPS = new Map<State, Step[]>([
  [
    'start',
    [
      ...clause('subject'),
      ...scaled(verb('verbs'), 0.04, { fault: 'no-subject' }),
      step(as('link'), 'subject.open', 0.1, 'joint'),
      step(as('preposition'), 'opener.open', 0.2, 'preposition', { fault: 'stray' }),
    ],
  ],
  [
    'infinitive',
    [
      ...verb('verb'),
      step(as('be'), 'be', 1, 'joint'),
      step(as('not'), 'infinitive', 0.8, 'joint'),
      step(as('adverb'), 'infinitive', 0.3, 'joint'),
    ],
  ],
  [
    'be',
    [
      ...scaled(phrase('object'), 0.5),
      ...predicate(0.1, 0.1),
      ...scaled(prepositions('detail'), 0.4),
      step(as('adjective'), 'done', 1, 'passive'),
      step(as('adverb'), 'be', 0.6, 'joint'),
    ],
  ],
  [
    'done',
    [
      ...sequel(),
      step(as('particle'), 'done', 0.9, 'joint'),
      step(as('particle'), 'object.open', 0.7, 'joint'),
    ],
  ],
  ['said', []],
  ...ZONES.flatMap((zone): [State, Step[]][] => [
    [`${zone}.open`, phrase(zone)],
    [`${zone}.modified`, afterModifier(zone)],
    [`${zone}.owned`, afterOwner(zone)],
    [`${zone}.full`, [...afterFull(zone), ...afterPhrase(zone, 'title')]],
    ...HEAD_NAMES.map((head): [State, Step[]] => [
      `${zone}.${head}`,
      [...afterHead(zone, head), ...afterPhrase(zone, head)],
    ]),
  ]),
]);
STEPS.get('object.open')?.push(step(as('particle'), 'object.open', 0.8, 'joint'));
STEPS.get('detail.open')?.push(
  ...scaled(verb('gerund'), 0.4, { opens: true }),
  step(as('be'), 'be', 0.2, 'joint'),
);

const STRAY = 0.006;
const DANGLING = 0.015;
const ENDINGS: Record<Zone, number> = {
  opener: 0.4,
  subject: 0.4,
  later: 0.15,
  about: 0.55,
  object: 1,
  detail: 1,
  source: 0.1,
};

export const STATES: readonly State[] = [...STEPS.keys()];

/** Any card can be skipped at a price, so every headline has a reading. */
export const RULES: readonly Rule[] = [...STEPS].flatMap(([from, steps]) =>
  [...steps, step(anything, from, STRAY, 'stray', { fault: 'stray' })].map((each) => ({ ...each, from })),
);

/** The last card describes a noun that is still to come. */
export const isDescribing = (state: State): boolean => /\.(?:modified|owned)$/.test(state);

/** How well a headline ends in a state. A label with no verb will do, though less well than a sentence. */
export function endWeight(state: State): number {
  if (state === 'done' || state === 'said') return 1;
  const [zone, position] = state.split('.');
  if (!position || position === 'open' || isDescribing(state)) return DANGLING;
  return ENDINGS[zone as Zone];
}
