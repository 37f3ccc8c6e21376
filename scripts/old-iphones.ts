// Guests' phones run the window's bundle, back to iOS 16.0. This fails a build that they could not run.
import postcss from 'postcss';
import type { Plugin } from 'vite';

export const OLDEST_PHONE = 'ios16';

/** Features whose absence breaks a page, each with the iOS that brought it. */
const TOO_NEW: Record<'js' | 'css', [RegExp, string][]> = {
  js: [
    [/\(\?<[=!]|\bstatic ?\{/, '16.4'],
    [
      /\bArray\.fromAsync\(|\.(?:is|to)WellFormed\(|\bnew (?:OffscreenCanvas|(?:De)?[Cc]ompressionStream)\(/,
      '16.4',
    ],
    [/\bURL\.canParse\(|\.(?:showPopover|isSubsetOf|isSupersetOf|symmetricDifference)\(/, '17'],
    [
      /\b(?:Object|Map)\.groupBy\(|\bPromise\.withResolvers\(|\bAbortSignal\.any\(|\.checkVisibility\(/,
      '17.4',
    ],
    [
      /\bPromise\.try\(|\bIterator\.from\(|\bRegExp\.escape\(|\.(?:keys|values|entries)\(\)\.(?:map|filter|find|some|toArray)\(/,
      '18',
    ],
  ],
  css: [
    [/color-mix\(/, '16.2'],
    [/\dr?lh\b|\(from |[{;}]&|@media[^{]*[<>]/, '16.4'],
    [/\blinear\(/, '17.2'],
    [/light-dark\(/, '17.5'],
    [/\bsafe (?:center|end|start)/, '17.6'],
  ],
};

/** What an old phone would trip over in one file of the build. */
export function tooNewIn(fileName: string, source: string): string[] {
  const kind = (['js', 'css'] as const).find((ending) => fileName.endsWith(`.${ending}`));
  const unguarded = kind === 'css' ? postcss.parse(source) : null;
  unguarded?.walkAtRules('supports', (guard) => void guard.remove());
  const text = unguarded?.toString() ?? source;
  return (kind ? TOO_NEW[kind] : []).flatMap(([pattern, since]) => {
    // A library may ask whether a function is there before it calls it.
    const uses = [...text.matchAll(new RegExp(pattern, 'g'))];
    const at = uses.find(([use]) => !text.includes(`typeof ${use.slice(0, -1)}`))?.index ?? -1;
    return at < 0 ? [] : `${fileName} needs iOS ${since}: ${text.slice(Math.max(0, at - 30), at + 40)}`;
  });
}

export const oldIphoneCheck: Plugin = {
  name: 'old-iphone-check',
  enforce: 'post',
  generateBundle(_options, bundle) {
    const faults = Object.values(bundle).flatMap((file) =>
      tooNewIn(file.fileName, file.type === 'chunk' ? file.code : String(file.source)),
    );
    if (faults.length > 0) this.error(faults.join('\n'));
  },
};
