import type { CSSOptions } from 'vite';

const MIX = 'color-mix(';
const SUPPORTED = '(color: color-mix(in srgb, red, red))';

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

/** Safari has `color-mix` only from iOS 16.2, and no bundler can work out a mix of variables. Before that, it gets a plain colour. */
export const colorMixFallback: CSSOptions['postcss'] = {
  plugins: [
    {
      postcssPlugin: 'color-mix-fallback',
      OnceExit(root, { AtRule }) {
        const rules = root.nodes.slice(0, 0);
        root.walkRules((rule) => void rules.push(rule));
        for (const rule of rules) {
          if (rule.type !== 'rule') continue;
          // The whole rule is repeated, so that its declarations keep their order.
          const original = rule.clone();
          rule.walkDecls((declaration) => void (declaration.value = withoutMixes(declaration.value)));
          const inKeyframes = rule.parent?.type === 'atrule' && /keyframes/.test(rule.parent.name);
          if (!inKeyframes && String(original).includes(MIX))
            rule.after(new AtRule({ name: 'supports', params: SUPPORTED, nodes: [original] }));
        }
      },
    },
  ],
};
