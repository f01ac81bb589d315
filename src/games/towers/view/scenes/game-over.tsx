import { Button, Panel, Portrait, useLifetime } from 'gridwright/ui';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Tallies } from '../screens/tallies.tsx';
import { useWords } from '../screens/words.ts';
import type { Venue } from '../venue.ts';
import { SceneFrame } from './scene-frame.tsx';
import './game-over.css';

/** A pointer on its way from one button to the other should not start a third tune. */
const SETTLE_MILLISECONDS = 150;

type Answer = 'try-again' | 'give-up';

interface GameOverProps {
  readonly venue: Venue;
  readonly round: number;
  readonly bestRound: number;
  readonly kills: number;
  /** Further buttons. */
  readonly children?: ComponentChildren;
  onRetry(): void;
  onGiveUp(): void;
  /** Back to the field and its timeline. */
  onClose(): void;
}

/** A lost game. The singer's face and the music follow the answer that the player is considering. */
export function GameOver(props: GameOverProps) {
  const { venue, round, bestRound, kills, children, onRetry, onGiveUp, onClose } = props;
  const { t, nameOf } = useWords();
  const { troupe, jukebox, look, art } = venue;
  const [hovered, setHovered] = useState<Answer>();
  const [focused, setFocused] = useState<Answer>();
  const considered = hovered ?? focused ?? 'game-over';
  const { gameOver } = look.scenes;
  const scene = {
    'game-over': gameOver,
    'try-again': gameOver?.tryAgain,
    'give-up': gameOver?.giveUp,
  }[considered];

  useLifetime(
    (signal) => {
      const timer = setTimeout(() => jukebox.playTune(scene?.music, true), SETTLE_MILLISECONDS);
      signal.addEventListener('abort', () => clearTimeout(timer));
    },
    [scene?.music],
  );

  const watch = (answer: Answer) => ({
    onPointerEnter: () => setHovered(answer),
    onPointerLeave: () => setHovered(undefined),
    onFocusIn() {
      // The keys win over a mouse that was left lying on the other button.
      setHovered(undefined);
      setFocused(answer);
    },
    onFocusOut: () => setFocused(undefined),
  });

  const singer = troupe.singer.value ?? '';
  const portrait = troupe.portraits.get(singer);
  const tallies = [
    [art.things.horn, t('wave'), round],
    [art.things.heart, t('scene.best'), bestRound],
    [art.things.skull, t('kills'), kills],
  ] as const;

  return (
    <SceneFrame
      class={`game-over at-${considered}`}
      label={t('scene.game-over')}
      backdrop={scene && troupe.backdropOf(scene)}
      onClose={onClose}
    >
      <div class="soloist">
        <p role="status">
          {portrait && <b>{nameOf(singer)} </b>}
          {t(`says.${considered}`)}
        </p>
        {portrait && <Portrait art={portrait} mood={scene?.mood} />}
      </div>
      <Panel title={t('scene.game-over')}>
        <Tallies of={tallies} class="scores" />
        <div class="answers">
          <div {...watch('try-again')}>
            <Button tone="green" icon="retry" onPress={onRetry}>
              {t('scene.try-again')}
            </Button>
          </div>
          <div {...watch('give-up')}>
            <Button icon="flag" onPress={onGiveUp}>
              {t('scene.give-up')}
            </Button>
          </div>
        </div>
        <div class="choices across">{children}</div>
      </Panel>
      <Button class="corner" tone="wood" icon="close" label={t('showTimeline')} onPress={onClose} />
    </SceneFrame>
  );
}
