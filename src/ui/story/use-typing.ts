import { useMemo, useState } from 'preact/hooks';
import { prefersCalm } from '../../stage/index.ts';
import { useLifetime } from '../use-lifetime.ts';

const MS_A_LETTER = 16;
const MS_AFTER_A_SENTENCE = 160;
const MS_BETWEEN_LOOKS = 40;

/** Types a text out. `key` tells one line from the next, which may have the same words. */
export function useTyping(text: string, key: unknown, onLetter?: () => void) {
  const letters = useMemo(() => [...text], [text]);
  const [typed, setTyped] = useState({ key, count: 0, isFinished: false });
  const isCurrent = typed.key === key;
  const isAtOnce = (isCurrent && typed.isFinished) || prefersCalm();
  const count = isAtOnce ? letters.length : isCurrent ? typed.count : 0;
  const isTyping = count < letters.length;

  useLifetime(
    (signal) => {
      if (!isTyping) return;
      // By the clock and not by steps, so that a slow machine types no slower.
      let due = performance.now();
      let next = 0;
      const timer = setInterval(() => {
        const before = next;
        for (; next < letters.length && due <= performance.now(); next++) {
          const endsSentence = '.!?…'.includes(letters[next]) && letters[next + 1] === ' ';
          due += endsSentence ? MS_AFTER_A_SENTENCE : MS_A_LETTER;
        }
        if (Math.floor(next / 5) > Math.floor(before / 5)) onLetter?.();
        setTyped({ key, count: next, isFinished: false });
      }, MS_BETWEEN_LOOKS);
      signal.addEventListener('abort', () => clearInterval(timer));
    },
    [key, isTyping],
  );

  return {
    shown: letters.slice(0, count).join(''),
    unshown: letters.slice(count).join(''),
    isTyping,
    finish: () => setTyped({ key, count, isFinished: true }),
  };
}
