import type { Verdict } from '@shared/games/scorpion/advice';
import type { Headline, ScorpionView } from '@shared/games/scorpion/contract';
import { paperText } from '@shared/text/scorpion-table';

export interface Piece {
  headline: Headline;
  byline: string;
  story: string;
}

/** Stories that players told come first, then the editor's lead, then the rest by their sense. */
export function piecesOf(view: ScorpionView, verdict: Verdict | null, names: readonly string[]): Piece[] {
  const lead = verdict?.articles[verdict.lead];
  const ranked = view.headlines.map((headline) => {
    const article = verdict?.articles.find(({ id }) => id === headline.id);
    const told = headline.story?.text;
    const teller = told ? names[headline.author] : undefined;
    return {
      piece: {
        headline,
        byline: teller ? paperText.by(teller) : paperText.wire,
        story: told ?? article?.story ?? '',
      },
      rank: (told ? 4 : 0) + (headline.id === lead?.id ? 2 : 0) + (article?.sense ?? 0),
    };
  });
  return ranked.sort((a, b) => b.rank - a.rank).map(({ piece }) => piece);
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
