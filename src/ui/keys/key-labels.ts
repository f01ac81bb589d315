import { useEffect, useState } from 'preact/hooks';

type Layout = ReadonlyMap<string, string>;

const SYMBOLS: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Equal: '=',
  Minus: '-',
};

/** Names a physical key as the player's keyboard labels it, where the browser tells. */
export function useKeyLabels(): (code: string) => string {
  const [layout, setLayout] = useState<Layout>();
  useEffect(() => {
    const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Layout> } };
    // A frame from another origin may not ask.
    keyboard?.getLayoutMap?.().then(setLayout, () => {});
  }, []);
  return (code) =>
    layout?.get(code)?.toUpperCase() ?? SYMBOLS[code] ?? code.replace(/^(Key|Digit)/, '');
}
