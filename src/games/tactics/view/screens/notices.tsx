import { Bubble } from 'gridwright/ui';
import { PLAYER, SIDES } from '../../rules/level.ts';
import type { Engagement } from '../engagement.ts';
import { screenBoxOf } from '../framing.ts';
import { tell } from '../tell.ts';
import { useWords } from '../words.ts';

/** What comes and goes over a battle: the turn's banner, what units say, refusals and hints. */
export function Notices({ engagement }: { engagement: Engagement }) {
  const { venue, playback, commander } = engagement;
  const words = useWords(venue.contents.lore);
  const { t, turnOf, objectiveOf } = words;
  const { camera } = venue.stage;
  const banner = playback.banner.value;
  const bark = playback.voices.line.value;
  const speaker =
    bark && !commander.menu.value ? playback.world.troupe.get(bark.unit.id) : undefined;
  const rebuff = commander.rebuff.value;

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
                  ? objectiveOf(engagement.play.level.data)
                  : `${t('round')} ${banner.round}`}
              </p>
            )}
          </div>
        )}
      </div>
      <p class="unseen" role="log" aria-live="polite">
        {tell(words, playback.news.value)}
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
