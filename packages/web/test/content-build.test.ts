import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readAcademy } from '../build/content/academy';
import { aliasesOf } from '../build/content/aliases';
import { chosenLessons } from '../build/content/chosen-lessons';
import { ContentError } from '../build/content/folder';
import { release } from '../build/content/released-ids';
import { searchIndex } from '../build/content/search-index';
import { rank } from '../src/ui/ranking';
import { folderHolding } from './support/folders';

const COURSE = 'courses/curso/course.yaml';
const LESSON = 'courses/curso/uno.md';
const TERM = 'glossary/dato.md';
const RELATED = 'related.yaml';
const RELEASED = 'released-ids.txt';

const question = (id, right) => `### ${id}

¿Cuál es?

- [x] ${right}
  > Sí.
- [ ] Otra.
  > No.
- [ ] Ninguna.
  > Tampoco.
`;

const CLEAN = {
  [COURSE]: `kind: course
order: 1
title: Un curso
description: Pequeño y de prueba.
difficulty: Básico
category: Web
modules:
  - title: Un módulo
    lessons:
      - id: uno
        title: Lección escrita
      - id: dos
        title: Lección prevista
`,
  [LESSON]: `---
summary: Una lección pequeña.
sources:
  - title: Una fuente
    url: https://fuente.example/
---

Un [dato](glosario:dato) con eñe
y [la siguiente](/courses/curso/dos).

| a | b |
|---|---|
| 1 | 2 |

\`\`\`php vulnerable
<?php
echo $año;
\`\`\`

\`\`\`simulator
look: Mira el final.
scenario: bruteforce
input:
  target: tienda.example
  speed: 10
defenses:
  - ip-ban
  - mfa
\`\`\`

## Preguntas

${question('primera', 'Esta.')}
${question('segunda', 'Aquella.')}`,
  [TERM]: '---\nterm: Dato\n---\n\nLo que no es\nuna instrucción.\n',
  [RELATED]: 'simulators:\n  pentest: curso/uno\nattackTypes:\n  XSS: curso/dos\n',
  [RELEASED]: 'curso/uno primera segunda\n',
};

/** The clean folder with some files replaced, or left out where `undefined`. */
const folderWith = (changes = {}) => folderHolding({ ...CLEAN, ...changes });

const read = ({ labs = [], ...changes } = {}) => readAcademy(folderWith(changes), labs);
const edit = (name, from, to) => ({ [name]: CLEAN[name].replace(from, to) });
const lineWith = (text, part) => text.slice(0, text.indexOf(part)).split('\n').length;

function mistakesOf(changes) {
  try {
    read(changes);
    return [];
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    return error.message.split('\n');
  }
}

function expectOnly(changes, name, line, cause) {
  const [mistake, ...others] = mistakesOf(changes);
  expect(mistake?.split(': ')[0]).toBe(`${name}:${line}`);
  expect(mistake).toContain(cause);
  expect(others).toEqual([]);
}

