import { type Play, resumeSave, startPlay } from 'gridwright/core';
import { readSounds } from 'gridwright/formats';
import { Keys } from 'gridwright/stage';
import { keepSaved, openUnderWay, savingOf } from 'gridwright/storage';
import {
  Button,
  DebugOverlay,
  type GameProps,
  type GameView,
  Loading,
  SavedElsewhere,
  SettingsDialog,
  ShareDialog,
  useHost,
  useLifetime,
  useOpened,
  type WatchProps,
} from 'gridwright/ui';
import { useState } from 'preact/hooks';
import { Board } from './board.tsx';
import type { Rows, Way } from './pushing.ts';
import { type Command, game, type State } from './rules.ts';
import './view.css';

const KEYS = {
  left: ['ArrowLeft', 'KeyA'],
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  right: ['ArrowRight', 'KeyD'],
  undo: ['Backspace', 'KeyU'],
};
const WAYS: Way[] = ['left', 'up', 'down', 'right'];

function Screen({ title, pack, path: [id], saveKey, navigate, fail }: GameProps) {
  const { store, mixer } = useHost();
  const [, setRevision] = useState(0);
  const [dialog, setDialog] = useState<'share' | 'settings'>();
  const [isElsewhere, setElsewhere] = useState(false);
  const [openings, setOpenings] = useState(0);
  const level = game.levels.find((one) => one.id === id) ?? game.levels[0];

  async function open(signal: AbortSignal) {
    const place = { level: level.id, mode: game.modes[0] };
    const slot = await openUnderWay(store, saveKey, place, (save) =>
      resumeSave(game, save, 'save'),
    );
    signal.throwIfAborted();
    const play = slot.found ?? startPlay(game, level);
    // Once another tab has gone on with this play, a step here would be saved over that tab's.
    let isBehind = false;
    setElsewhere(false);
    const save = keepSaved(savingOf(play), slot, signal, () => {
      isBehind = true;
      setElsewhere(true);
    });
    const { effects } = readSounds(pack);
    play.match.listen((event) => mixer.play(effects.get(event)));

    /** Keys and buttons both come here. Undo needs no code of its own: the match plays its log again. */
    function act(action: keyof typeof KEYS): void {
      if (isBehind) return;
      if (action === 'undo') play.match.undo();
      else play.match.submit({ go: action });
      save();
      setRevision(play.match.revision);
    }
    new Keys(() => KEYS, act, signal);
    return { play, act };
  }

  const opened = useOpened(open, fail, [level, openings]);
  if (!opened) return <Loading />;
  const { play, act } = opened;
  const { match } = play;
  const next = game.levels[(game.levels.indexOf(level) + 1) % game.levels.length];
  const close = () => setDialog(undefined);
  return (
    <div class="cellar">
      <h1 class="outlined">{title}</h1>
      <p role="status">
        {match.outcome
          ? `Solved in ${match.state.steps} steps!`
          : 'Push each crate on to a glowing plate.'}
      </p>
      <Board rows={play.level.data} state={match.state} pack={pack} />
      <nav>
        <div>
          {WAYS.map((go) => (
            <Button
              key={go}
              class={go}
              icon="up"
              label={go}
              disabled={match.refuse({ go }) !== undefined}
              onPress={() => act(go)}
            />
          ))}
        </div>
        <div>
          <Button tone="wood" icon="undo" label="Undo" onPress={() => act('undo')} />
          <Button tone="wood" icon="share" label="Share" onPress={() => setDialog('share')} />
          <Button tone="wood" icon="gear" label="Settings" onPress={() => setDialog('settings')} />
          {match.outcome && (
            <Button tone="green" icon="play" onPress={() => navigate([next.id])}>
              Next
            </Button>
          )}
        </div>
      </nav>
      {dialog === 'share' && <ShareDialog play={play} onClose={close} />}
      {dialog === 'settings' && <SettingsDialog hasStage={false} onClose={close} />}
      {isElsewhere && <SavedElsewhere onReload={() => setOpenings(openings + 1)} />}
      <DebugOverlay match={match} />
    </div>
  );
}

/** A replay link: its steps, one after another. */
function Watch({ title, pack, play, navigate }: WatchProps) {
  const { match, level } = play as Play<Rows, object, State, Command>;
  const [, setRevision] = useState(0);
  useLifetime(
    (signal) => {
      const timer = setInterval(() => match.redo() && setRevision(match.revision), 250);
      signal.addEventListener('abort', () => clearInterval(timer));
    },
    [match],
  );
  return (
    <div class="cellar">
      <h1 class="outlined">{title}</h1>
      <p>A replay, at step {match.state.steps}</p>
      <Board rows={level.data} state={match.state} pack={pack} />
      <Button tone="green" icon="play" onPress={() => navigate([])}>
        Play it yourself
      </Button>
    </div>
  );
}

export const view: GameView = { Screen, Watch };
