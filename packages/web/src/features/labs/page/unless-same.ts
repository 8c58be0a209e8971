import { type FunctionComponent, memo } from 'react';

const isSame = (a: unknown, b: unknown) =>
  a === b || (Array.isArray(a) && JSON.stringify(a) === JSON.stringify(b));

/** `memo`, for the lists that each step's snapshot makes anew although they seldom change. */
export const unlessSame = <Props extends object>(Component: FunctionComponent<Props>) =>
  memo(Component, (before, now) =>
    (Object.keys(now) as (keyof Props)[]).every((key) => isSame(before[key], now[key])),
  );
