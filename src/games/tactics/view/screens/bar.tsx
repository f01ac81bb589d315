import { Button } from 'gridwright/ui';
import type { Battle } from '../../rules/battle.ts';
import { PLAYER } from '../../rules/level.ts';
import type { Engagement } from '../engagement.ts';
import { useWords } from '../words.ts';
import { Hint } from './hint.tsx';

/** The round and the objective, and the buttons of a turn. */
export function Bar({ engagement }: { engagement: Engagement }) {
  const { venue, commander, playback } = engagement;
  const { shown, isSkipping } = playback;
  const { t } = useWords(venue.contents.lore);
  const { state } = shown.value;
  const isOwnTurn = state.side === PLAYER;
  const ready = state.units.filter(({ side, hasActed }) => side === PLAYER && !hasActed).length;

  return (
    <div class="bar">
      <Standing venue={venue} battle={shown.value} />
      <Hint engagement={engagement} />
      <div class="tools">
        <DangerButton
          venue={venue}
          isOn={commander.watch.value === 'all'}
          onPress={() => commander.toggleDanger()}
        />
        <Button icon="retry" label={t('key.history')} onPress={() => engagement.open('history')} />
        <SpeedButton venue={venue} playback={playback} />
      </div>
      <Button
        tone="red"
        class={`end-turn ${isOwnTurn && ready === 0 ? 'urged' : ''}`}
        icon="check"
        disabled={!isOwnTurn}
        onPress={() => engagement.endTurn()}
      >
        {t('key.endTurn')}
      </Button>
      {/* Apart from End turn, so that a click too many cannot give a turn away. */}
      {!isOwnTurn && (
        <Button
          class="skip"
          tone="wood"
          icon="next"
          disabled={isSkipping.value}
          onPress={() => engagement.skip()}
        >
          {t('skip')}
        </Button>
      )}
      <Button
        class="menu"
        tone="wood"
        icon="menu"
        label={t('menu')}
        onPress={() => engagement.open('menu')}
      />
    </div>
  );
}

/** The round and the objective. */
export function Standing({ venue, battle }: Pick<Engagement, 'venue'> & { battle: Battle }) {
  const { t, objectiveOf } = useWords(venue.contents.lore);
  const { level, state } = battle;
  const { objective } = level;
  const round =
    objective.type === 'survive'
      ? `${Math.min(state.round, objective.rounds)}/${objective.rounds}`
      : state.round;
  return (
    <div class="plank">
      <p class="well round">
        <img class="thumbnail" src={venue.art.addressOf('icon-wait')} alt="" />
        <span class="word">{t('round')} </span>
        {round}
      </p>
      <p class="well objective">
        <img
          class="thumbnail"
          src={venue.art.addressOf(objective.type === 'leader' ? 'icon-crown' : 'icon-flag')}
          alt=""
        />
        <span>{objectiveOf(level)}</span>
      </p>
    </div>
  );
}

export function SpeedButton({ venue, playback }: Pick<Engagement, 'venue' | 'playback'>) {
  const { t } = useWords(venue.contents.lore);
  const isFast = playback.isFast.value;
  return (
    <Button
      tone={isFast ? 'green' : 'blue'}
      icon="fast"
      label={t('key.speed')}
      isPressed={isFast}
      onPress={() => playback.toggleSpeed()}
    />
  );
}

export function DangerButton({
  venue,
  isOn,
  onPress,
}: Pick<Engagement, 'venue'> & { isOn: boolean; onPress(): void }) {
  const { t } = useWords(venue.contents.lore);
  return (
    <Button
      class={isOn ? 'danger' : ''}
      icon="eye"
      label={t('key.danger')}
      isPressed={isOn}
      onPress={onPress}
    />
  );
}
