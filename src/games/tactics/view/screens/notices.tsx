import { Bubble } from 'gridwright/ui';
import { PLAYER, SIDES } from '../../rules/level.ts';
import type { Commander } from '../commander.ts';
import { screenBoxOf } from '../framing.ts';
import type { Playback } from '../playback.ts';
import { tell } from '../tell.ts';
import type { Venue } from '../venue.ts';
import { useWords } from '../words.ts';

interface NoticesProps {
  readonly venue: Venue;
  readonly playback: Playback;
  /** A watcher has none. */
  readonly commander?: Commander;
}

/** What comes and goes over a battle: the turn's banner, what units say, refusals and hints. */
export function Notices({ venue, playback, commander }: NoticesProps) {
  const words = useWords(venue.contents.lore);
  const { t, objectiveOf } = words;
  const turnOf = (side: number) =>
    side === PLAYER && !commander ? t('turn.watched') : words.turnOf(side);
  const { camera } = venue.stage;
  const banner = playback.banner.value;
  const bark = playback.voices.line.value;
  const speaker =
    bark && !commander?.menu.value ? playback.world.troupe.get(bark.unit.id) : undefined;
  const rebuff = commander?.rebuff.value;

  return (
    <>
      <div class="announcements">
        {banner && (
          <div key={banner} class={`banner ${SIDES[banner.side]}`}>
            <p class="ribbon">
              <span>{turnOf(banner.side)}</span>
            </p>
            {banner.side === PLAYER && (
              <p class="bonus outlined">
                {banner.round === 1
                  ? objectiveOf(playback.shown.value.level)
                  : `${t('round')} ${banner.round}`}
              </p>
            )}
          </div>
        )}
      </div>
      <p class="unseen" role="log" aria-live="polite">
        {tell({ ...words, turnOf }, playback.news.value)}
      </p>
      {speaker && !rebuff && (
        <Bubble key={bark} anchor={screenBoxOf(camera, [speaker])} isSpeech>
          {bark?.text}
        </Bubble>
      )}
      {rebuff && (
        <Bubble key={rebuff} anchor={screenBoxOf(camera, [rebuff.at])}>
          {t(`refused.${rebuff.reason}`)}
        </Bubble>
      )}
    </>
  );
}
