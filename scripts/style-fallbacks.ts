import type { AtRule, Plugin } from 'postcss';

const MIX = 'color-mix(';

/** The arguments of the call that `text` is just inside of, and what follows its closing bracket. */
function readCall(text: string): { parts: string[]; rest: string } {
  const parts: string[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: mark, index } of text.matchAll(/[(),]/g)) {
    if (mark === '(') depth++;
    else if (depth > 0) depth -= Number(mark === ')');
    else {
      parts.push(text.slice(start, index).trim());
      start = index + 1;
      if (mark === ')') break;
    }
  }
  return { parts, rest: text.slice(start) };
}

/** Puts the colour with the larger share in place of each mix. */
export function withoutMixes(value: string): string {
  const start = value.lastIndexOf(MIX);
  if (start < 0) return value;
  const { parts, rest } = readCall(value.slice(start + MIX.length));
  const [first, second] = parts.slice(1).map((part) => /^(.*?)(?:\s+([\d.]+)%)?$/s.exec(part) ?? []);
  const share = Number(first?.[2] ?? 100 - Number(second?.[2] ?? 50));
  return withoutMixes(`${value.slice(0, start)}${(share >= 50 ? first : second)?.[1]}${rest}`);
}

const FALLBACKS = [
  // From iOS 16.2. No bundler can work out a mix of variables.
  { needs: '(color: color-mix(in srgb, red, red))', older: withoutMixes },
  {
    // From iOS 17.6. Safari took `safe` for valid before it obeyed it, so this asks for something else as recent.
    needs: '(color: light-dark(red, red))',
    // Centred down the page, the top of a tall stage could not be scrolled to.
    older: (value: string, property: string): string =>
      value.replace('safe center', property === 'place-content' ? 'start center' : 'start'),
  },
];

/** Gives a newer value only to the browsers that know it, and a plainer one to the rest. */
export const styleFallbacks: Plugin = {
  postcssPlugin: 'style-fallbacks',
  OnceExit(root, { atRule }) {
    root.walkRules((rule) => {
      const within = rule.parent?.type === 'atrule' ? (rule.parent as AtRule).name : '';
      if (within === 'supports') return;
      // The whole rule is repeated, so that its declarations keep their order.
      const original = rule.clone();
      const used = FALLBACKS.filter(({ older }) => {
        const before = String(rule);
        rule.walkDecls((one) => void (one.value = older(one.value, one.prop)));
        return String(rule) !== before;
      });
      const params = used.map(({ needs }) => needs).join(' and ');
      if (params && !within.includes('keyframes'))
        rule.after(atRule({ name: 'supports', params }).append(original));
    });
  },
};
