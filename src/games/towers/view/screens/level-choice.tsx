import type { UnderWay } from 'gridwright/storage';
import { Dialog, Icon, Picks, Stars } from 'gridwright/ui';
import { useState } from 'preact/hooks';
import type { PackLevel } from '../../pack/read-pack.ts';
import { DIFFICULTIES, modesOf } from '../../rules/level.ts';
import { isPassed } from '../is-passed.ts';
import { setupNamed, variantName } from '../variant.ts';
import type { Venue } from '../venue.ts';
import { MapPreview } from './map-preview.tsx';
import { useWords } from './words.ts';

interface LevelChoiceProps {
  readonly venue: Venue;
  readonly underWay: readonly UnderWay[];
  /** `variant` is the mode, with the difficulty and endlessness if they are not the usual. */
  onChoose(level: string, variant: string): void;
  onClose(): void;
}

export function LevelChoice({ venue, underWay, onChoose, onClose }: LevelChoiceProps) {
  const { levels, progress } = venue;
  const { t, titleOf, modeOf } = useWords();
  const [{ difficulty = 'normal', endless = false }, setWay] = useState(() =>
    setupNamed(venue.lastVariant.value),
  );
  const campaign = levels.filter(({ isBonus }) => !isBonus);
  const listed = [...campaign, ...levels.filter(({ isBonus }) => isBonus)];
  const isOpen = (index: number) =>
    index === 0 ||
    index >= campaign.length ||
    venue.workshop !== undefined ||
    campaign.slice(index - 1, index + 1).some((level) => isPassed(venue, level));
  const newest = Math.max(
    0,
    campaign.findLastIndex((_, index) => isOpen(index)),
  );
  const badgeOf = (index: number) => {
    if (!isOpen(index)) return <Icon name="lock" />;
    return index < campaign.length ? index + 1 : '+';
  };
  function captionOf({ data, isBonus }: PackLevel, index: number): string {
    if (!isOpen(index)) return t('locked', { name: titleOf(listed[index - 1]) });
    if (endless || data.endless) return t('endless');
    if (!isBonus) return t('waves', { count: data.waves.length });
    const sizes = data.waves.map((groups) => groups.reduce((sum, { count }) => sum + count, 0));
    return t('level.bonus', { count: Math.max(...sizes) });
  }

  return (
    <Dialog title={t('chooseLevel')} class="level-choice" onClose={onClose}>
      <p class="legend">{t('modesExplained')}</p>
      <ol>
        {listed.map((level, index) => (
          <li key={level.id} class={isOpen(index) ? '' : 'locked'}>
            <MapPreview level={level} venue={venue} />
            <span class="number outlined">{badgeOf(index)}</span>
            <h3>{titleOf(level)}</h3>
            <p>{captionOf(level, index)}</p>
            {modesOf(level.data.map).map((mode, place) => {
              const variant = variantName({
                mode,
                difficulty,
                endless: endless && !level.data.endless,
              });
              const best = progress.best(level.id, variant);
              return (
                <button
                  key={mode}
                  type="button"
                  class={`button mode ${mode === 'road' ? 'green' : 'blue'}`}
                  disabled={!isOpen(index)}
                  autofocus={index === newest && place === 0}
                  onClick={() => onChoose(level.id, variant)}
                >
                  <span class="unseen">{t('level', { id: level.id })}, </span>
                  <span>
                    {modeOf(mode)}
                    {underWay.some((play) => play.level === level.id && play.mode === variant) && (
                      <small>{t('underWay')}</small>
                    )}
                  </span>
                  {endless || level.data.endless ? (
                    best && <small>{t('bestWave', { wave: best })}</small>
                  ) : (
                    <Stars count={best ?? 0} />
                  )}
                </button>
              );
            })}
          </li>
        ))}
      </ol>
      <div class="ways-to-play">
        <Picks
          legend={t('difficulty')}
          options={DIFFICULTIES.map((value) => ({ value, name: t(`difficulty.${value}`) }))}
          picked={difficulty}
          onPick={(picked) => setWay({ mode: 'road', difficulty: picked, endless })}
        />
        <Picks
          legend={t('length')}
          options={[false, true].map((value) => ({
            value,
            name: t(value ? 'endless' : 'campaign'),
          }))}
          picked={endless}
          onPick={(picked) => setWay({ mode: 'road', difficulty, endless: picked })}
        />
      </div>
    </Dialog>
  );
}
