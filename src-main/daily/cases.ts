import { z } from 'zod';
import type { CaseView } from '@shared/contract/daily';
import type { Day } from '@shared/days';
import { CASE_LINKS, isCracked, MAX_CASE_STEPS } from '@shared/games/theory/case';
import { accept, refuse, type Result } from '@shared/result';
import { caseText } from '@shared/text/daily-case';
import type { Thinker } from '../bots/thinker';
import type { Profiles } from '../profiles/profiles';
import { oneAtATime } from '../service/one-at-a-time';
import type { Handlers } from '../service/service';
import { daysPart } from './days-part';

const text = z.string().max(200);
const steps = z
  .array(z.object({ text, link: z.enum(CASE_LINKS), role: z.enum(['accomplice', 'culprit']).optional() }))
  .max(MAX_CASE_STEPS);

/** The cards and par's route are kept too, so that a release with other words changes no case that was begun. */
const recordSchema = z.object({
  cards: z.object({ title: text, keyword: text, accomplices: z.array(text).length(2), culprit: text }),
  route: steps,
  trail: steps,
  nudges: z.int().min(0),
  nudge: z.object({ word: text, toward: text }).nullable(),
});
type CaseRecord = z.output<typeof recordSchema>;

const viewOf = ({ route, ...record }: CaseRecord): CaseView => ({
  ...record,
  par: route.length,
  route: isCracked(record.trail) ? route : null,
});

/** Crazy Theory's challenge. Whatever needs the word data is done by the thinker. */
export function dailyCases(profiles: Profiles, thinker: Thinker) {
  const days = daysPart(profiles, {
    name: 'daily-cases',
    schema: recordSchema,
    standingOf: ({ trail, route, nudges }) =>
      isCracked(trail)
        ? { done: true, result: { score: trail.length, par: route.length, help: nudges } }
        : { done: false },
  });
  const inTurn = oneAtATime();

  const open = async (profile: string, day: Day): Promise<CaseRecord> =>
    days.get(profile, day) ?? { ...(await thinker.run('dealCase', day)), trail: [], nudges: 0, nudge: null };

  function change(
    { day, steps: seen }: { day: Day; steps: number },
    changesTo: (record: CaseRecord) => Promise<Result<Partial<CaseRecord>>>,
  ): Promise<Result<CaseView>> {
    const profile = profiles.currentId;
    return inTurn(async () => {
      const record = await open(profile, day);
      if (record.trail.length !== seen) return refuse('stale', caseText.changed);
      if (isCracked(record.trail)) return refuse('game-over', caseText.closed);
      const changes = await changesTo(record);
      if (!changes.ok) return changes;
      const changed = { ...record, nudge: null, ...changes.value };
      const saved = days.set(profile, day, changed);
      return saved.ok ? accept(viewOf(changed)) : saved;
    });
  }

  const handlers: Handlers = {
    'daily.case': async ({ day }) => accept(viewOf(await open(profiles.currentId, day))),
    'daily.step': (request) =>
      change(request, async ({ cards, trail }) => {
        if (trail.length === MAX_CASE_STEPS) return refuse('too-long', caseText.tooLong(MAX_CASE_STEPS));
        const step = await thinker.run('checkCaseStep', { cards, trail, text: request.text });
        return step.ok ? accept({ trail: [...trail, step.value] }) : step;
      }),
    'daily.takeBack': (request) =>
      change(request, async ({ trail }) => accept({ trail: trail.slice(0, -1) })),
    'daily.nudge': (request) =>
      change(request, async ({ cards, trail, nudges, nudge: given }) => {
        if (given) return accept({ nudge: given });
        const nudge = await thinker.run('nudgeCase', { cards, trail });
        return nudge ? accept({ nudge, nudges: nudges + 1 }) : refuse('dead-end', caseText.deadEnd);
      }),
  };
  return { handlers, standings: days.standings };
}
