/** Each takes a model's own clause, with its full stop. */
type Frame = (secret: string) => string;

export const QUIP_REMARKS: Frame[] = [
  (secret) => `I always knew that ${secret}`,
  (secret) => `They don’t want you to know that ${secret}`,
  (secret) => `I have been saying for years that ${secret}`,
  (secret) => `So it is true that ${secret}`,
  (secret) => `My sources confirm that ${secret}`,
  (secret) => `It is an open secret that ${secret}`,
];

export const QUIP_REASONS: Frame[] = [
  (secret) => `It convinced me that ${secret}`,
  (secret) => `Nobody else dared to say that ${secret}`,
  (secret) => `At last, proof that ${secret}`,
  (secret) => `I now accept that ${secret}`,
  (secret) => `Somebody had to point out that ${secret}`,
  (secret) => `I shall be telling everyone that ${secret}`,
];
