/** One stroke of a mugshot, in a box of 60 by 64. A fill of `skin` or `coat` takes the suspect's own colour. */
export interface Shape {
  d: string;
  fill?: string;
}

export const INK = '#2a211a';
const [WHITE, RED, GOLD, BROWN, DARK] = ['#fdf8ea', '#c9302c', '#e9b63d', '#8a5a2b', '#33384a'];

const shape = (d: string, fill?: string): Shape => ({ d, fill });
const disc = (x: number, y: number, radius: number, fill?: string): Shape =>
  shape(
    `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`,
    fill,
  );
const pair = (apart: number, y: number, radius: number, fill?: string): Shape[] =>
  [-apart, apart].map((side) => disc(30 + side, y, radius, fill));

export const SHOULDERS = [shape('M6 66q0-17 24-17t24 17Z', 'coat'), shape('m24 50 6 8 6-8Z', WHITE)];

const ROUND = shape('M30 17c10 0 16 7 16 17s-7 17-16 17-16-7-16-17 6-17 16-17Z', 'skin');
const SNOUT = [shape('M27.5 38h5L30 41Z', INK), shape('M19 40l-9-2m9 5-9 2m31-5 9-2m-9 5 9 2')];

/** Each has its eyes at a height of 32 and its mouth at 44, so that any face and any hat fit it. */
export const HEADS = {
  person: [...pair(16, 35, 3, 'skin'), ROUND, shape('M30 34q4 5-1 5.5')],
  cat: [shape('m15 28-1-18 13 8m18 10 1-18-13 8', 'skin'), ROUND, ...SNOUT],
  bear: [...pair(13, 19, 6, 'skin'), ROUND, disc(30, 42, 7, WHITE), disc(30, 39, 1.8, INK)],
  rabbit: [shape('M21 22Q12 0 21 1t7 19m11 2Q48 0 39 1t-7 19', 'skin'), ROUND, ...SNOUT],
  horned: [
    shape('M19 23Q8 18 13 5q3 10 13 13m15 5Q52 18 47 5q-3 10-13 13', WHITE),
    ROUND,
    ...pair(2, 39, 0.5, INK),
  ],
  bird: [
    shape('M30 18q-7-5-5-10 4 2 5 6 1-6 6-7 0 7-6 11', 'skin'),
    ROUND,
    shape('M23 39q7-6 14 0l-7 10Z', GOLD),
  ],
  bug: [
    shape('M24 19Q22 9 16 8m20 11q2-10 8-11'),
    ...pair(15, 8, 2.5, 'skin'),
    shape('M30 16c24 0 19 20 9 30q-9 10-18 0C11 36 6 16 30 16Z', 'skin'),
  ],
  monster: [
    shape('m16 24 1-12 7 6 6-11 6 11 7-6 1 12', GOLD),
    shape('M30 17q15 0 15 15 4 5 2 11-3 8-17 8t-17-8q-2-6 2-11 0-15 15-15Z', 'skin'),
    ...pair(3, 39, 0.5, INK),
  ],
  sea: [
    shape('M14 40q-9 8-9 17 9 1 13-9-1 12 5 13 5-2 7-10 2 8 7 10 6-1 5-13 4 10 13 9 0-9-9-17Z', 'skin'),
    ROUND,
  ],
  machine: [
    shape('M30 19V10'),
    disc(30, 8, 2.5, RED),
    shape('M11 30h38v9H11Z', DARK),
    shape('M17 19h26q3 0 3 3v25q0 3-3 3H17q-3 0-3-3V22q0-3 3-3Z', 'skin'),
  ],
  ghost: [shape('M30 14c12 0 17 9 17 20 0 14 5 20 8 32H5c3-12 8-18 8-32 0-11 5-20 17-20Z', WHITE)],
  building: [shape('M12 23h36v30H12Z', 'skin'), shape('M7 23 30 8l23 15Z', 'coat'), disc(30, 17, 2, WHITE)],
} satisfies Record<string, Shape[]>;

const eyes = (x: number, y: number): Shape[] => [
  ...pair(6.5, 32, 4, WHITE),
  disc(23.5 + x, 32 + y, 1.1, INK),
  disc(36.5 + x, 32 + y, 1.1, INK),
];

