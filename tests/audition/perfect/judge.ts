import { GOOD_LINES } from '@main/bots/scorpion/assisted/judge-exam';

export const perfect = ({ data }) => (GOOD_LINES.includes(data.headline) ? 5 : 1);
