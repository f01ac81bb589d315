import { widen } from 'gridwright/math';
import { standPicture } from 'gridwright/stage';
import type { UnderWay } from 'gridwright/storage';
import { Button, Dialog, Sketch } from 'gridwright/ui';
import { useState } from 'preact/hooks';
import type { PackBattle } from '../../pack/read-pack.ts';
import { Battle } from '../../rules/battle.ts';
import type { Strength } from '../../rules/setup.ts';
import { startState } from '../../rules/start.ts';
import { type Palette, paletteOf } from '../palette.ts';
import type { Venue } from '../venue.ts';
import { useWords } from '../words.ts';
import { fieldOf, paintFromSheet } from '../world/ground.ts';
import { StrengthPicks } from './picks.tsx';

const SIZE = { width: 480, height: 250 };
/** Of a huge map, only the top left corner is shown. */
const MOST_TILES_ACROSS = 48;

interface BattleChoiceProps {
  readonly venue: Venue;
  readonly underWay: readonly UnderWay[];
  onChoose(id: string, strength: Strength): void;
  onClose(): void;
}

/** Any battle by itself, with its default party. */
export function BattleChoice({ venue, underWay, onChoose, onClose }: BattleChoiceProps) {
  const { contents, progress } = venue;
  const { t, battleTitle, objectiveOf } = useWords(contents.lore);
  const [strength, setStrength] = useState<Strength>('normal');
  return (
    <Dialog title={t('battles')} class="level-choice" onClose={onClose}>
      <StrengthPicks picked={strength} onPick={setStrength} />
      <ol>
        {contents.levels.map((battle, index) => {
          const isUnderWay = underWay.some(
            ({ level, mode }) => level === battle.id && mode === strength,
          );
          const isWon = progress.best(battle.id, strength) !== undefined;
          return (
            <li key={battle.id}>
              <Sketch
                {...SIZE}
                inputs={[battle]}
                paint={(context) => paintMap(context, venue, battle)}
              />
              <span class="number outlined">{index + 1}</span>
              <h3>{battleTitle(battle)}</h3>
              <p>{objectiveOf(battle.data)}</p>
              <Button
                tone={isWon && !isUnderWay ? 'blue' : 'green'}
                icon={isWon ? 'check' : 'sword'}
                onPress={() => onChoose(battle.id, strength)}
              >
                <span class="unseen">{battleTitle(battle)}: </span>
                {t(isUnderWay ? 'continue' : isWon ? 'fightAgain' : 'fight')}
              </Button>
            </li>
          );
        })}
      </ol>
    </Dialog>
  );
}

async function paintMap(context: CanvasRenderingContext2D, venue: Venue, packed: PackBattle) {
  const { art, contents } = venue;
  const level = packed.data;
  const { width, height } = level.map;
  const battle = new Battle(level, startState(level, { strength: 'normal' }, 1));
  const across = Math.min(MOST_TILES_ACROSS, Math.max(width, (height * SIZE.width) / SIZE.height));
  const scale = SIZE.width / across;
  const down = SIZE.height / scale;
  const area = {
    x: Math.min(0, (width - across) / 2),
    y: Math.min(0, (height - down) / 2),
    width: across,
    height: down,
  };
  // A picture that cannot be drawn is reported when its battle is opened.
  const { tiles, sheet } = await paletteOf(venue, packed, level).catch((): Palette => ({}));
  if (tiles) {
    tiles(battle).paint(context, area);
    return;
  }
  context.setTransform(scale, 0, 0, scale, -area.x * scale, -area.y * scale);
  if (sheet) {
    paintFromSheet(context, battle, sheet, area);
    return;
  }
  const field = fieldOf(battle, contents.lore);
  field.paint(context, area);
  for (const prop of field.scenery(widen(area, 3)).sort((a, b) => a.y - b.y)) {
    standPicture(context, art.still(prop.picture), prop);
  }
}
