import type { Article, Verdict } from '@shared/games/scorpion/advice';
import type { Headline, ScorpionView } from '@shared/games/scorpion/contract';
import { at } from '@shared/lists';
import { VERDICTS } from '@shared/text/scorpion-editor';
import { paperText } from '@shared/text/scorpion-table';
import type { Credits } from '../credits';

export interface Piece {
  headline: Headline;
  byline: string;
  story: string;
  /** The byline names a model. */
  isModels: boolean;
  /** What people wrote about the headline before it grew. */
  earlier: { id: string; byline: string; story: string }[];
}

/** All that the front page prints. */
export interface Edition {
  staff: string[];
  pieces: Piece[];
  verdict: Verdict | null;
}

/** The room's lead comes first, then the one that the verdict names, then the stories that players told, then the rest by their sense. */
export function runningOrder(
  { headlines }: ScorpionView,
  verdict: Verdict | null,
  roomsLead?: string,
): (Pick<Piece, 'headline' | 'story'> & Pick<Article, 'writer'>)[] {
  const lead = verdict?.articles[verdict.lead];
  const articleOf = ({ id }: Headline) => verdict?.articles.find((article) => article.id === id);
  const rank = (headline: Headline): number =>
    (headline.text === roomsLead ? 8 : 0) +
    (headline.id === lead?.id ? 4 : 0) +
    (headline.story?.text ? 2 : 0) +
    (articleOf(headline)?.sense ?? 0);

  return headlines
    .toSorted((a, b) => rank(b) - rank(a))
    .map((headline) => {
      const { story = '', writer } = articleOf(headline) ?? {};
      return headline.story?.text ? { headline, story: headline.story.text } : { headline, story, writer };
    });
}

function deferringTo(roomsLead: string | undefined, verdict: Verdict): Verdict {
  const own = verdict.articles[verdict.lead]?.text;
  if (roomsLead === undefined || own === undefined || own === roomsLead) return verdict;
  return { ...verdict, verdict: verdict.verdict.replace(VERDICTS.lead(own), () => VERDICTS.overruled(own)) };
}

export function editionOf(
  view: ScorpionView,
  verdict: Verdict | null,
  credits: Credits,
  roomsLead?: string,
): Edition {
  const pieces = runningOrder(view, verdict, roomsLead).map(({ headline, story, writer }, index) => ({
    headline,
    story,
    byline: headline.story?.text
      ? paperText.by(credits.tellerOf(headline).name)
      : writer
        ? paperText.byModel[writer.part](writer.model)
        : at(paperText.desks, index % paperText.desks.length),
    isModels: writer !== undefined,
    earlier: credits.byPeople(headline.earlier).map((earlier) => ({
      id: earlier.id,
      byline: paperText.earlier(credits.writerOf(earlier).name, earlier.headline),
      story: earlier.text,
    })),
  }));
  return { staff: credits.staffOf(view), pieces, verdict: verdict && deferringTo(roomsLead, verdict) };
}

export function editionAsText({ staff, pieces, verdict }: Edition): string {
  const paragraphs = [
    [paperText.name.toUpperCase(), paperText.staff(staff)],
    ...pieces.map((piece) => [
      piece.headline.text,
      ...[piece, ...piece.earlier].flatMap(({ byline, story }) => (story ? `${byline}: ${story}` : [])),
    ]),
    ...(verdict
      ? [[`${paperText.verdict}: ${verdict.verdict}`, paperText.scoreLine(verdict.score, verdict.grade)]]
      : []),
  ];
  return paragraphs.map((lines) => lines.join('\n')).join('\n\n');
}
