import { INK, line, outlined, oval, pair, solid, WHITE, type Portrait, type Shape } from './portrait';

/** What sets a robot apart. Its eyes are at y = 35. */
interface BotLook {
  backdrop: string;
  mouth: string;
  /** Hats, hair and glasses, drawn in order over the face. */
  extras: Shape[];
}

const MOUTH = {
  smile: 'M26 44q6 5 12 0',
  flat: 'M27 45h10',
  smirk: 'M27 45q7 2 11-2',
  grin: 'M25 43h14q-1 6-7 6t-7-6z',
  wobble: 'M25 45l3.5-2 3.5 2 3.5-2 3.5 2',
  small: 'M30 45a2 2 0 1 0 4 0a2 2 0 1 0-4 0',
};

const glasses = line(INK, 'M19 35a6 6 0 1 0 12 0a6 6 0 1 0-12 0M33 35a6 6 0 1 0 12 0a6 6 0 1 0-12 0M31 34h2');
const moustache = (fill: string) => solid(fill, 'M32 40q-7-2-13 4q8 3 13-1q5 4 13 1q-6-6-13-4z');
const bowTie = (fill: string) => solid(fill, 'M32 57l-8-4v8zM32 57l8-4v8z');

const LOOKS: Record<string, BotLook> = {
  mascot: {
    backdrop: '#f3d9a4',
    mouth: MOUTH.smile,
    extras: [
      pair(outlined('#c99a5b', 'M28 21Q25 5 12 10q8 2 8 12z')),
      pair(outlined(WHITE, 'M17 26Q7 24 4 35q10 1 13-9z')),
      outlined(WHITE, 'M27 51l5 11l5-11z'),
      solid('#e58a9a', 'M29 39h6l-3 4z'),
      outlined('#fff', 'M36 45l12-3l3 9l-12 3z'),
      solid('#c4432b', 'M44 51l-3-4q1-2 2.5 0q2-3 3-1z'),
    ],
  },
  drummer: {
    backdrop: '#f5c2b4',
    mouth: MOUTH.grin,
    extras: [
      solid('#c4432b', 'M18 25l2-17h24l2 17z'),
      line('#f7d774', 'M20 12l6 9l6-9l6 9l6-9'),
      solid(INK, 'M15 23h34q-17 8-34 0z'),
      pair(solid('#f2777799', oval(20, 42, 3, 2))),
      pair(line('#7a5a2e', 'M21 60L9 46', 3)),
      pair(outlined(WHITE, oval(9, 45, 3))),
    ],
  },
  recruit: {
    backdrop: '#b9d6a3',
    mouth: MOUTH.small,
    extras: [solid('#5d7a3c', 'M11 32q1-21 22-20t20 16z'), line('#3f5527', 'M9 32l46-4')],
  },
  cook: {
    backdrop: '#f0b98a',
    mouth: MOUTH.smile,
    extras: [
      outlined('#fff', 'M18 26v-7a7 7 0 0 1 4-13q10-7 20 0a7 7 0 0 1 4 13v7z'),
      line('#b9b2a4', 'M26 17v6M32 16v7M38 17v6', 1.5),
      pair(solid('#f2777799', oval(21, 42, 3.5, 2.5))),
      solid('#c4432b', 'M18 52h28L32 63z'),
    ],
  },
  corporal: {
    backdrop: '#d3c6ea',
    mouth: MOUTH.smirk,
    extras: [
      solid('#6d2740', 'M15 26q-9-10 12-14q26-3 29 13q-4 5-9 1z'),
      line(INK, 'M16 26h32', 3),
      solid('#e9b949', 'M23 14l1.5 3.5l3.5.5l-3 2l1 4l-3-2l-3 2l1-4l-3-2l3.5-.5z'),
      outlined('#e9b949', oval(24, 57, 3) + oval(32, 58, 3) + oval(40, 57, 3)),
    ],
  },
  sergeant: {
    backdrop: '#e3c58c',
    mouth: '',
    extras: [
      solid('#7a5a2e', 'M20 22l4-13l8 3l8-3l4 13h13v4H7v-4z'),
      moustache('#7a3b1a'),
      line(INK, 'M21 29l8 2M43 29l-8 2'),
    ],
  },
  lieutenant: {
    backdrop: '#a9dcd6',
    mouth: MOUTH.grin,
    extras: [
      solid('#7a4a26', 'M12 44V29q0-17 20-17t20 17v15h-5V28H17v16z'),
      pair(outlined('#cfeaf5', oval(25, 21, 6, 5))),
      solid('#c4432b', 'M17 52h28l13-7l-1 7l5 2l-16 5H17z'),
    ],
  },
  captain: {
    backdrop: '#9cc3e0',
    mouth: MOUTH.smirk,
    extras: [
      solid('#22406b', 'M10 16q22-12 44 0l-6 9H16z'),
      solid(INK, 'M15 24h34q-17 9-34 0z'),
      solid('#e9b949', 'M32 13l4 4-4 4-4-4z'),
    ],
  },
  colonel: {
    backdrop: '#d9c9a8',
    mouth: MOUTH.flat,
    extras: [
      solid('#c4432b', 'M30 13Q30 1 46 6q-9 1-11 8z'),
      outlined('#8f9aa5', 'M13 46V29q0-17 19-17t19 17v17l-6-4V29H19v13z'),
      outlined('#8f9aa5', 'M30 13h4v25h-4z'),
      pair(line(INK, 'M22 24h.1M16 36h.1')),
    ],
  },
  general: {
    backdrop: '#c9dfe6',
    mouth: '',
    extras: [
      solid('#1f2a44', 'M3 27q12-3 16-13t13-9t13 9t16 13z'),
      solid('#e9b949', 'M32 10l5 6-5 6-5-6z'),
      moustache('#7d8794'),
    ],
  },
  wire: {
    backdrop: '#cfd3c4',
    mouth: MOUTH.flat,
    extras: [solid('#2f8a5b', 'M15 20h34l6 10q-23-5-46 0z'), bowTie(INK)],
  },
  tabloid: {
    backdrop: '#f2a48f',
    mouth: MOUTH.grin,
    extras: [
      solid('#5b4634', 'M17 22l3-13l12 3l12-3l3 13h11v4H6v-4z'),
      solid('#fff', 'M37 10l8 1-1 10-8-1z'),
    ],
  },
  broadsheet: {
    backdrop: '#d8cdb6',
    mouth: MOUTH.flat,
    extras: [
      solid(INK, 'M19 21V4h26v17h8v4H11v-4z'),
      line('#a87c12', 'M33 35a6 6 0 1 0 12 0a6 6 0 1 0-12 0M45 36q3 8 1 18'),
    ],
  },
  gossip: {
    backdrop: '#f5b8d0',
    mouth: '',
    extras: [
      solid('#d9822b', 'M12 36q-5-14 7-19q2-13 13-13t13 13q12 5 7 19q-3-12-20-12t-20 12z'),
      solid('#c4234f', 'M25 45q4-4 7-2q3-2 7 2q-7 6-14 0z'),
    ],
  },
  parish: {
    backdrop: '#c5e0b0',
    mouth: MOUTH.smile,
    extras: [solid('#8f8aa3', 'M13 32q-2-16 13-17a7 7 0 1 1 12 0q15 1 13 17q-12-2-19-9q-7 7-19 9z'), glasses],
  },
  sport: {
    backdrop: '#a9d9c9',
    mouth: MOUTH.grin,
    extras: [
      solid('#2456b3', 'M15 26q0-16 17-16t17 12h12v4z'),
      solid('#c4432b', 'M18 52h28v6h-6v6h-7v-6H18z'),
    ],
  },
  plain: {
    backdrop: '#d9d2bd',
    mouth: MOUTH.smile,
    extras: [solid('#6b4a2b', 'M14 31q-2-16 18-16t18 16q-8-2-11-8q-11 7-25 8z')],
  },
  punster: {
    backdrop: '#f7d774',
    mouth: MOUTH.grin,
    extras: [
      solid('#c4432b', 'M15 25Q13 15 5 16q8-12 22 2l5 7z'),
      solid('#5b3d94', 'M49 25q2-10 10-9q-8-12-22 2l-5 7z'),
      solid('#1d7c6b', 'M23 25l9-21l9 21z'),
    ],
  },
  rambler: {
    backdrop: '#b7d3a8',
    mouth: MOUTH.small,
    extras: [
      solid('#b5482f', 'M14 27q0-15 14-16a5 5 0 1 1 8 0q14 1 14 16z'),
      solid('#f1e3c2', 'M13 23h38v5H13z'),
    ],
  },
  fan: {
    backdrop: '#f0b3e0',
    mouth: MOUTH.grin,
    extras: [line('#5b3d94', 'M12 34q0-22 20-22t20 22'), solid('#5b3d94', 'M7 29h9v15H7zM48 29h9v15h-9z')],
  },
  scholar: {
    backdrop: '#b8c7ea',
    mouth: MOUTH.smirk,
    extras: [solid(INK, 'M32 7l27 9l-11 4v6H16v-6L5 16z'), line('#e9b949', 'M32 15l21 3v10'), glasses],
  },
  paranoid: {
    backdrop: '#c3b2e6',
    mouth: MOUTH.wobble,
    extras: [solid('#aab4bd', 'M12 27L30 3l5 3l17 21z'), line('#eef2f5', 'M29 9l-4 9l8-2l-3 8M38 16l3 7')],
  },
};

const PLAIN_ROBOT: BotLook = {
  backdrop: '#cdd5d8',
  mouth: MOUTH.flat,
  extras: [line(INK, 'M32 20v-7'), solid('#c4432b', 'M28 10a4 4 0 1 0 8 0a4 4 0 1 0-8 0')],
};

const CHASSIS = [
  solid('#77828a', 'M17 73V60q0-7 7-7h16q7 0 7 7v13zM14 32h36q3 0 3 3v3q0 3-3 3H14q-3 0-3-3v-3q0-3 3-3z'),
  outlined(
    '#f7f4ec',
    'M25 20h14a10 10 0 0 1 10 10v12a10 10 0 0 1-10 10H25a10 10 0 0 1-10-10V30a10 10 0 0 1 10-10z',
  ),
  line(INK, 'M25 34v2M39 34v2', 4.5),
];

export function botPortrait(botId: string): Portrait {
  const { backdrop, mouth, extras } = (Object.hasOwn(LOOKS, botId) && LOOKS[botId]) || PLAIN_ROBOT;
  return { backdrop, shapes: [...CHASSIS, line(INK, mouth), ...extras] };
}
