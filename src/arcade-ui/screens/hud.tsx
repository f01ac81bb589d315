import type { ComponentChildren } from 'preact';
import { Button, DebugOverlay, Thumbnail } from '../../ui/index.ts';
import type { Showing } from '../showing.ts';
import type { Venue } from '../venue.ts';
import { useWords } from '../words.ts';

interface HudProps {
  readonly venue: Venue;
  readonly showing: Showing;
  /** More for the bar. */
  readonly children?: ComponentChildren;
  onPause(): void;
}

/** What stays still over the world: the gauges, the pause button, and what a sign says. */
export function Hud({ venue, showing, children, onPause }: HudProps) {
  const { t } = useWords(venue);
  const speech = showing.scene.speech.value;
  return (
    <>
      <div class="bar">
        <div class="plank gauges">
          {showing.gauges.value.map(({ name, value, picture }) => (
            <p key={name} class="well" data-gauge={name}>
              {picture && <Thumbnail picture={venue.pictures.get(picture)} />}
              <span class={picture ? 'unseen' : 'name'}>{t(name)} </span>
              <span class="amount">{typeof value === 'number' ? Math.round(value) : value}</span>
            </p>
          ))}
        </div>
        {children}
        <Button tone="wood" icon="pause" label={t('key.pause')} onPress={onPause} />
      </div>
      <div class="advice" role="status">
        {speech && (
          <p key={speech} class="note speech">
            {t(speech)}
          </p>
        )}
      </div>
      <DebugOverlay
        stage={venue.stage}
        match={showing.play.match}
        isPaused={showing.rewinder.isPaused}
        step={() => showing.step()}
      />
    </>
  );
}
