import { createHash, randomBytes } from 'node:crypto';

export const newToken = (): string => randomBytes(18).toString('base64url');

/** Tokens are kept and compared as hashes, so neither a file nor the time a comparison takes gives one away. */
export const hashOf = (token: string): string => createHash('sha256').update(token).digest('base64url');
