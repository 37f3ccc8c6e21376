import { dealCase } from '@main/bots/theory/case/deal';
import type { App } from './app';

export const routeOf = (day: string) => dealCase(day).route.map(({ text }) => text);

export async function crackCase(app: App, day: string) {
  for (const [steps, text] of routeOf(day).entries()) await app.request('daily.step', { day, steps, text });
}
