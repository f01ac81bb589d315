import type { Picture } from 'gridwright/stage';
import { Button, Thumbnail } from 'gridwright/ui';
import type { ComponentChildren } from 'preact';
import type { Group } from '../../rules/level.ts';
import type { Engagement } from '../engagement.ts';
import { useWords } from './words.ts';

const MOST_KINDS_SHOWN = 3;

/** From five digits on, a number is shortened, so that the bar fits a phone. */
const sizeOf = (amount: number) => (amount < 10_000 ? 'small' : 'large');

interface BarProps extends Engagement {
  /** In place of the button that calls a wave. */
  readonly children?: ComponentChildren;
}

/** Gold, lives, the wave, what is coming, and the buttons that rule time. */
export function Bar({ art, live, commander, readout, overlay, children }: BarProps) {
  const { t, nameOf } = useWords();
  const { gold, lives, wave, secondsLeft } = readout.value;
  const { match, level } = live.play;
  const { waves, units } = level.data;
  const { coin, heart, skull, horn } = art.things;
  const coming = totals(waves.at(wave) ?? []);
  const isPaused = live.isPaused.value;

  return (
    <div class="bar">
      <div class="plank standing">
        <Well
          picture={coin}
          name={t('gold')}
          value={t('amount', { amount: gold, size: sizeOf(gold) })}
          class="gold"
        />
        <Well
          picture={heart}
          name={t('lives')}
          value={t('amount', { amount: lives, size: sizeOf(lives) })}
          class="lives"
        />
        <p class="well wave">
          <Thumbnail picture={skull} />
          <span class="word">{t('wave')} </span>
          {wave}/{waves.length}
        </p>
      </div>

      <div class="next-wave">
        {coming.length > 0 && (
          <p class="plank">
            <span class="well coming">
              <span class="unseen">{t('coming')} </span>
              {secondsLeft > 0 && (
                <span class="countdown">{t('seconds', { seconds: secondsLeft })}</span>
              )}
              {coming.slice(0, MOST_KINDS_SHOWN).map(([unit, count]) => (
                <span key={unit} class="group" title={nameOf(unit)}>
                  <Thumbnail
                    picture={art.units[units.findIndex(({ name }) => name === unit)].portrait}
                  />
                  <span class="unseen"> {nameOf(unit)} </span>
                  {t('amount', { amount: count, size: sizeOf(count) })}
                </span>
              ))}
              {coming.length > MOST_KINDS_SHOWN && '…'}
            </span>
          </p>
        )}
        {children ?? (
          <Button
            tone="red"
            class={`call ${readout.value.hint === 'call' ? 'urged' : ''}`}
            disabled={match.refuse({ type: 'call-wave' }) !== undefined}
            onPress={() => commander.order({ type: 'call-wave' })}
          >
            <Thumbnail picture={horn} />
            {t('call')}
          </Button>
        )}
      </div>

      <div class="time">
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
          overlay.value = 'menu';
        }}
      />
    </div>
  );
}

function Well({
  picture,
  name,
  value,
  class: className,
}: {
  picture: Picture;
  name: string;
  value: string;
  class: string;
}) {
  return (
    <p class={`well ${className}`}>
      <Thumbnail picture={picture} />
      <span class="unseen">{name} </span>
      {/* A new key starts the little jump again. */}
      <span key={value} class="amount">
        {value}
      </span>
    </p>
  );
}

/** How many of each unit a wave has. */
function totals(groups: readonly Group[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const { unit, count } of groups) counts.set(unit, (counts.get(unit) ?? 0) + count);
  return [...counts];
}
