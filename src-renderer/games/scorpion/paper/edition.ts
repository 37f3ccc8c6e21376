import type { Verdict } from '@shared/games/scorpion/advice';
import type { Headline, ScorpionView } from '@shared/games/scorpion/contract';
import { at } from '@shared/lists';
import { paperText } from '@shared/text/scorpion-table';

export interface Piece {
  headline: Headline;
  byline: string;
  story: string;
}

/** Stories that players told come first, then the editor's lead, then the rest by their sense. */
export function piecesOf(view: ScorpionView, verdict: Verdict | null, names: readonly string[]): Piece[] {
  const lead = verdict?.articles[verdict.lead];
  const articleOf = ({ id }: Headline) => verdict?.articles.find((article) => article.id === id);
  const rank = (headline: Headline): number =>
    (headline.story?.text ? 4 : 0) + (headline.id === lead?.id ? 2 : 0) + (articleOf(headline)?.sense ?? 0);

  return [...view.headlines]
    .sort((a, b) => rank(b) - rank(a))
    .map((headline, index) => {
      const told = headline.story?.text;
      const teller = told ? names[headline.author] : undefined;
      return {
        headline,
        byline: teller ? paperText.by(teller) : at(paperText.desks, index % paperText.desks.length),
        story: told ?? articleOf(headline)?.story ?? '',
      };
    });
}

export function editionAsText(view: ScorpionView, verdict: Verdict | null, names: readonly string[]): string {
  const paragraphs = [
    [paperText.name.toUpperCase(), paperText.staff(names)],
    ...piecesOf(view, verdict, names).map(({ headline, byline, story }) =>
      story ? [headline.text, `${byline}: ${story}`] : [headline.text],
    ),
    ...(verdict
      ? [[`${paperText.verdict}: ${verdict.verdict}`, paperText.scoreLine(verdict.score, verdict.grade)]]
      : []),
  ];
  return paragraphs.map((lines) => lines.join('\n')).join('\n\n');
}
