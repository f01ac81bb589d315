import type { Curve, Curves, Emitter } from 'gridwright/stage';
import { useMessages } from 'gridwright/ui';
import type { Bench } from './view-bench.ts';
import { codeOf, hexOf } from './view-code.ts';
import { Choice, type Range, Slider, Swatch, Takeaway, Toggle } from './view-controls.tsx';
import { PICTURES, PRESETS } from './view-presets.ts';
import { words } from './words.ts';

interface Property {
  readonly range: Range;
  /** What an emitter has that does not say. */
  readonly usual: number | readonly [number, number];
  /** What its curve starts as, and how far each point of that may go. */
  readonly curve?: readonly [Curve, Range];
}

const SHARE: Range = [0, 1, 0.05];
const QUICK_AT_FIRST: Curve = [0, 0.7, 0.95, 1];
const AMOUNTS = { count: [0, 150, 1], rate: [0, 150, 1], duration: [0, 5, 0.1] } as const;
const PROPERTIES = {
  life: { range: [0.1, 4, 0.1], usual: 1 },
  reach: { range: [0, 300, 5], usual: 0, curve: [QUICK_AT_FIRST, SHARE] },
  angle: {
    range: [-3.14, 6.28, 0.01],
    usual: [0, 6.28],
    curve: [
      [0, 0.5, 1, 1.5],
      [-6, 6, 0.1],
    ],
  },
  hop: {
    range: [0, 300, 5],
    usual: 0,
    curve: [
      [0, 0.9, 0.9, 0],
      [-1, 1, 0.05],
    ],
  },
  size: {
    range: [0.1, 3, 0.1],
    usual: 1,
    curve: [
      [1, 1, 1, 1],
      [0, 2, 0.1],
    ],
  },
  spin: { range: [-10, 10, 0.5], usual: 0, curve: [QUICK_AT_FIRST, SHARE] },
  alpha: { range: SHARE, usual: 1, curve: [[1, 1, 0.65, 0], SHARE] },
  squash: { range: SHARE, usual: 1 },
} satisfies Record<string, Property>;

const keysOf = <Key extends string>(record: Record<Key, unknown>) => Object.keys(record) as Key[];
const withPoint = ([...curve]: Curve, at: number, value: number): Curve =>
  Object.assign(curve, { [at]: value });

interface EditorProps {
  readonly emitter: Emitter;
  change(part: Partial<Emitter>): void;
}

export function ParticleDesk({ bench }: { bench: Bench }) {
  const t = useMessages(words);
  const emitter = bench.emitter.value;
  const change = (part: Partial<Emitter>) => (bench.emitter.value = { ...emitter, ...part });
  const presets = keysOf(PRESETS);
  return (
    <>
      <Choice
        legend="presets"
        names={presets}
        chosen={presets.find((name) => PRESETS[name] === emitter)}
        onChoose={(name) => (bench.emitter.value = PRESETS[name])}
      />
      <label class="setting">
        <span>{t('picture')}</span>
        <select
          value={emitter.picture}
          onChange={({ currentTarget }) => change({ picture: currentTarget.value })}
        >
          {PICTURES.map((name) => (
            <option key={name} value={name}>
              {t(name)}
            </option>
          ))}
        </select>
      </label>
      {keysOf(AMOUNTS).map((name) => (
        <Slider
          key={name}
          label={t(name)}
          range={AMOUNTS[name]}
          value={emitter[name] ?? 0}
          onChange={(value) => change({ [name]: value })}
        />
      ))}
      {keysOf(PROPERTIES).map((name) => (
        <PropertyEditor key={name} {...{ name, emitter, change }} />
      ))}
      <ColourEditor {...{ emitter, change }} />
      <Takeaway code={codeOf(emitter, '')} />
    </>
  );
}

function PropertyEditor({
  name,
  emitter,
  change,
}: EditorProps & { name: keyof typeof PROPERTIES }) {
  const t = useMessages(words);
  const { range, usual, curve: dials }: Property = PROPERTIES[name];
  const [fresh, limits] = dials ?? [];
  const [least, most = least] = [emitter[name] ?? usual].flat();
  const curve = emitter.curves?.[name as keyof Curves];
  const spread = (from: number, to: number) => change({ [name]: from === to ? from : [from, to] });
  const bend = (next?: Curve) => change({ curves: { ...emitter.curves, [name]: next } });
  return (
    <details name="property" aria-label={t(name)}>
      <summary>
        {t(name)}
        {curve && limits && <Graph {...{ curve, limits }} />}
        <span class="figure">{least === most ? least : `${least} … ${most}`}</span>
      </summary>
      <Slider
        label={t('least')}
        range={range}
        value={least}
        onChange={(to) => spread(to, Math.max(to, most))}
      />
      <Slider
        label={t('most')}
        range={range}
        value={most}
        onChange={(to) => spread(Math.min(to, least), to)}
      />
      {fresh && (
        <Toggle
          label={t('curve')}
          isOn={!!curve}
          onChange={(isOn) => bend(isOn ? fresh : undefined)}
        />
      )}
      {limits &&
        curve?.map((value, at) => (
          <Slider
            key={at}
            label={t('at', { share: at / (curve.length - 1) })}
            range={limits}
            value={value}
            onChange={(to) => bend(withPoint(curve, at, to))}
          />
        ))}
    </details>
  );
}

function Graph({ curve, limits: [least, most] }: { curve: Curve; limits: Range }) {
  const points = curve.map((value, at) => [
    (60 * at) / (curve.length - 1),
    (20 * (most - value)) / (most - least),
  ]);
  return (
    <svg viewBox="-3 -3 66 26" aria-hidden="true">
      <polyline points={points.join(' ')} />
    </svg>
  );
}

/** Each particle has one of three colours, or else passes through them all. */
function ColourEditor({ emitter: { tints, curves }, change }: EditorProps) {
  const t = useMessages(words);
  const [first = 0xffffff, second = first, third = second] = curves?.tint ?? tints ?? [];
  const colours: Curve = [first, second, third];
  const paint = (next: Curve, isCurve = !!curves?.tint) =>
    change({
      tints: isCurve ? undefined : next,
      curves: { ...curves, tint: isCurve ? next : undefined },
    });
  return (
    <details name="property" aria-label={t('colour')}>
      <summary>
        {t('colour')}
        <span
          class="figure band"
          style={{
            background: `linear-gradient(90deg, ${colours.map((one) => `#${hexOf(one)}`)})`,
          }}
        />
      </summary>
      {colours.map((value, at) => (
        <Swatch
          key={at}
          label={`${t('colour')} ${at + 1}`}
          value={value}
          onChange={(to) => paint(withPoint(colours, at, to))}
        />
      ))}
      <Toggle label={t('curve')} isOn={!!curves?.tint} onChange={(isOn) => paint(colours, isOn)} />
    </details>
  );
}
