export const exposeText = {
  masthead: 'The Daily Exposé',
  headline: (culprit: string) => `Exposed: ${culprit}`,
  byline: (writer: string, model: string) => `The theory is by ${writer}. The model ${model} wrote it up.`,
  title: 'Exposés',
  open: (count: number) => (count === 1 ? 'Read the exposé' : `Read ${count} exposés`),
  fresh: 'New',
  onAir: 'This just in',
};
