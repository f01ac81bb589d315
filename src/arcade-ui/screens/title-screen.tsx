import { useState } from 'preact/hooks';
import { moveBot, seatBot, startPlay } from '../../core/index.ts';
import { prefersCalm } from '../../stage/index.ts';
import { listUnderWay } from '../../storage/index.ts';
import {
  Button,
  freshSeed,
  type GameProps,
  TitleMenu,
  useLifetime,
  useOpened,
} from '../../ui/index.ts';
import { Showing } from '../showing.ts';
import type { Venue } from '../venue.ts';
import { useWords } from '../words.ts';
import { ArcadeSettings } from './arcade-settings.tsx';
import { usePadMenus } from './use-pad-menus.ts';

interface TitleScreenProps extends Pick<GameProps, 'title' | 'navigate' | 'leave'> {
  readonly venue: Venue;
  /** A level that the address named, and that the game does not have. */
  readonly missing?: string;
}

export function TitleScreen({ venue, title, missing, navigate, leave }: TitleScreenProps) {
  const { game, levels, look, pictures, progress, host, saveKey, fail } = venue;
  const { t, nameOf } = useWords(venue);
  const [showsSettings, setShowsSettings] = useState(false);
  const underWay = useOpened(() => listUnderWay(host.store, saveKey), fail, [venue]);
  useDemonstration(venue);
  usePadMenus(venue);
  useLifetime(() => venue.tune('theme', true), [venue]);

  const ways = levels.flatMap(({ id: level }) => game.modes.map((mode) => ({ level, mode })));
  return (
    <div class="title-screen">
      <TitleMenu
        title={title}
        motto={t('motto')}
        crest={look.crest?.map((name) => pictures.get(name)) ?? []}
        notice={missing && t('noSuchLevel', { id: missing })}
        isReady={!showsSettings}
      >
        {ways.map(({ level, mode }, at) => {
          const names = [
            levels.length > 1 && nameOf('level', level),
            game.modes.length > 1 && nameOf('mode', mode),
          ];
          const isUnderWay = underWay?.some((one) => one.level === level && one.mode === mode);
          const score = progress.best(level, mode);
          const notes = [
            ways.length > 1 && isUnderWay && t('continue'),
            score && t('best', { score }),
          ];
          return (
            <Button
              key={`${level}/${mode}`}
              class={ways.length === 1 ? 'large' : ''}
              tone={at === 0 ? 'green' : 'blue'}
              icon="play"
              onPress={() => navigate([level, mode])}
            >
              <span>
                {joined(names) || t(isUnderWay ? 'continue' : 'play')}
                {joined(notes) && <small> {joined(notes)}</small>}
              </span>
            </Button>
          );
        })}
        {look.Menu && <look.Menu />}
        <Button icon="gear" onPress={() => setShowsSettings(true)}>
          {t('settings')}
        </Button>
        {leave && (
          <Button tone="wood" icon="back" onPress={leave}>
            {t('shelf')}
          </Button>
        )}
      </TitleMenu>
      {showsSettings && <ArcadeSettings venue={venue} onClose={() => setShowsSettings(false)} />}
      <div class="curtain" />
    </div>
  );
}

const joined = (parts: readonly unknown[]) => parts.filter(Boolean).join(' · ');

/** The bot plays behind the title, again and again. */
function useDemonstration(venue: Venue): void {
  const [round, setRound] = useState(0);
  useLifetime(
    (signal) => {
      try {
        demonstrate(venue, () => setRound(round + 1), signal);
      } catch (error) {
        venue.fail(error);
      }
    },
    [venue, round],
  );
}

function demonstrate(venue: Venue, onEnd: () => void, signal: AbortSignal): void {
  const { game, levels } = venue;
  const play = startPlay(game, levels[0], { seed: freshSeed() });
  const bot = seatBot(play, game.bots[0]);
  const isCalm = prefersCalm();
  function onFrame(): boolean {
    if (play.match.outcome) onEnd();
    return !isCalm;
  }
  new Showing(
    venue,
    play,
    { isSilent: true, onFrame, onTick: () => moveBot(play.match, bot) },
    signal,
  );
}
