import { scaled, step, type Step, type Zone } from './steps';
import { as, belonging, HEAD_NAMES, HEADS, isProper, modified, surname, withObject, type Head } from './uses';

function modifiers(zone: Zone): Step[] {
  const to = `${zone}.modified` as const;
  return [
    step(as('adjective'), to, 1, zone),
    step(as('past'), to, 0.45, zone),
    step(as('gerund'), to, 0.45, zone),
    step(as('number'), to, 0.7, zone),
  ];
}

export const phrase = (zone: Zone): Step[] => [
  ...modifiers(zone),
  ...HEAD_NAMES.map((head) => step(HEADS[head], `${zone}.${head}`, 1, zone)),
  step(as('determiner'), `${zone}.modified`, 0.8, zone),
  step(as('pronoun'), `${zone}.names`, 0.5, zone),
  step(as('number'), `${zone}.names`, 0.5, zone),
  step(as('gerund'), `${zone}.thing`, 0.25, zone),
];

export const afterModifier = (zone: Zone): Step[] => [
  ...scaled(modifiers(zone), 0.4),
  ...HEAD_NAMES.map((head) =>
    step(modified(HEADS[head]), `${zone}.${head}`, 0.95, zone, { fault: 'article' }),
  ),
];

export const afterOwner = (zone: Zone): Step[] => [
  ...scaled(modifiers(zone), 0.2),
  ...HEAD_NAMES.map((head) =>
    isProper(head)
      ? step(belonging(modified(HEADS[head])), `${zone}.${head === 'names' ? head : 'full'}`, 0.9, zone, {
          fault: 'owned',
        })
      : step(HEADS[head], `${zone}.${head}`, 0.95, zone),
  ),
];

/** How a noun phrase grows past a word that could have ended it. */
export function afterHead(zone: Zone, head: Head): Step[] {
  const fault = 'pile-up';
  const compound = head === 'many' ? 0.12 : isProper(head) ? 0.85 : 0.8;
  // `Elvis Scandal Grows` needs no apostrophe, but `Gopher Eats Elvis’s Lunch` does.
  const personal = zone === 'object' || zone === 'detail' ? 0.9 : 0.8;
  const owning = head === 'someone' ? personal : isProper(head) ? 0.4 : head === 'title' ? 0.15 : 0.02;
  const grown = HEAD_NAMES.flatMap((next): Step[] => {
    const to = `${zone}.${isProper(head) && next === 'title' ? 'full' : next}` as const;
    if (!isProper(next)) {
      return [
        step(HEADS[next], to, isProper(head) && next === 'many' ? 0.39 : compound, zone, { fault }),
        step(HEADS[next], to, next === 'title' ? owning * 0.8 : owning, zone, { mark: 'possessive', fault }),
      ];
    }
    if (isProper(head)) return [step(modified(surname(HEADS[next])), to, 0.4, zone, { fault })];
    const weight = head !== 'title' ? 0.04 : next === 'someone' ? 0.7 : 0.15;
    return [step(modified(HEADS[next]), to, weight, zone, { fault })];
  });
  const to = `${zone}.modified` as const;
  return [
    ...grown,
    ...scaled(modifiers(zone).slice(0, 3), owning * 0.6, { to: `${zone}.owned`, mark: 'possessive', fault }),
    step(withObject('past'), to, head === 'many' ? 0.02 : 0.2, zone, { mark: 'hyphen', fault }),
    step(withObject('gerund'), to, head === 'many' ? 0.02 : 0.3, zone, { mark: 'hyphen', fault }),
    step(as('adjective'), to, 0.05, zone, { fault }),
    step(as('gerund'), `${zone}.thing`, 0.12, zone, { fault }),
    step(as('and'), `${zone}.open`, 0.4, zone),
  ];
}

/** A full phrase may still grow by plain words, as in `iraq war veteran john smith`, but hardly by another answer. */
export const afterFull = (zone: Zone): Step[] =>
  afterHead(zone, 'title').map((each) => ({
    ...each,
    use: surname(each.use),
    weight: each.weight * (each.mark ? 0.3 : 0.7),
    fault: 'crowded',
  }));
