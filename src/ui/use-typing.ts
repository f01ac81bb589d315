import { useState } from 'preact/hooks';
import { useLifetime } from './use-lifetime.ts';

const MS_A_STEP = 32;
const LETTERS_A_STEP = 2;
/** Steps to rest for after the end of a sentence. */
const BREATH = 5;

/** Types a text out. `key` tells one line from the next, which may have the same words. */
export function useTyping(text: string, key: unknown, onLetter?: () => void) {
  const letters = [...text];
  const [typed, setTyped] = useState({ key, count: 0 });
  const isAtOnce = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const count = isAtOnce ? letters.length : typed.key === key ? typed.count : 0;
  const isTyping = count < letters.length;

  useLifetime(
    (signal) => {
      if (!isTyping) return;
      const step = letters.slice(Math.max(0, count - LETTERS_A_STEP), count + 1).join('');
      const timer = setTimeout(
        () => {
          if (count % (3 * LETTERS_A_STEP) === 0) onLetter?.();
          setTyped({ key, count: count + LETTERS_A_STEP });
        },
        MS_A_STEP * (/[.!?…] /.test(step) ? BREATH : 1),
      );
      signal.addEventListener('abort', () => clearTimeout(timer));
    },
    [key, count],
  );

  return {
    shown: letters.slice(0, count).join(''),
    unshown: letters.slice(count).join(''),
    isTyping,
    finish: () => setTyped({ key, count: letters.length }),
  };
}
