import type { FaceId } from '@shared/faces';
import { INK, line, outlined, oval, pair, solid, WHITE, type Portrait, type Shape } from './portrait';

const SKY = '#a9d3ea';
const MINT = '#b5dfc3';
const SUN = '#f7dc8b';
const ROSE = '#f6c1c6';
const LILAC = '#cfc0ec';
const PEACH = '#f8c9a0';
const PINK = '#f4a0ae';
const BROWN = '#a66a3c';
const TAN = '#f0d3a4';
const GREY = '#aeb4bd';
const SLATE = '#3d3b45';
const RED = '#dc4a35';
const AMBER = '#f5a623';
const GREEN = '#6fb653';

const ink = (path: string) => line(INK, path, 1.6);
const head = (fill: string) => outlined(fill, oval(32, 37, 20, 18));
const eyes = (x = 24, y = 35) => pair(solid(INK, oval(x, y, 2.3, 2.8)));
const wideEyes = (x: number, y: number, size: number) => [
  pair(outlined(WHITE, oval(x, y, size))),
  pair(solid(INK, oval(x + 0.5, y, size / 2))),
];
const cheeks = (x = 19, y = 42) => pair(solid('#f2777788', oval(x, y, 3, 2)));
const smile = (y: number) => ink(`M28 ${y}q4 4 8 0`);
const snout = (y: number) => [solid(INK, oval(32, y, 3, 2)), pair(ink(`M32 ${y}v3q-2 4-5 1`))];
const beak = (y: number) => outlined(AMBER, `M27 ${y}q5-3 10 0l-5 7z`);

const face = (backdrop: string, ...shapes: (Shape | Shape[])[]): Portrait => ({
  backdrop,
  shapes: shapes.flat(),
});

