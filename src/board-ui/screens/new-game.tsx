import { useState } from 'preact/hooks';
import type { Strength } from '../../board/index.ts';
import { STRENGTHS } from '../../board/internal.ts';
import { Button, Dialog, Icon, Picks } from '../../ui/index.ts';
import { type Choices, seatsOf } from '../choices.ts';
import { newGame, type Opening } from '../saved-sitting.ts';
import { COLOURS, type Colour, LONGEST_NAME, strengthOf } from '../seats.ts';
import { useUnderWay } from '../use-under-way.ts';
import { useVenue } from '../venue.ts';
import { useWords } from '../words.ts';
import { Face, Piece } from './face.tsx';

interface NewGameProps {
  readonly saveKey: string;
  onOpen(opening: Opening): void;
  onClose(): void;
}

export function NewGame({ saveKey, onOpen, onClose }: NewGameProps) {
  const venue = useVenue();
  const { game, LevelPicker } = venue.parts;
  const [draft, setDraft] = useState(venue.choices.current.value);
  const change = (part: Partial<Choices>) => setDraft((old) => ({ ...old, ...part }));
  const { t } = useWords();
  const level = game.levels.find(({ id }) => id === draft.level) ?? game.levels[0];
  const replaces = useUnderWay(saveKey)?.some((play) => play.level === level.id);

  const opponents = ([...STRENGTHS, 'guest-2'] as const).map((who) => ({
    value: who,
    name: t(`opponent.${who}`),
    picture: <Face who={who} />,
  }));

  function start(): void {
    const [one, other] = draft.names;
    const chosen: Choices = { ...draft, names: [one.trim(), other.trim()] };
    venue.choices.change(chosen);
    onOpen(newGame(venue, level, seatsOf(chosen)));
  }

  return (
    <Dialog title={t('newGame')} class="new-game" onClose={onClose}>
      <Picks<Strength | 'guest-2'>
        legend={t('opponent')}
        options={opponents}
        picked={draft.againstComputer ? draft.strength : 'guest-2'}
        onPick={(who) =>
          change(
            who === 'guest-2'
              ? { againstComputer: false }
              : { againstComputer: true, strength: who },
          )
        }
      />
      <div class="seat-choices">
        <SeatChoice person={0} draft={draft} change={change} />
        <SeatChoice person={1} draft={draft} change={change} />
      </div>
      {LevelPicker && <LevelPicker level={level} onPick={(id) => change({ level: id })} />}
      <footer>
        {replaces && <p class="warning">{t('replaces')}</p>}
        <Button tone="green" icon="play" autofocus onPress={start}>
          {t('start')}
        </Button>
      </footer>
    </Dialog>
  );
}

interface SeatChoiceProps {
  readonly person: 0 | 1;
  readonly draft: Choices;
  change(part: Partial<Choices>): void;
}

function SeatChoice({ person, draft, change }: SeatChoiceProps) {
  const side = person ^ draft.side;
  const seats = seatsOf(draft);
  const { t, players } = useWords(seats);
  const player = players[side];
  const pair = <Value,>(own: Value, other: Value): [Value, Value] =>
    person === 0 ? [own, other] : [other, own];

  /** Taking the other player's colour trades the two, so they always differ. */
  function paint(colour: Colour): void {
    const [own, other] = [draft.colours[person], draft.colours[1 - person]];
    change({ colours: pair(colour, colour === other ? own : other) });
  }

  return (
    <fieldset class="seat-choice">
      <legend class="unseen">{t('player', { number: person + 1 })}</legend>
      <Piece side={side} player={player} />
      {strengthOf(seats[side]) ? (
        <b>{player.name}</b>
      ) : (
        <input
          aria-label={t('name')}
          placeholder={player.name}
          value={draft.names[person]}
          maxLength={LONGEST_NAME}
          autocomplete="off"
          onInput={({ currentTarget }) =>
            change({ names: pair(currentTarget.value, draft.names[1 - person]) })
          }
        />
      )}
      <button
        type="button"
        class="pick"
        aria-pressed={side === 0}
        onClick={() => change({ side: person })}
      >
        {side === 0 && <Icon name="check" />}
        {t('begins')}
      </button>
      <div class="swatches">
        {COLOURS.map((colour) => (
          <button
            key={colour}
            type="button"
            class={`swatch tint-${colour}`}
            aria-label={t(`colour.${colour}`)}
            aria-pressed={colour === draft.colours[person]}
            onClick={() => paint(colour)}
          >
            {colour === draft.colours[person] && <Icon name="check" />}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