describe('a mistake is named with its file and line', () => {
  test.each([
    [
      'a picture with no alt text',
      LESSON,
      '## Preguntas',
      '![](a.svg)\n\n## Preguntas',
      'alt text',
    ],
    [
      'an outside picture',
      LESSON,
      '## Preguntas',
      '![a](https://a.example/a.png)\n\n## Preguntas',
      'in this folder',
    ],
    ['a picture inside a line', LESSON, 'eñe', '![a](a.svg)', 'stands by itself'],
    ['a task in a question', LESSON, '¿Cuál es?', '```task\nid: a\n```', 'stands by itself'],
    ['a broken link', LESSON, '/courses/curso/dos', '/courses/curso/tres', 'no such page'],
    ['a relative link', LESSON, '/courses/curso/dos', 'dos.md', 'must start with'],
    ['an unknown term', LESSON, 'glosario:dato', 'glosario:nada', 'no glossary/nada.md'],
    ['a term in a question', LESSON, 'Aquella.', '[Un dato](glosario:dato).', 'a question cannot'],
    ['an unknown scenario', LESSON, 'bruteforce', 'inventado', 'inventado'],
    ['an unknown field', LESSON, 'speed', 'velocidad', 'velocidad'],
    ['a bad value', LESSON, 'speed: 10', 'speed: mucha', 'speed'],
    ['an unknown defence', LESSON, 'mfa', 'muralla', 'muralla'],
    ['an unknown language', LESSON, '```php', '```cobol', 'unknown language'],
    ['a colour code', LESSON, 'eñe', '\u001b[31meñe', 'control character'],
    ['HTML', LESSON, 'eñe', '<br>', 'HTML is not allowed'],
    ['a row with a cell too many', LESSON, '| 1 | 2 |', '| `a | b` | 2 |', '3 cells'],
    ['a repeated question id', LESSON, '### segunda', '### segunda, primera', 'used twice'],
    ['bad YAML in an outline', COURSE, 'Un curso', 'Curso: uno', 'needs quotes'],
    ['bad YAML in front matter', LESSON, 'Una fuente', 'OWASP: guía', 'needs quotes'],
    ['bad YAML in a fence', LESSON, 'Mira el final.', 'Mira: el final.', 'needs quotes'],
    ['YAML that starts with an asterisk', COURSE, 'Un módulo', '*Nuevo*', 'needs quotes'],
    ['an unknown key', COURSE, 'modules:', 'modulos:', '"modulos" is not a known key'],
    ['an unknown related lesson', RELATED, 'curso/dos', 'curso/tres', 'no lesson "curso/tres"'],
    ['an unknown borrowed lesson', COURSE, '- id: dos', '- otro/tres\n      - id: dos', 'otro/'],
    ['a lesson listed twice', COURSE, '- id: dos', '- curso/uno\n      - id: dos', 'twice'],
  ])('%s', (_, name, from, to, cause) => {
    expectOnly(edit(name, from, to), name, lineWith(CLEAN[name], from), cause);
  });

  test.each([
    ['no answer', '[x] Aquella', '[ ] Aquella'],
    ['2 answers', /\[ \](?= Ninguna\.\n.*\n$)/, '[x]'],
  ])('a question with %s', (cause, from, to) => {
    expectOnly(edit(LESSON, from, to), LESSON, lineWith(CLEAN[LESSON], '### segunda'), cause);
  });

  const bomb = [...'bcdefgh'].map((id, at) => `&${id} [${`*${'abcdefg'[at]},`.repeat(9)}]`);
  test.each([
    ['an alias bomb', COURSE, 'Web', `[&a [x], ${bomb}]`, 'aliases'],
    ['an alias bomb in a fence', LESSON, 'tienda.example', `[&a [x], ${bomb}]`, 'aliases'],
    ['an alias of itself', LESSON, 'tienda.example', '&a [*a]', 'aliases'],
    ['thousands of aliases', RELATED, 'curso/dos', `[&a x, ${'*a,'.repeat(5_000)}]`, 'aliases'],
    ['nested YAML lists', COURSE, '- id: dos', `${'- '.repeat(40_000)}x`, 'nested'],
    ['nested front matter', LESSON, 'Una fuente', '['.repeat(90_000), 'nested'],
    ['nested quotes', LESSON, 'y [la', `${'>'.repeat(90_000)} [la`, 'nested'],
    ['nested lists', LESSON, 'y [la', `${'- 1. '.repeat(18_000)}[la`, 'nested'],
    ['nested emphasis', LESSON, 'eñe', `${'*a '.repeat(40)}${'a* '.repeat(40)}`, 'nested'],
    ['endless emphasis', LESSON, 'eñe', `${'*'.repeat(45_000)}a${'*'.repeat(45_000)}`, 'marks'],
    ['endless links', LESSON, 'eñe', `${'!['.repeat(15_000)}${'](/)'.repeat(15_000)}`, 'marks'],
    [
      'nested code',
      LESSON,
      '```php vulnerable',
      `~~~javascript\n${'`${'.repeat(30_000)}\n~~~\n\`\`\`php`,
      'nested',
    ],
  ])('%s', (_, name, from, to, cause) => {
    expectOnly(
      edit(name, from, () => to),
      name,
      lineWith(CLEAN[name], from),
      cause,
    );
  });

  test.each([
    ['optional: [curso/tres]', 'no module lists'],
    ['optional: [curso/uno, curso/dos]', 'every lesson is optional'],
    ['emblem: no-existe', 'no icon'],
  ])('a course with %s', (line, cause) => {
    const changed = edit(COURSE, 'modules:', `${line}\nmodules:`);
    expectOnly(changed, COURSE, lineWith(CLEAN[COURSE], 'modules:'), cause);
  });

  test('an alias in moderation is no mistake', () => {
    const text = CLEAN[COURSE].replace('Un curso', '&t Un curso').replace('Un módulo', '*t');
    expect(read({ [COURSE]: text }).courses[0].modules[0].title).toBe('Un curso');
  });

  test.each(Object.keys(CLEAN))('an oversized %s', (name) => {
    expectOnly({ [name]: CLEAN[name].padEnd(100 * 1024 + 1, '\n') }, name, 1, 'too large');
  });

  test.each([COURSE, RELATED, RELEASED])('a missing %s', (name) => {
    expectOnly({ [name]: undefined }, name, 1, 'the file is missing');
  });

  test('a missing glossary', () => {
    expectOnly({ [TERM]: undefined }, LESSON, 8, 'no glossary/dato.md');
  });

  test('a lesson that no outline lists', () => {
    const name = 'courses/curso/tres.md';
    expectOnly({ [name]: CLEAN[LESSON] }, name, 1, 'not listed');
  });

  test('several mistakes at once', () => {
    const text = CLEAN[LESSON].replace('glosario:dato', 'glosario:nada').replace('mfa', 'muralla');
    expect(mistakesOf({ [LESSON]: text })).toHaveLength(2);
  });
});

describe('released ids', () => {
  const earlier = { [RELEASED]: `${CLEAN[RELEASED]}viejo/cero primera\n` };
  const aliased = (text, id) =>
    text.replace(`- id: ${id}`, `- aliases: [viejo/cero]\n        id: ${id}`);

  test('a lesson cannot vanish', () => {
    expectOnly(earlier, RELEASED, 2, 'the released lesson "viejo/cero" is gone');
    expectOnly({ [LESSON]: undefined }, RELEASED, 1, 'the released lesson "curso/uno" is gone');
  });

  test('a question cannot vanish', () => {
    expectOnly(edit(LESSON, '### segunda', '### nueva'), RELEASED, 1, 'question "segunda"');
  });

  test('a lesson lives on as an alias', () => {
    const { aliases } = read({ ...earlier, [COURSE]: aliased(CLEAN[COURSE], 'uno') });
    expect(aliases).toEqual({ 'viejo/cero': 'curso/uno' });
  });

  test('a question lives on as an alias', () => {
    const { lessons } = read(edit(LESSON, '### segunda', '### nueva, segunda'));
    expect(lessons['curso/uno'].questions[1]).toMatchObject({ id: 'nueva', aliases: ['segunda'] });
  });

  test('two lessons cannot claim one alias', () => {
    const text = aliased(aliased(CLEAN[COURSE], 'uno'), 'dos');
    expectOnly({ [COURSE]: text }, COURSE, lineWith(text, 'id: dos') - 1, 'viejo/cero');
  });

  test('releasing keeps the old ids, even from UTF-16, and adds the new', () => {
    const root = folderWith({
      ...edit(LESSON, '### segunda', '### nueva, segunda'),
      [RELEASED]: Buffer.from('\ufeffcurso/uno segunda\r\n', 'utf16le'),
    });
    release(root, readAcademy(root, []));
    expect(readFileSync(join(root, RELEASED), 'utf8')).toBe('curso/uno segunda primera nueva\n');
  });
});

describe('labs', () => {
  const goal = (id, aliases) => ({
    id,
    aliases,
    title: 'Halla al intruso',
    detail: 'Su dirección.',
  });
  const lab = (changes) => ({
    id: 'practica',
    revision: 1,
    kind: 'attack',
    course: 'curso',
    lesson: 'curso/uno',
    title: 'Una práctica',
    summary: 'Breve.',
    minutes: 10,
    briefing: ['Una panadería te contrata.'],
    debrief: ['Fue el mayordomo.'],
    goals: [goal('ip')],
    ...changes,
  });
  const sandbox = lab({ id: 'libre', kind: 'sandbox', course: undefined, goals: [] });
  const labs = [lab(), lab({ id: 'otra', lesson: undefined }), sandbox];
  const listing = (...ids) => ({
    labs,
    [COURSE]: `${CLEAN[COURSE]}    labs:\n${ids.map((id) => `      - ${id}\n`).join('')}`,
  });
  const idsOf = (list) => list.map(({ id }) => id);

  test('close their course, unless a module lists them, and follow their lesson', () => {
    const { courses, lessons } = read(listing('otra'));
    expect(idsOf(courses[0].modules[0].labs)).toEqual(['otra']);
    expect(idsOf(courses[0].closingLabs)).toEqual(['practica']);
    expect(idsOf(lessons['curso/uno'].labs)).toEqual(['practica']);
  });

  test.each([
    ['no lab "nada"', ['nada']],
    ['listed twice', ['otra', 'otra']],
    ['no goals', ['libre']],
    ['lowercase', ['curso/otra']],
  ])('in a module: %s', (cause, ids) => {
    const changes = listing('practica', ...ids);
    expectOnly(changes, COURSE, changes[COURSE].trimEnd().split('\n').length, cause);
  });

  test.each([
    ['no open course "nada"', { course: 'nada' }],
    ['"course" is missing', { course: undefined }],
    ['no lesson "curso/tres"', { lesson: 'curso/tres' }],
    ['the lab id "libre" is used twice', { aliases: ['libre'] }],
    ['the goal id "ip" is used twice', { goals: [goal('ip'), goal('red', ['ip'])] }],
    ['the goal id "versión" must be', { goals: [goal('versión')] }],
  ])('are refused: %s', (cause, changes) => {
    expect(mistakesOf({ labs: [sandbox, lab(changes)] })).toEqual([
      expect.stringMatching(`^lab "practica": .*${cause}`),
    ]);
  });

  test('can be linked to from a lesson', () => {
    const linking = (path) => ({ labs, ...edit(LESSON, '/courses/curso/dos', path) });
    expect(['/labs', '/labs/otra'].flatMap((path) => mistakesOf(linking(path)))).toEqual([]);
    expectOnly(linking('/labs/nada'), LESSON, 9, 'no such page');
  });

  test('are found by their briefing, and not by their debrief', () => {
    const index = searchIndex(read({ labs: [lab()] }));
    expect(rank(index, 'panaderia')).toMatchObject([{ kind: 'lab', href: '/labs/practica' }]);
    expect(rank(index, 'mayordomo')).toEqual([]);
  });

  describe('once released', () => {
    const released = { [RELEASED]: `${CLEAN[RELEASED]}lab:vieja origen\n` };
    const renamed = lab({ aliases: ['vieja'], goals: [goal('ip', ['origen'])] });

    test('cannot vanish, nor can their goals', () => {
      expectOnly({ ...released, labs }, RELEASED, 2, 'the released lab "vieja" is gone');
      const withoutGoal = { ...released, labs: [lab({ aliases: ['vieja'] })] };
      expectOnly(withoutGoal, RELEASED, 2, 'goal "origen" of the lab "practica" is gone');
    });

    test('live on as aliases, and the next release adds the new ids', () => {
      const root = folderWith(released);
      release(root, readAcademy(root, [renamed, sandbox]));
      expect(readFileSync(join(root, RELEASED), 'utf8')).toBe(
        `${CLEAN[RELEASED]}lab:libre\nlab:practica ip\nlab:vieja origen\n`,
      );
      expect(aliasesOf(readAcademy(root, [renamed, sandbox]))).toMatchObject({
        labs: { vieja: 'practica' },
        goals: { practica: { origen: 'ip' } },
      });
    });
  });
});

test('an outlined lesson needs no file, and can be linked to', () => {
  const { courses, cards, lessons } = read();
  expect(courses[0].modules[0].lessons).toEqual(['curso/uno', 'curso/dos']);
  expect(Object.keys(lessons)).toEqual(['curso/uno']);
  expect(cards['curso/dos']).toMatchObject({ title: 'Lección prevista', minutes: 0 });
});

const unbreakable = (text) => text.replaceAll(' ', '\u00a0');

describe.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['a BOM', (text) => `\ufeff${text}`],
  ['UTF-16LE', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ['trailing spaces', (text) => text.replaceAll('\n', ' \n')],
  ['no-break spaces', (text) => text.replace(/^(?: +|#+ |- |\w+: )/gm, unbreakable)],
  ['combining accents', (text) => text.normalize('NFD')],
])('files saved with %s', (_, save) => {
  const saved = (files) =>
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, save(text)]));

  test('give the clean result', () => expect(read(saved(CLEAN))).toEqual(read()));

  test('have their mistakes on the same line', () => {
    expectOnly(saved(edit(LESSON, 'mfa', 'muro')), LESSON, lineWith(CLEAN[LESSON], 'mfa'), 'muro');
  });
});

test('the check of one course takes its lessons, and refuses a mistyped name', () => {
  const academy = read();
  expect(chosenLessons(academy, 'curso').map(({ key }) => key)).toContain('curso/uno');
  expect(chosenLessons(academy, '')).toEqual(Object.values(academy.lessons));
  expect(() => chosenLessons(academy, 'curs')).toThrow(
    'No course is called "curs". Courses: curso',
  );
});