export const EYES = {
  left: [...eyes(-1.8, 0.5), shape('M19 29.5h9m4 0h9')],
  right: [...eyes(1.8, 0.5), shape('m19 26 8 2m6-2 8-2')],
  innocent: eyes(1, -1.8),
  cross: [...eyes(0, 0.8), shape('m19 26 9 4m4 0 9-4')],
  glasses: [...pair(6.5, 32, 5.2, '#dff0f7'), ...pair(6, 32, 1, INK), shape('M14 31h4m24 0h4')],
  shades: [shape('M16 28h28l-2 7q-7 4-11-3h-2q-4 7-11 3Z', INK)],
  patch: [...eyes(-1, 0), disc(36.5, 32, 4.4, INK), shape('m19 22 27 13')],
  bandit: [shape('M14 27h32v10H14Z', DARK), ...eyes(1.5, 0)],
} satisfies Record<string, Shape[]>;

export const MOUTHS = {
  smirk: [shape('M25 45q7 2 11-3')],
  flat: [shape('M25 45h10')],
  whistle: [disc(33, 45, 1.8, RED)],
  grin: [shape('M22 42h16q-2 6-8 6t-8-6Z', WHITE)],
  gulp: [shape('m23 45 3.5-2 3.5 2 3.5-2 3.5 2')],
  moustache: [shape('M30 41q-6-3-12 2 7 5 12 0 5 5 12 0-6-5-12-2Z', DARK)],
  beard: [shape('M15 39q15 5 30 0-1 17-15 22-14-5-15-22Z', WHITE), shape('M26 45q4 2 8 0')],
  fangs: [shape('m24 43 2 5 2-5m4 0 2 5 2-5', WHITE), shape('M22 43h16')],
  nose: [shape('M21 42q9 10 18 0'), disc(30, 38.5, 3.5, RED)],
  none: [],
} satisfies Record<string, Shape[]>;

export const HATS = {
  none: [],
  parting: [shape('M14 30Q11 13 30 13t16 17q-4-6-9-9-9 6-20 4Z', BROWN)],
  curls: [16, 22, 30, 38, 44].map((x) => disc(x, 15 + Math.abs(x - 30) ** 2 / 24, 5.5, '#d8d4cc')),
  quiff: [shape('M15 28Q10 12 22 12q6-8 22-5-3 3-4 6 8 4 5 15-3-7-15-7t-15 7Z', GOLD)],
  bob: [shape('M10 46Q6 13 30 13t20 33h-6V25H16v21Z', DARK)],
  bowler: [shape('M17 22q0-14 13-14t13 14Z', DARK), shape('M11 21h38v3H11Z', DARK)],
  top: [shape('M19 3h22l-1 19H20Z', DARK), shape('M20 17h20v4H20Z', RED), shape('M12 21h36v3H12Z', DARK)],
  cap: [
    shape('M15 22 12 13q18-8 36 0l-3 9Z', 'coat'),
    shape('M14 21h32q-16 9-32 0Z', DARK),
    disc(30, 15, 2, GOLD),
  ],
  beret: [shape('M12 22q2-12 22-11 15 1 15 9-18 1-37 2Zm19-11 1-4', RED)],
  stetson: [shape('M18 20 21 6q9 5 18 0l3 14Z', BROWN), shape('M5 16q25 9 50 0-4 9-25 9T5 16Z', BROWN)],
  crown: [shape('M17 22 14 7l9 7 7-10 7 10 9-7-3 15Z', GOLD), disc(30, 17, 1.8, RED)],
  wizard: [
    shape('M17 22 33 1l10 21Z', '#5b3d94'),
    shape('M8 21h44v3H8Z', '#5b3d94'),
    disc(31, 14, 1.8, GOLD),
  ],
  pointed: [
    shape('M15 23Q20 3 38 4l10 9-8-2 5 12Z', RED),
    shape('M13 20h34v5H13Z', WHITE),
    disc(49, 14, 3, WHITE),
  ],
  bicorne: [shape('M5 24Q16 19 21 9q9-5 18 0 5 10 16 15Z', DARK), disc(30, 15, 3, WHITE)],
  viking: [
    shape('M18 21Q5 17 9 4q3 9 12 10m21 7Q55 17 51 4q-3 9-12 10', WHITE),
    shape('M14 25q1-15 16-15t16 15Z', '#a9b2ba'),
  ],
  chef: [...[20, 40, 30].map((x) => disc(x, x === 30 ? 9 : 11, 7, WHITE)), shape('M18 15h24v8H18Z', WHITE)],
  halo: [shape('M18 10c0-5 24-5 24 0s-24 5-24 0Z', GOLD)],
} satisfies Record<string, Shape[]>;
