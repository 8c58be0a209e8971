import { expect, test } from 'vitest';
import { verdictText } from '../../src/labs/workshop/report';

const [PASSED, FAILED] = [{}, { why: 'Entra cualquiera.' }];

test.each([
  [{ passed: true, checks: [PASSED] }, 'Tu código pasa la comprobación'],
  [{ passed: true, checks: [PASSED, PASSED] }, 'Tu código pasa las 2 comprobaciones'],
  [{ passed: false, checks: [FAILED] }, 'Tu código falla 1 de 1 comprobación'],
  [{ passed: false, checks: [FAILED, PASSED] }, 'Tu código falla 1 de 2 comprobaciones'],
  [{ passed: false, checks: [], fault: {} }, 'No se ha podido comprobar tu código'],
])('%j reads «%s»', (verdict, text) => expect(verdictText(verdict)).toBe(text));
