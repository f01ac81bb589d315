import type { Pack } from 'gridwright/formats';
import { Button, useMessages, useOpened } from 'gridwright/ui';
import { useRef, useState } from 'preact/hooks';
import { Bench } from './view-bench.ts';
import { Choice } from './view-controls.tsx';
import { ParticleDesk } from './view-particles.tsx';
import { openPreview } from './view-preview.ts';
import { ShaderDesk } from './view-shaders.tsx';
import { words } from './words.ts';
import './view.css';

interface EffectsProps {
  readonly packs: readonly Pack[];
  leave(): void;
  fail(error: unknown): void;
}

/** A page to try each shader, and to edit an emitter. */
export function Effects({ packs, leave, fail }: EffectsProps) {
  const t = useMessages(words);
  const [bench] = useState(() => new Bench());
  const pane = useRef<HTMLDivElement>(null);
  const stage = useOpened(
    (signal) => openPreview(pane.current ?? document.body, bench, packs, signal),
    fail,
    [packs],
  );
  const [subject, isPaused] = [bench.subject.value, bench.isPaused.value];

  return (
    <div class="room effects">
      <header>
        <Button tone="wood" icon="back" label={t('shelf')} onPress={leave} />
        <h1 class="outlined">{t('title')}</h1>
        <Choice
          legend="title"
          names={['shaders', 'particles']}
          chosen={subject}
          onChoose={(one) => (bench.subject.value = one)}
        />
      </header>
      <div class="panel preview">
        <div ref={pane} class="pane" role="img" aria-label={t('preview')} />
        <Button
          tone="wood"
          icon={isPaused ? 'play' : 'pause'}
          label={t(isPaused ? 'play' : 'pause')}
          onPress={() => (bench.isPaused.value = !isPaused)}
        />
      </div>
      <div class="panel desk">
        <div key={subject} class="parchment">
          {subject === 'shaders' && stage?.drawsShaders === false && (
            <p class="fault" role="status">
              {t('noShaders')}
            </p>
          )}
          {subject === 'shaders' ? <ShaderDesk bench={bench} /> : <ParticleDesk bench={bench} />}
        </div>
      </div>
      <div class="curtain" />
    </div>
  );
}
