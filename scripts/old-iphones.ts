// Guests' phones run the window's bundle, back to iOS 16.0. The bundler lowers some CSS, and this covers the rest.
import postcss, { type Plugin as StylePlugin } from 'postcss';
import type { Plugin } from 'vite';

export const OLDEST_PHONE = 'ios16';

const MIX = /color-mix\(in srgb, ((?:var\([^)]*\)|[^,()])+?) (\d+)%, (var\([^)]*\)|[^,()]+)\)/g;

const FALLBACKS = [
  {
    needs: '(color: color-mix(in srgb, red, red))',
    older: (_property: string, value: string): string =>
      value.replace(MIX, (_mix, first: string, share: string, second: string) =>
        Number(share) >= 50 ? first : second,
      ),
  },
  {
    // Safari took `safe` for valid before it obeyed it, so this asks for something else that came as late.
    needs: '(color: light-dark(red, red))',
    // Centred down the page, the top of a tall stage could not be scrolled to.
    older: (property: string, value: string): string =>
      value.replace('safe center', property === 'place-content' ? 'start center' : 'start'),
  },
];

/** Gives a newer value only to the browsers that know it, and a plainer one to the rest. */
export const styleFallbacks: StylePlugin = {
  postcssPlugin: 'old-iphones',
  Once(root) {
    root.walkRules((rule) => {
      if (rule.parent?.type === 'atrule' && /supports|keyframes/.test((rule.parent as postcss.AtRule).name))
        return;
      for (const { needs, older } of FALLBACKS) {
        const newer = rule.clone({ nodes: [] });
        rule.walkDecls((declaration) => {
          const plainer = older(declaration.prop, declaration.value);
          if (plainer === declaration.value) return;
          newer.append(declaration.clone());
          declaration.value = plainer;
        });
        if (newer.nodes.length > 0)
          rule.after(postcss.atRule({ name: 'supports', params: needs }).append(newer));
      }
    });
  },
};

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
    [/\dr?lh\b|\(from /, '16.4'],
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
