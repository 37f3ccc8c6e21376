import { createLucideIcon } from 'lucide-vue-next';

/** Lucide has no remote control, so this one is drawn in its manner. */
export const RemoteIcon = createLucideIcon('remote', [
  ['rect', { x: '7', y: '7', width: '10', height: '15', rx: '2.5', key: 'body' }],
  ['circle', { cx: '12', cy: '12.5', r: '1.5', key: 'dial' }],
  ['path', { d: 'M11 18h2M8 3.5a6 6 0 0 1 8 0', key: 'marks' }],
]);
