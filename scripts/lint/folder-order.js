import { dirname, join, relative, resolve, sep } from 'node:path';

const ROOT = resolve(import.meta.dirname, '../../src-main');

/** The folder of src-main that holds a path, or the name of a file at its top; '..' for anything outside. */
const folderOf = (path) => relative(ROOT, path).split(sep)[0].replace(/\.ts$/, '');

function targetOf(specifier, importer) {
  if (specifier.startsWith('@main/')) return folderOf(join(ROOT, specifier.slice('@main/'.length)));
  return specifier.startsWith('.') ? folderOf(resolve(dirname(importer), specifier)) : '..';
}

/** An ESLint rule whose options are the folders of src-main, lowest first. Types and lazy imports count too. */
export const folderOrder = {
  meta: {
    type: 'problem',
    schema: false,
    messages: {
      upward:
        '{{from}}/ may not import {{to}}/, which stands above it in eslint.config.js: that makes a circle.',
      unplaced: 'Give {{from}}/ its place among the folders in eslint.config.js.',
    },
  },
  create(context) {
    const placeOf = (folder) => context.options.indexOf(folder);
    const from = folderOf(context.filename);
    if (placeOf(from) < 0)
      return { Program: (node) => context.report({ node, messageId: 'unplaced', data: { from } }) };

    function check({ source }) {
      if (typeof source?.value !== 'string') return;
      const to = targetOf(source.value, context.filename);
      if (placeOf(to) > placeOf(from))
        context.report({ node: source, messageId: 'upward', data: { from, to } });
    }
    return {
      'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration, TSImportType':
        check,
    };
  },
};
