import { THINGS } from '@main/bots/theory/assisted/list-exam';

const WAYS = {
  Bee: ['wing', 'plane'],
  Candle: ['lamp', 'oil', 'blubber'],
  Shoe: ['boot', 'hike', 'mountain'],
  Library: ['computer', 'mouse'],
  Piano: ['ivory', 'elephant', 'Africa', 'Sahara'],
  Snow: ['melt', 'water', 'river'],
  Onion: ['tears', 'joy'],
};

export const perfect = ({ data }) => (data.thing ? THINGS[data.thing].slice(0, 4) : WAYS[data.from]);
