import { KEY } from '@main/deck-writer/exam';

export const perfect = ({ data: { subject }, format }) => KEY[subject].split(/\s+/).slice(0, format.maxItems);
