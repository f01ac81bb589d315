import { useMessages } from 'gridwright/ui';
import type { Bench, ShaderName } from './view-bench.ts';
import { codeOf } from './view-code.ts';
import { Choice, type Range, Slider, Swatch, Takeaway } from './view-controls.tsx';
import { type Word, words } from './words.ts';

const NAMES: readonly ShaderName[] = [
  'none',
  'grey',
  'pulse',
  'outline',
  'blur',
  'glow',
  'wave',
  'own',
];
const RANGES: Readonly<Record<string, Range>> = {
  'pulse.strength': [0, 1, 0.05],
  'pulse.rate': [0.2, 2.5, 0.1],
  'outline.width': [1, 10, 0.5],
  'blur.radius': [1, 20, 1],
  'glow.radius': [4, 32, 4],
  'glow.strength': [0, 8, 0.5],
  'wave.reach': [0, 20, 1],
  'wave.length': [20, 200, 5],
  'wave.rate': [0, 3, 0.1],
};

export function ShaderDesk({ bench }: { bench: Bench }) {
  const t = useMessages(words);
  const name = bench.shaderName.value;
  const settings = bench.settings.value[name];
  const call =
    name === 'own'
      ? `glsl(\`${bench.source.value}\`)`
      : `${name}(${settings ? codeOf(settings) : ''})`;
  return (
    <>
      <Choice
        legend="shaders"
        names={NAMES}
        chosen={name}
        onChoose={(one) => (bench.shaderName.value = one)}
      />
      {Object.entries(settings ?? {}).map(([key, value]) => {
        const range = RANGES[`${name}.${key}`];
        const onChange = (next: number) => {
          bench.settings.value = { ...bench.settings.value, [name]: { ...settings, [key]: next } };
        };
        const dial = { label: t(key as Word), value, onChange };
        return range ? (
          <Slider key={key} {...dial} range={range} />
        ) : (
          <Swatch key={key} {...dial} />
        );
      })}
      {name === 'own' && <OwnShader bench={bench} />}
      {name !== 'none' && (
        <Takeaway code={`const shader = ${call};\nscene.draw('potion', potion, { shader });`} />
      )}
    </>
  );
}

function OwnShader({ bench }: { bench: Bench }) {
  const t = useMessages(words);
  const problems = bench.problems.value;
  return (
    <>
      <p>{t('own.how')}</p>
      <textarea
        aria-label={t('source')}
        aria-invalid={problems.length > 0}
        rows={8}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={bench.source.value}
        onInput={({ currentTarget }) => (bench.source.value = currentTarget.value)}
      />
      <div role="alert">
        {problems.map(({ line, message }) => (
          <p key={`${line} ${message}`} class="fault">
            {line !== undefined && <b>{t('line', { line })} </b>}
            <span lang="en">{message}</span>
          </p>
        ))}
      </div>
    </>
  );
}
