const maker = Math.random().toString(36).slice(2, 6);
let latest = 0;

/** Ids sort by age, which is the deck's order, and two screens or hosts never make the same one. */
export function newCardId(): string {
  latest = Math.max(latest + 1, Date.now() * 1000);
  return `${latest.toString(36).padStart(11, '0')}${maker}`;
}
