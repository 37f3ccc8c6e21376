/** A plural ending, and what the singular has in its place. */
const PLURALS: [RegExp, string][] = [
  [/(?<=.[^s])s$/, ''],
  [/(?<=[sxzo]|[cs]h)es$/, ''],
  [/zzes$/, 'z'],
  [/(?<=.)ies$/, 'y'],
  [/(?<=l|ar|[eo]a|oo|ie)ves$/, 'f'],
  [/(?<=kni|li|wi)ves$/, 'fe'],
  [/(?<=^|...|wo)men$/, 'man'],
  [/children$/, 'child'],
  [/mice$/, 'mouse'],
  [/geese$/, 'goose'],
  [/feet$/, 'foot'],
  [/teeth$/, 'tooth'],
  [/people$/, 'person'],
  [/(?<=^|wood|head)lice$/, 'louse'],
  [/^dice$/, 'die'],
  [/^pence$/, 'penny'],
  [/(?<=^ox)en$/, ''],
  [/(?<=cact|fung|octop|platyp|hippopotam|nucle|radi|stimul|syllab|alumn|croc|mag)i$/, 'us'],
  [/(?<=bacteri|medi|stadi|aquari|millenni|curricul|dat|for|strat|spectr)a$/, 'um'],
  [/(?<=phenomen|criteri|automat)a$/, 'on'],
  [/(?<=cris|oas|thes|analys|diagnos|nemes|^ax)es$/, 'is'],
  [/(?<=matr|append|hel)ices$/, 'ix'],
  [/(?<=ind|vort|vert)ices$/, 'ex'],
  [/(?<=larv|antenn|formul|vertebr|nebul|alg|amoeb|nov)ae$/, 'a'],
  [/(?<=eau)x$/, ''],
];

/** The first noun of "cups of tea", "mothers-in-law" or "passers-by". */
const HEAD = /^(|.*?[^\p{L}])(\p{L}+)([ -](?:of|in|on|at|to|by|up|for|with|from|general|major)(?:[ -].*)?)$/u;

export const singularsOf = (word: string): string[] =>
  PLURALS.filter(([ending]) => ending.test(word)).map(([ending, singular]) => word.replace(ending, singular));

/** A lower-case phrase with its first noun made singular, in each way that it can be. */
export function withSingularHead(phrase: string): string[] {
  const [, before, head, after] = HEAD.exec(phrase) ?? [];
  return head === undefined ? [] : singularsOf(head).map((singular) => `${before}${singular}${after}`);
}