/** Each has an outline of its own, so that none depends on its colour. */
export const FACE_LOOKS: Record<FaceId, Portrait> = {
  fox: face(
    MINT,
    pair(outlined('#e8772e', 'M13 31V9l17 12z')),
    pair(solid(INK, 'M16 24v-9l7 5z')),
    outlined('#e8772e', 'M7 39q6-20 25-20t25 20Q44 49 32 56Q20 49 7 39z'),
    pair(solid(WHITE, 'M9 39q17-5 23 12v4Q20 48 9 39z')),
    eyes(23, 34),
    solid(INK, oval(32, 52, 3.5, 3)),
  ),
  cat: face(
    ROSE,
    pair(outlined(GREY, 'M13 32l2-21l15 10z')),
    pair(solid(PINK, 'M17 25l1-9l7 5z')),
    head(GREY),
    line(SLATE, 'M32 21v7M27 22l1 4M37 22l-1 4'),
    eyes(),
    snout(41),
    pair(ink('M19 41L6 39M19 45L8 48')),
  ),
  dog: face(
    SKY,
    outlined(WHITE, oval(32, 35, 17, 19)),
    solid('#d9a066', oval(39, 31, 6, 7)),
    pair(outlined(BROWN, 'M22 17Q6 16 6 38q6 10 11-1z')),
    eyes(25, 32),
    outlined(PINK, 'M29 45v5q3 5 6 0v-5z'),
    snout(40),
  ),
  bear: face(
    SUN,
    pair(outlined(BROWN, oval(17, 20, 7))),
    pair(solid(TAN, oval(17, 20, 3.5))),
    head(BROWN),
    solid(TAN, oval(32, 44, 9, 8)),
    eyes(23, 33),
    snout(41),
  ),
  panda: face(
    MINT,
    pair(outlined(SLATE, oval(16, 21, 7))),
    head(WHITE),
    pair(solid(SLATE, 'M27 30q4 5-2 10t-8-1t10-9z')),
    pair(solid(WHITE, oval(24, 35, 1.8))),
    snout(43),
  ),
  rabbit: face(
    LILAC,
    pair(outlined(WHITE, oval(24, 18, 5.5, 14))),
    pair(solid(PINK, oval(24, 17, 2.2, 9))),
    outlined(WHITE, oval(32, 42, 18, 16)),
    eyes(24, 39),
    cheeks(20, 46),
    outlined(WHITE, 'M29 49v5h6v-5'),
    snout(44),
  ),
  mouse: face(
    SUN,
    pair(outlined('#c9bdb5', oval(16, 22, 11))),
    pair(solid(PINK, oval(16, 22, 7))),
    outlined('#c9bdb5', 'M15 39q0-16 17-16t17 16q-3 11-17 17q-14-6-17-17z'),
    eyes(25, 39),
    pair(ink('M25 48l-13-1M26 51l-10 4')),
    outlined(PINK, oval(32, 52, 3.5)),
  ),
  pig: face(
    SKY,
    head('#f8bcc0'),
    pair(outlined(PINK, 'M25 20Q17 11 9 17q1 10 8 12z')),
    eyes(23, 34),
    outlined(PINK, oval(32, 43, 9, 6.5)),
    pair(solid(INK, oval(29, 43, 1.3, 2.2))),
  ),
  cow: face(
    MINT,
    pair(outlined(TAN, 'M24 19q-6-3-5-11q-9 8 0 16z')),
    pair(outlined(SLATE, oval(12, 28, 7, 4))),
    outlined(WHITE, oval(32, 34, 16, 18)),
    solid(BROWN, 'M33 17q13 2 14 16q-15 7-14-16z'),
    eyes(25, 31),
    outlined(PINK, oval(32, 47, 16, 10)),
    pair(solid(INK, oval(26, 44, 1.8))),
    smile(50),
  ),
  sheep: face(
    SKY,
    outlined(
      WHITE,
      'M23 14a10 10 0 0 1 18 0a9 9 0 0 1 12 14a9 9 0 0 1-2 17a10 10 0 0 1-19 7a10 10 0 0 1-19-7a9 9 0 0 1-2-17a9 9 0 0 1 12-14z',
    ),
    pair(solid(SLATE, oval(16, 32, 7, 3.5))),
    solid(SLATE, oval(32, 38, 12, 15)),
    pair(solid(WHITE, oval(25, 24, 5.5) + oval(32, 25, 5))),
    wideEyes(27, 36, 3.5),
    line(PINK, 'M29 44l3 3l3-3M32 47v3'),
  ),
  lion: face(
    SKY,
    outlined(
      '#b85a22',
      'M32 6l7 6l9-1l2 9l8 5l-4 9l4 9l-8 5l-2 9l-9-1l-7 6l-7-6l-9 1l-2-9l-8-5l4-9l-4-9l8-5l2-9l9 1z',
    ),
    pair(outlined('#f5c258', oval(20, 22, 4.5))),
    outlined('#f5c258', oval(32, 35, 15, 16)),
    eyes(26, 32),
    solid(WHITE, oval(32, 43, 8, 6)),
    snout(40),
  ),
  monkey: face(
    MINT,
    pair(outlined(TAN, oval(11, 35, 6.5))),
    outlined('#7d4e2d', oval(32, 35, 18, 19)),
    pair(solid(TAN, oval(26, 32, 8) + oval(32, 43, 13, 9))),
    eyes(26, 32),
    pair(ink('M30 39v1')),
    ink('M24 43q8 8 16 0M32 16q-1-6 5-7'),
  ),
  elephant: face(
    PEACH,
    pair(outlined('#9fb0c6', 'M23 21Q4 10 4 31q2 20 18 12z')),
    pair(solid(PINK, oval(12, 30, 4, 8))),
    outlined('#9fb0c6', 'M26 45q-10-3-10-14q0-16 16-16t16 16q0 11-11 14q0 8 7 5l2 6q-20 8-20-11z'),
    eyes(25, 31),
    ink('M29 40h6M29 44h5'),
  ),
  koala: face(
    MINT,
    pair(outlined(GREY, oval(14, 25, 10))),
    pair(solid(WHITE, oval(14, 26, 5.5))),
    outlined(GREY, oval(32, 38, 19, 17)),
    eyes(22, 36),
    solid(SLATE, oval(32, 40, 5, 7.5)),
    cheeks(20, 44),
    ink('M29 50q3 2 6 0'),
  ),
  deer: face(
    ROSE,
    pair(line('#5b3a1e', 'M26 24q-7-7-6-17M22 18q-7 0-9-5M21 14l6-6', 2.8)),
    pair(outlined('#cf8f4e', 'M21 30Q14 21 6 26q3 11 14 10z')),
    outlined('#cf8f4e', 'M17 36q0-14 15-14t15 14q-3 21-15 21T17 36z'),
    solid(WHITE, oval(32, 50, 7, 6)),
    pair(solid(WHITE, oval(28, 28, 1.3))),
    eyes(25, 38),
    solid(INK, oval(32, 48, 3.5, 2.5)),
  ),
  raccoon: face(
    SUN,
    pair(outlined(SLATE, 'M14 28q-3-12 2-16q8 1 12 9z')),
    outlined(GREY, 'M6 41q7-22 26-22t26 22Q46 55 32 55T6 41z'),
    pair(solid(SLATE, 'M32 33Q18 25 10 40q12 6 22-2z')),
    wideEyes(23, 36, 3.8),
    solid(WHITE, oval(32, 47, 8, 6.5)),
    snout(44),
  ),
  hedgehog: face(
    PEACH,
    outlined(
      '#6b4a33',
      'M14 51l-9-6l5-4l-7-8l8-2l-3-10h9l1-11l9 5l5-10l5 10l9-5l1 11h9l-3 10l8 2l-7 8l5 4l-9 6z',
    ),
    outlined(TAN, 'M32 32q-16-12-17 10q2 14 17 15q15-1 17-15q-1-22-17-10z'),
    eyes(25, 40),
    cheeks(21, 46),
    snout(46),
  ),
  walrus: face(
    SKY,
    outlined('#b58468', 'M8 66q0-53 24-53t24 53z'),
    eyes(24, 27),
    pair(outlined(WHITE, 'M23 42q-1 12 3 17q3-7 3-17z')),
    pair(outlined(TAN, oval(24, 39, 8, 6.5))),
    pair(ink('M21 38h.1M25 41h.1M21 42h.1')),
    solid(INK, oval(32, 34, 4, 2.8)),
  ),
  frog: face(
    ROSE,
    pair(outlined(GREEN, oval(20, 23, 9))),
    outlined(GREEN, oval(32, 40, 24, 15)),
    wideEyes(20, 23, 5.5),
    ink('M18 40q14 13 28 0'),
    pair(ink('M29 35v.5')),
    cheeks(14, 43),
  ),
  owl: face(
    LILAC,
    outlined('#8a5a36', 'M12 66V13l11 7q9-3 18 0l11-7v53z'),
    pair(solid(TAN, oval(23, 34, 10))),
    wideEyes(23, 34, 6.5),
    beak(40),
    line(TAN, 'M21 52q3 4 6 0M37 52q3 4 6 0M29 56q3 4 6 0'),
  ),
  penguin: face(
    SKY,
    outlined(SLATE, 'M10 66V36q0-24 22-24t22 24v30z'),
    solid(WHITE, 'M32 31Q16 12 15 38l2 28h30l2-28q-1-26-17-7z'),
    eyes(24, 34),
    beak(39),
    cheeks(21, 41),
    solid(RED, 'M10 49q22 8 44 0v6q-22 8-44 0z'),
  ),
  hen: face(
    MINT,
    outlined(RED, 'M24 22q-7-13 3-11q5-10 10 0q10-2 3 11z'),
    outlined(WHITE, 'M12 66l3-30q2-17 17-17t17 17l3 30z'),
    eyes(24, 33),
    pair(outlined(RED, oval(29.5, 48, 2.5, 5))),
    beak(38),
  ),
  octopus: face(
    SUN,
    pair(line(INK, 'M22 39q-8 12-14 2M28 42q0 15-10 11', 8)),
    outlined('#a77ad1', oval(32, 28, 17, 18)),
    pair(line('#a77ad1', 'M22 39q-8 12-14 2M28 42q0 15-10 11', 5)),
    wideEyes(25, 29, 4.5),
    smile(37),
  ),
  crab: face(
    SKY,
    pair(line(INK, 'M26 36V25M17 40q-6-3-5-11M16 47l-7 3M21 52l-5 5', 2.4)),
    pair(outlined(RED, 'M11 15l2 8l4-7q6 13-4 15T11 15z')),
    outlined(RED, oval(32, 43, 19, 12)),
    wideEyes(26, 24, 4.5),
    ink('M25 42q7 8 14 0'),
  ),
  whale: face(
    PEACH,
    line('#3f86c4', 'M26 22q0-13-7-9M26 22q0-13 7-9', 2.4),
    outlined('#5b9bd5', 'M6 41q0-17 19-17q14 0 19 14q6 1 6-7q-6-2-6-8l8 3l7-3q1 6-4 9q1 22-28 22Q6 54 6 41z'),
    solid(WHITE, 'M8 45q16 5 33 1q-3 7-14 7T8 45z'),
    solid(INK, oval(27, 37, 2.3, 2.8)),
    ink('M7 44q14 5 26 1'),
  ),
  bee: face(
    LILAC,
    pair(outlined(WHITE, oval(13, 27, 9, 7))),
    pair(ink('M27 21q0-7-5-9')),
    pair(solid(INK, oval(21, 11, 2.6))),
    outlined('#fbcb3c', oval(32, 38, 17, 19)),
    solid(INK, 'M16 43q16 5 32 0l-2 5q-14 4-28 0zM21 52q11 3 22 0q-11 10-22 0z'),
    eyes(25, 31),
    smile(37),
  ),
  ghost: face(
    '#6c639c',
    outlined(WHITE, 'M14 54V30q0-20 18-20t18 20v24l-6-5l-6 6l-6-6l-6 6l-6-6z'),
    pair(solid(INK, oval(25, 29, 3, 4))),
    solid(INK, oval(32, 39, 3, 3.5)),
    cheeks(20, 36),
  ),
  alien: face(
    '#45507a',
    line('#a5dc6b', 'M32 17v-7'),
    solid(SUN, oval(32, 8, 3)),
    outlined('#a5dc6b', 'M12 32q0-16 20-16t20 16q-5 24-20 24T12 32z'),
    pair(solid(INK, 'M17 30q12 0 12 11q-12 0-12-11z')),
    pair(solid(WHITE, oval(22, 34, 1.3))),
    smile(47),
  ),
  cactus: face(
    PEACH,
    pair(line(INK, 'M22 42q-11 1-11-13', 9)),
    outlined(GREEN, 'M20 54V26q0-13 12-13t12 13v28z'),
    pair(line(GREEN, 'M22 42q-11 1-11-13', 6)),
    outlined(PINK, 'M32 15l-6-7l4 1l2-4l2 4l4-1z'),
    eyes(27, 30),
    smile(36),
    pair(ink('M26 20l1 2M26 44v2')),
    outlined('#c8643c', 'M17 51h30l-3 15H20z'),
  ),
  toadstool: face(
    MINT,
    outlined(WHITE, 'M21 32q-8 25 11 25t11-25z'),
    outlined(RED, 'M7 33Q11 9 32 9t25 24q-25 6-50 0z'),
    pair(solid(WHITE, oval(19, 26, 4) + oval(32, 18, 4.5))),
    eyes(26, 43),
    smile(48),
  ),
};
