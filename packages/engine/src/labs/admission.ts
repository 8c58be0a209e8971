// What a session takes from a learner, and why it refuses the rest.
import { grouped } from '../text/format';
import { actionsLength, commandsLength } from './attempt-schema';
import { LAB_LIMITS } from './limits';
import type { Action, Move } from './moves';
import { straighten } from './shell/parse';
import { PANE_REFUSAL } from './wording';

const { lineLength, pastedLines } = LAB_LIMITS;

export const TOO_MANY_LINES = `terminal: has pegado demasiadas líneas; el límite es de ${pastedLines}. No se ha ejecutado ninguna.`;

/** The lines of a paste, or nothing if they would not fit behind those already waiting. */
export function linesOfPaste(text: string, waiting: number): string[] | undefined {
  const lines = text.trim().split(/[\r\n]+/, pastedLines + 1);
  if (waiting + lines.length > pastedLines) return undefined;
  return lines.map((line) => (line.length > lineLength ? line : straighten(line)));
}

function actionRefusal(action: Action, commands: readonly Move[]): string | undefined {
  const fits = actionsLength([...commands, action]) <= LAB_LIMITS.actionsLength;
  if (fits && commands.length < LAB_LIMITS.commands) return undefined;
  return `${PANE_REFUSAL}esto ya no cabe en el intento, cuyo límite es de ${grouped(LAB_LIMITS.commands)} pasos y ${grouped(LAB_LIMITS.actionsLength)} caracteres de peticiones y código. Copia tu código y empieza otro.`;
}

/** Why a step cannot join an attempt, if it cannot. */
export function refusalOf(line: string | Action, commands: readonly Move[]): string | undefined {
  if (typeof line !== 'string') return actionRefusal(line, commands);
  if (line.length > lineLength) {
    return `terminal: la línea es demasiado larga; el límite es de ${lineLength} caracteres.`;
  }
  const fits = commandsLength(commands) + line.length <= LAB_LIMITS.commandsLength;
  if (fits && commands.length < LAB_LIMITS.commands) return undefined;
  return `terminal: este intento ha llegado a su límite (${grouped(LAB_LIMITS.commands)} comandos o ${grouped(LAB_LIMITS.commandsLength)} caracteres). Puedes descargarlo y empezar otro.`;
}
