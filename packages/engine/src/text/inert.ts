// Controls (escape sequences start with one), direction overrides, line separators, broken pairs.
const ACTIVE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Cs}]/gu;
// What pasting brings along unseen. Joiners are not here: emoji need them.
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;

/** Text that cannot move a cursor, recolour a terminal or reverse what follows it. */
export const inert = (text: string) => text.replace(ACTIVE, '\ufffd');

/** One typed or pasted line, as its author saw it. */
export const cleanLine = (text: string) =>
  /^[ -~]*$/.test(text)
    ? text.trim()
    : text
        .replace(/[\t\r\n\u00a0]/g, ' ')
        .replace(ACTIVE, '')
        .replace(INVISIBLE, '')
        .normalize('NFC')
        .trim();

/** Untrusted text, short and safe enough for an error message. */
export function excerpt(text: string, length = 60): string {
  return inert(text.length > length ? `${text.slice(0, length)}…` : text);
}
