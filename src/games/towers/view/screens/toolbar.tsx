import type { Picture } from 'gridwright/stage';
import { bindingsOf, Thumbnail, useHost, useKeyLabels, useLifetime } from 'gridwright/ui';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../rules/level.ts';
import { powerOfStrikes } from '../../rules/spells.ts';
import { firstStages } from '../../rules/stages.ts';
import type { Engagement } from '../engagement.ts';
import { KEYMAP } from '../keymap.ts';
import { isSameTool, type Tool } from '../tools.ts';
import { Figures, figuresInWords } from './figures.tsx';
import { type Figure, figuresOfSpell, figuresOfTower } from './figures-of.ts';
import { Price } from './price.tsx';
import { useWords } from './words.ts';

/** The spells, and in a pack that builds from a bar, the towers. */
export function Toolbar(engagement: Engagement) {
  const { venue, art, live, commander, readout, overlay } = engagement;
  const { t, nameOf } = useWords();
  const labelOf = useKeyLabels();
  const keys = bindingsOf(KEYMAP, useHost().settings.value.keys);
  const { level } = live.battle;
  const { gold, recharges } = readout.value;
  const towers =
    venue.look.building === 'bar'
      ? firstStages(level.towers).map((kind) => level.towers.indexOf(kind))
      : [];

  useLifetime(
    (signal) => {
      const press = ({ code, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent) => {
        const kind = towers[Number(/^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]) - 1];
        const isFree =
          !overlay.value && !commander.selected.value && !(repeat || ctrlKey || metaKey || altKey);
        if (kind !== undefined && isFree) commander.take({ type: 'build', kind });
      };
      window.addEventListener('keydown', press, { signal, capture: true });
    },
    [commander],
  );
  if (towers.length + level.spells.length === 0) return null;

  return (
    <div class={`tools ${towers.length > 0 ? 'with-towers' : ''}`}>
      {towers.map((kind, place) => {
        const { name, cost } = level.towers[kind];
        return (
          <ToolButton
            key={name}
            {...engagement}
            tool={{ type: 'build', kind }}
            name={name}
            label={t('buildFor', { name: nameOf(name), gold: cost })}
            picture={art.towers[kind].portrait}
            figures={[['cost', 'bag', cost], ...figuresOfTower(level.towers[kind])]}
            shortcut={place < 9 ? String(place + 1) : undefined}
            isReady={cost <= gold}
          >
            <Price art={art} cost={cost} gold={gold} />
          </ToolButton>
        );
      })}
      {level.spells.map((spell, kind) => {
        const seconds = recharges[kind];
        const key = [keys.firstSpell[0], keys.secondSpell[0]].at(kind);
        return (
          <ToolButton
            key={`spell ${spell.name}`}
            {...engagement}
            tool={{ type: 'cast', kind }}
            name={spell.name}
            label={
              seconds > 0 ? t('readyIn', { name: nameOf(spell.name), seconds }) : nameOf(spell.name)
            }
            picture={art.spells[kind].portrait}
            figures={figuresOfSpell(spell, powerOfStrikes(live.battle))}
            shortcut={key && labelOf(key)}
            isReady={seconds === 0}
          >
            {seconds > 0 && (
              <span
                class="recharge outlined"
                style={{ '--left': (seconds * TICKS_PER_SECOND) / spell.recharge }}
              >
                {seconds}
              </span>
            )}
          </ToolButton>
        );
      })}
    </div>
  );
}

interface ToolButtonProps extends Engagement {
  readonly tool: Tool;
  readonly name: string;
  readonly label: string;
  readonly picture: Picture;
  readonly figures: readonly Figure[];
  readonly shortcut: string | undefined;
  readonly isReady: boolean;
  readonly children: ComponentChildren;
}

function ToolButton({
  venue,
  commander,
  tool,
  name,
  label,
  picture,
  figures,
  shortcut,
  isReady,
  children,
}: ToolButtonProps) {
  const { t, nameOf, aboutOf } = useWords();
  const [presses, setPresses] = useState(0);
  const isInHand = isSameTool(commander.tool.value, tool);
  return (
    <span class="tool">
      <button
        type="button"
        class={`plank ${isReady ? '' : 'dimmed'}`}
        aria-pressed={isInHand}
        aria-disabled={!isReady}
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => {
          setPresses(presses + 1);
          commander.take(tool);
          // The keys go on to pick a tile.
          if (commander.tool.value) venue.stage.element.focus({ focusVisible: false });
        }}
      >
        <span class="unseen">{`${label}. ${figuresInWords(t, figures)}`}</span>
        <span class="face" aria-hidden="true">
          <Thumbnail picture={picture} />
        </span>
        <span aria-hidden="true">
          {shortcut && <span class="shortcut">{shortcut}</span>}
          {children}
        </span>
      </button>
      {/* A new key shows it again to a finger, which cannot hover. */}
      <span
        key={presses}
        class={`note tip ${presses > 0 && (isInHand || (!isReady && !commander.tool.value)) ? 'asked' : ''}`}
        aria-hidden="true"
        onAnimationEnd={({ animationName }) => animationName === 'fade-out' && setPresses(0)}
      >
        <b>{nameOf(name)}</b>
        <small>{aboutOf(name)}</small>
        <Figures of={figures} form="table" />
      </span>
    </span>
  );
}
