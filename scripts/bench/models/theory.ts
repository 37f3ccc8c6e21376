import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inlineThinker } from '@main/bots/thinker';
import { checkList } from '@main/games/theory/check-list';
import { writeChain } from '@main/model/play/chain';
import { vote } from '@main/model/play/vote';
import { actionSchema, type Task, type View } from '@shared/games/theory/contract';
import { at, range, sum } from '@shared/lists';
import { createRandom, type Random } from '@shared/random';
import { CONTESTANTS, listView, WORTHY } from '../../../tests/bots/theory/contest';
import { dealTask } from '../../theory/deal';
import { readWordNet } from '../../lexicon/wordnet';
import { median, percent, shareWithInterval } from '../statistics';
import { sharesOf, timeOf, type Consult } from './asking';

type Link = [string, string];

export interface Tasks {
  draw(random: Random): Task;
  /** The share of links that people gave, among those whose words they were asked about. */
  attested?(links: Link[]): string;
}

/** Only totals leave this function: the norms are for measuring, and nothing may be learned from their rows. */
export function tasksFrom(norms: string | undefined): Tasks {
  if (!norms) return { draw: dealTask };
  const rows = readFileSync(join(norms, 'eat.tsv'), 'utf8')
    .toLowerCase()
    .split('\n')
    .map((line) => line.split('\t'));
  const cues = new Set(rows.map(([cue = '']) => cue));
  const given = new Set(rows.map((row) => row.slice(0, 2).sort().join()));
  const { senses } = readWordNet();
  const nouns = [...cues].filter((cue) => cue.length > 2 && senses.get(cue)?.[0]?.synset.id.startsWith('n'));
  return {
    draw(random) {
      const four = random.shuffled(nouns).slice(0, 4);
      return { keywords: four.slice(0, 1), accomplices: four.slice(1, 3), culprits: four.slice(3) };
    },
    attested(links) {
      const counted = links
        .map((link) => link.map((word) => word.toLowerCase()).sort())
        .filter((link) => link.every((word) => cues.has(word)));
      const human = counted.filter((link) => given.has(link.join()));
      return counted.length > 0
        ? `${shareWithInterval(human.length, counted.length)} of ${counted.length}`
        : '-';
    },
  };
}

const linksOf = (words: string[]): Link[] => words.slice(1).map((word, index) => [at(words, index), word]);

export async function measureChains(consult: Consult, tasks: Tasks, count: number, seed: number) {
  const random = createRandom(seed);
  const raw: Link[] = [];
  const turns = [];
  for (const turn of range(count)) {
    const task = tasks.draw(random);
    const order = { bot: 'plain', turn, task, seed: seed + turn };
    const written = await consult((ask) =>
      writeChain(
        async (question) => {
          const answer = await ask(question);
          const { from, to } = question.data as { from: string; to: string };
          if (Array.isArray(answer?.value)) raw.push(...linksOf([...new Set([from, ...answer.value, to])]));
          return answer;
        },
        inlineThinker,
        order,
      ),
    );
    turns.push({ ...written, legal: checkList(written.value.words.join('\n'), task).valid });
  }
  const chains = turns.map(({ value }) => value);
  const free = sum(chains.map(({ words }) => words.length - 4));
  return {
    'chains legal': `${turns.filter(({ legal }) => legal).length} of ${count}`,
    'chains: model / repaired / built-in': sharesOf(chains.map(({ source }) => source)),
    'entries by the model': percent(sum(chains.map(({ own }) => own.length)) / free),
    'links in a chain': median(chains.map(({ words }) => words.length - 1)),
    'links attested, as played':
      tasks.attested?.(chains.flatMap(({ words }) => linksOf(words))) ?? 'pass --norms',
    'links attested, before repair': tasks.attested?.(raw) ?? 'pass --norms',
    'time for a chain (slowest)': timeOf(turns),
  };
}

/** Each vote is among two sound lists and one of any quality. */
export async function measureVotes(consult: Consult, count: number, seed: number) {
  const random = createRandom(seed);
  const turns = [];
  for (const turn of range(count)) {
    const three = [
      ...random.shuffled(Object.values(WORTHY)).slice(0, 2),
      random.pick(Object.values(CONTESTANTS)),
    ];
    const lists = three.map((words, index) => listView(index + 1, words));
    const view = { seat: 0, round: { lists } } as View;
    turns.push(await consult((ask) => vote(ask, inlineThinker, { bot: 'plain', view, seed: seed + turn })));
  }
  const legal = turns.filter(({ value }) => {
    const action = actionSchema.safeParse(value.action).data;
    return action?.type === 'vote' && [1, 2, 3].includes(action.for);
  });
  return {
    'votes legal': `${legal.length} of ${count}`,
    'votes: model / repaired / built-in': sharesOf(turns.map(({ value }) => value.source)),
    'time for a vote (slowest)': timeOf(turns),
  };
}
