// What a page shows before the shell has loaded, so this file imports nothing.

export const INVITATION = 'Escribe un comando y presiona Enter. «ayuda» los muestra todos.';

/** Prose marks code with backticks, which a terminal would show. */
export const unmarked = (prose: string) => prose.replace(/`([^`]*)`/g, '«$1»');

export const goalHeading = (title: string, number: number, total: number) =>
  `Objetivo ${number} de ${total}: ${unmarked(title)}`;

/** What a workshop's source is called, in the editor and the terminal. */
export const SOURCE_FILE = 'servidor.js';

/** Begins the terminal's line about a pane's step that was refused. */
export const PANE_REFUSAL = 'taller: ';

/** The reason, if the terminal's last line is such a refusal. */
export function paneRefusalIn(lines: readonly { text: string }[]): string | undefined {
  const text = lines.at(-1)?.text;
  return text?.startsWith(PANE_REFUSAL) ? text.slice(PANE_REFUSAL.length) : undefined;
}
