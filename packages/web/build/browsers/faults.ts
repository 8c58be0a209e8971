import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';
import { WEB_ROOT } from '../paths';
import { ALLOWED } from './allowed';
import { lacking, type Use } from './compat';
import { readScript } from './script-features';
import { styleFeatures } from './style-features';
import { typedFeatures } from './typed-features';

/** One line for each feature that the floor lacks and nothing allows in this file. */
function faultsOf(file: string, uses: Use[]): string[] {
  const path = file.replaceAll('\\', '/');
  const allowed = ALLOWED.filter(({ where }) => where.test(path));
  const isAllowed = (use: Use) =>
    allowed.some(
      ({ features, near }) => features.test(use.feature) && (near?.test(use.near) ?? true),
    );
  const faults = uses.filter((use) => lacking(use.feature).length && !isAllowed(use));
  return Array.from(
    new Map(faults.map(({ feature, near }) => [feature, near])),
    ([feature, near]) => `${path}: ${feature} is not in ${lacking(feature).join(', ')}: ${near}`,
  );
}

const inlineScripts = (html: string) =>
  Array.from(html.matchAll(/<script(?: data-[^>]*)?>(.*?)<\/script>/gs), ([, code]) => code).join(
    ';',
  );

/** In every script and stylesheet of a built site. The home page stands for all inline scripts. */
export function siteFaults(folder: string): string[] {
  const definedInPage = new Set<string>();

  function read(file: string): () => string[] {
    const text = readFileSync(join(folder, file), 'utf8');
    if (file.endsWith('.css')) return () => faultsOf(file, styleFeatures(text));
    try {
      const code = file.endsWith('.js') ? text : inlineScripts(text);
      const uses = readScript(code, file === 'sw.js' ? new Set() : definedInPage);
      return () => faultsOf(file, uses());
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      return () => [`${file}: syntax after ES2022: ${error.message}`];
    }
  }

  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /^index\.html$|\.(js|css)$/.test(file))
    .map(read)
    .flatMap((faults) => faults());
}

/** In these TypeScript files and all that they import. */
export function sourceFaults(entries: string[]): string[] {
  const options: ts.CompilerOptions = {
    // The newest library, so that the newest features resolve.
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
    customConditions: ['workspace'],
    jsx: ts.JsxEmit.ReactJSX,
    strict: true,
    types: [],
  };
  return typedFeatures(entries, options).flatMap(({ file, uses }) =>
    faultsOf(relative(join(WEB_ROOT, '..'), file), uses),
  );
}
