import { Bubble, Button, bindingsOf, useHost, useKeyLabels } from 'gridwright/ui';
import { useState } from 'preact/hooks';
import { PLAYER, SIDES } from '../../rules/level.ts';
import type { Engagement } from '../engagement.ts';
import { screenBoxOf } from '../framing.ts';
import { hintFor } from '../hints.ts';
import { KEYMAP } from '../keymap.ts';
import { tell } from '../tell.ts';
import { useWords } from '../words.ts';

/** What comes and goes over a battle: the turn's banner, what units say, refusals and hints. */
export function Notices({ engagement }: { engagement: Engagement }) {
  const { venue, world, commander } = engagement;
  const words = useWords(venue.contents.lore);
  const { t, turnOf, objectiveOf } = words;
  const { camera } = venue.stage;
  const banner = engagement.banner.value;
  const bark = engagement.bark.value;
  const speaker = bark && !commander.menu.value ? world.troupe.get(bark.unit.id) : undefined;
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
        {tell(words, engagement.news.value)}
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
      <Hint engagement={engagement} />
    </>
  );
}

/** Only the first battle teaches, and only until it has been won. */
function Hint({ engagement }: { engagement: Engagement }) {
  const { venue, play, commander, shown } = engagement;
  const { t } = useWords(venue.contents.lore);
  const { input, settings } = useHost();
  const labelOf = useKeyLabels();
  const [isHidden, setHidden] = useState(false);
  const teaches =
    play.level.id === venue.contents.levels[0].id &&
    venue.progress.best(play.level.id) === undefined;
  const watch = commander.watch.value;
  const isDue = teaches && !isHidden && engagement.isPlayers && !commander.menu.value;
  const hint = isDue
    ? hintFor(shown.value, commander.unit, watch === 'all' || watch.size > 0)
    : undefined;
  const keys = Object.entries(bindingsOf(KEYMAP, settings.value.keys)).map(([action, [code]]) => [
    action,
    labelOf(code),
  ]);

  return (
    <div class="advice" role="status">
      {hint && (
        <div key={hint} class="note hint">
          <p>{t(`hint.${hint}`, { input: input.value, ...Object.fromEntries(keys) })}</p>
          <Button tone="wood" icon="close" label={t('hideHints')} onPress={() => setHidden(true)} />
        </div>
      )}
    </div>
  );
}
