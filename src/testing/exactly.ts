const INEXACT =
  'acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p log2 pow random sin sinh tan tanh';

/** Runs some work during which whatever differs between browsers or runs throws. It cannot see `**`. */
export function exactly(work: () => void): void {
  const banned = [
    ...INEXACT.split(' ').map((name) => ({ owner: Math, label: 'Math', name })),
    // biome-ignore lint/plugin: it is named only to be barred.
    { owner: Date, label: 'Date', name: 'now' },
  ];
  const originals = banned.map(({ owner, name }) => Reflect.get(owner, name));
  for (const { owner, label, name } of banned) {
    Reflect.set(owner, name, () => {
      throw new Error(
        `${label}.${name} differs between browsers or runs, so a replay would too. Use gridwright/math and the state's generator, or + - * / and Math.sqrt.`,
      );
    });
  }
  try {
    work();
  } finally {
    for (const [at, { owner, name }] of banned.entries()) Reflect.set(owner, name, originals[at]);
  }
}
