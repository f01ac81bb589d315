import type { Picture } from 'gridwright/stage';
import { Button, Thumbnail } from 'gridwright/ui';
import type { ComponentChildren } from 'preact';
import type { Engagement } from '../engagement.ts';
import { Amount } from './amount.tsx';
import { NextWave } from './next-waves.tsx';
import { useWords } from './words.ts';

interface BarProps extends Engagement {
  /** In place of the button that calls a wave. */
  readonly children?: ComponentChildren;
}

/** Gold, lives, the wave, what is coming, and the buttons that rule time. */
export function Bar({ children, ...engagement }: BarProps) {
  const { venue, art, live, commander, readout, overlay, showsTimeline } = engagement;
  const { t } = useWords();
  const { gold, lives, wave, kills } = readout.value;
  const { level, state } = live.battle;
  const { coin, heart, skull, horn } = art.things;
  const isPaused = live.isPaused.value;

  return (
    <div class="bar">
      <div class="plank standing">
        <Well picture={coin} name={t('gold')} amount={gold} class="gold" />
        <Well
          picture={heart}
          name={t('lives')}
          amount={lives}
          class="lives"
          share={venue.look.lives === 'bar' ? lives / level.lives : undefined}
        />
        <p class="well wave">
          <Thumbnail picture={level.endless ? horn : skull} />
          <span class="word">{t('wave')} </span>
          {wave}
          {!state.endless && `/${level.waves.length}`}
        </p>
        {level.endless && <Well picture={skull} name={t('kills')} amount={kills} class="kills" />}
      </div>

      <div class="next-wave">
        <NextWave {...engagement} />
        {children ??
          (level.calling && (
            <Button
              tone="red"
              class={`call ${readout.value.hint === 'call' ? 'urged' : ''}`}
              disabled={live.play.match.refuse({ type: 'call-wave' }) !== undefined}
              onPress={() => commander.order({ type: 'call-wave' })}
            >
              <Thumbnail picture={horn} />
              {t('call')}
            </Button>
          ))}
      </div>

      <div class="time">
        {live.takesOrders && (
          <Button
            class="shows-timeline"
            icon="rewind"
            label={t('showTimeline')}
            isPressed={showsTimeline.value}
            onPress={() => {
              showsTimeline.value = !showsTimeline.value;
            }}
          />
        )}
        <Button
          tone={isPaused ? 'green' : 'blue'}
          icon={isPaused ? 'play' : 'pause'}
          label={t(isPaused ? 'resume' : 'pause')}
          onPress={() => live.togglePause()}
        />
        <Button
          class="speed"
          icon="fast"
          label={t('speed', { speed: live.speed.value })}
          onPress={() => live.changeSpeed()}
        >
          {live.speed.value > 1 && <span class="badge">{live.speed.value}×</span>}
        </Button>
      </div>
      <Button
        class="menu"
        tone="wood"
        icon="menu"
        label={t('menu')}
        onPress={() => {
          overlay.value = readout.value.outcome === 'open' ? 'menu' : 'ending';
        }}
      />
    </div>
  );
}

interface WellProps {
  readonly picture: Picture;
  readonly name: string;
  readonly amount: number;
  /** With this, the well is filled like a bar. */
  readonly share?: number;
  readonly class: string;
}

function Well({ picture, name, amount, share, class: className }: WellProps) {
  return (
    <p
      class={`well ${className} ${share === undefined ? '' : 'filled'}`}
      style={{ '--share': share }}
    >
      <Thumbnail picture={picture} />
      <span class="unseen">{name} </span>
      {/* A new key starts the little jump again. */}
      <span key={amount} class="amount">
        <Amount of={amount} />
      </span>
    </p>
  );
}
