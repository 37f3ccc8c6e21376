import { expect, it } from 'vitest';
import { rosters } from '@main/bots/roster';
import { botPortrait } from '@renderer/components/bot-looks';
import { FACE_LOOKS } from '@renderer/components/face-looks';
import { occupantSchema } from '@shared/contract/tables';

const outlineOf = ({ shapes }) => shapes.map(({ path }) => path).join();

it('draws every face and every listed bot with shapes of its own, whatever the colours', () => {
  const listed = Object.values(rosters).flatMap((roster) => roster.filter((profile) => profile.listed));
  const portraits = [
    ...Object.values(FACE_LOOKS),
    ...['unknown', ...listed.map(({ id }) => id)].map(botPortrait),
  ];
  expect(new Set(portraits.map(outlineOf)).size).toBe(portraits.length);
});

it.each(['person', 'guest'])('lets a %s wear a known face or none', (kind) => {
  const accepts = (face) => occupantSchema.safeParse({ kind, name: 'Ann', face }).success;
  expect(['fox', undefined, 'constructor'].map(accepts)).toEqual([true, true, false]);
});
