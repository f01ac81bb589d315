import type { Cell } from 'gridwright/grid';
import { useHost } from 'gridwright/ui';
import { useState } from 'preact/hooks';
import type { Battle } from '../../rules/battle.ts';
import { figureOf, fullHealthOf, skillsOf } from '../../rules/figures.ts';
import { PLAYER, POINTS_A_LEVEL, SIDES } from '../../rules/level.ts';
import type { Unit } from '../../rules/state.ts';
import { groundCostFor, stepsOf } from '../../rules/walk.ts';
import type { Venue } from '../venue.ts';
import { useWords, type Words } from '../words.ts';
import { Face } from './face.tsx';
import { Gauge } from './gauge.tsx';
import { GearLine } from './gear-line.tsx';

interface UnitPanelProps {
  readonly venue: Venue;
  readonly battle: Battle;
  readonly unit?: Unit;
  readonly cell?: Cell;
  readonly isTalking?: boolean;
  /** On a small screen it shows little, unless it is held open or tapped, and makes way for a menu. */
  readonly isOpen?: boolean;
  readonly isShy?: boolean;
}

/** The unit and the terrain under the pointer. It keeps to the corner that is further from them. */
export function UnitPanel({ venue, battle, unit, cell, isTalking, isOpen, isShy }: UnitPanelProps) {
  const words = useWords(venue.contents.lore);
  const { input } = useHost();
  const [isTapped, setTapped] = useState(false);
  if (!cell) return null;
  const { camera } = venue.stage;
  const { x, y } = camera.toScreen({ x: cell.x + 0.5, y: cell.y + 0.5 });
  const isInTheWay = x < 0.42 * camera.screen.width && y > 0.45 * camera.screen.height;
  const terrain = aboutTerrain(words, battle, cell, unit);
  const occupant = battle.unitAt(cell);
  const classes = [isInTheWay && 'aside', (isOpen || isTapped) && 'open', isShy && 'shy'].filter(
    Boolean,
  );

  return (
    <aside class={`unit-panel ${classes.join(' ')}`} aria-label={words.t('underPointer')}>
      {unit && (
        <div class="panel">
          <UnitCard {...{ venue, battle, unit, isTalking }} />
          {input.value === 'touch' && (
            <button
              type="button"
              class="more"
              aria-label={words.t('details')}
              aria-expanded={isTapped}
              onClick={() => setTapped(!isTapped)}
            />
          )}
        </div>
      )}
      <p class="terrain plank">
        <b class="outlined">{terrain[0]}</b>
        {terrain.slice(1).map((fact) => (
          <span key={fact}> {fact}</span>
        ))}
      </p>
      <p class="unseen" aria-live={input.value === 'keyboard' ? 'polite' : 'off'}>
        {[
          `${cell.x}, ${cell.y}`,
          occupant && aboutUnit(words, battle, occupant),
          terrain.join(', '),
        ]
          .filter(Boolean)
          .join('. ')}
      </p>
    </aside>
  );
}

function UnitCard({
  venue,
  battle,
  unit,
  isTalking,
}: Omit<UnitPanelProps, 'cell'> & { unit: Unit }) {
  const { art, contents } = venue;
  const { t, titleOf, aboutOf, aboutSkill } = useWords(contents.lore);
  const { book, level } = battle;
  const kind = battle.kindOf(unit);
  const full = fullHealthOf(book, unit);
  const hasLevels = level.experience > 0 || unit.level > 1;
  const rank = [
    contents.lore.units.get(unit.type)?.class,
    hasLevels && t('level', { level: unit.level }),
    unit.stance !== 'charge' && t(`stance.${unit.stance}`),
  ];
  const figures = [
    ['icon-sword', t('figure.strength'), figureOf(kind, unit.level, 'strength')],
    ['icon-shield', t('figure.defence'), figureOf(kind, unit.level, 'defence')],
    ['icon-boot', t(`movement.${kind.movement}`), stepsOf(battle, unit)],
  ] as const;

  return (
    <div class={`parchment ${SIDES[unit.side]}`}>
      <Face
        {...{ venue, level, unit, isTalking }}
        mood={3 * unit.health <= full ? 'worried' : 'calm'}
      />
      <div class="vitals">
        <h2>{titleOf('units', unit.type)}</h2>
        <p class="rank">{rank.filter(Boolean).join(' · ')}</p>
        <p class="health">
          <img src={art.addressOf('icon-heart')} alt={t('figure.health')} />
          <Gauge value={unit.health} full={full} />
          <b>
            {unit.health}/{full}
          </b>
        </p>
        {level.experience > 0 && unit.side === PLAYER && (
          <p class="experience">
            <img src={art.addressOf('icon-star')} alt={t('figure.experience')} />
            <Gauge value={unit.experience} full={POINTS_A_LEVEL} />
            <b>{unit.experience}</b>
          </p>
        )}
      </div>
      <div class="details">
        {aboutOf(unit.type) && <p class="about">{aboutOf(unit.type)}</p>}
        <p class="stats">
          {figures.map(([icon, name, value]) => (
            <span key={icon}>
              <img src={art.addressOf(icon)} alt="" />
              {name} <b>{value}</b>
            </span>
          ))}
        </p>
        {[...unit.weapons, ...unit.items].map((thing, index) => (
          <GearLine key={index} {...{ venue, book, thing }} />
        ))}
        {skillsOf(book, kind, unit.level).map((skill) => (
          <p key={skill.name} class="skill">
            <img src={art.addressOf(`icon-${skill.name}`, 'icon-skill')} alt="" />
            <span>
              <b>{titleOf('skills', skill.name)}</b> {aboutSkill(skill)}
            </span>
          </p>
        ))}
      </div>
    </div>
  );
}

function aboutUnit({ t, titleOf }: Words, battle: Battle, unit: Unit): string {
  return t('unitSummary', {
    name: titleOf('units', unit.type),
    side: SIDES[unit.side],
    health: unit.health,
    full: fullHealthOf(battle.book, unit),
    spent: String(unit.hasActed),
  });
}

/** Its name, and then all that is not plain about it. */
function aboutTerrain(
  { t, titleOf, aboutOf }: Words,
  battle: Battle,
  cell: Cell,
  unit?: Unit,
): string[] {
  const { name, cover, evasion, healing, costs } = battle.terrainAt(cell);
  const cost = unit ? groundCostFor(battle, unit)(cell.x, cell.y) : costs.foot || Infinity;
  const wall = battle.wallHealthAt(cell);
  return [
    titleOf('terrains', name),
    aboutOf(name),
    cover !== 0 && t('terrain.cover', { amount: cover }),
    evasion !== 0 && t('terrain.evasion', { share: evasion / 100 }),
    healing !== 0 && t(healing > 0 ? 'heals' : 'terrain.harm', { amount: Math.abs(healing) }),
    wall !== undefined && t('terrain.breaks', { amount: wall }),
    wall === undefined &&
      cost > 1 &&
      (cost === Infinity ? t('terrain.closed') : t('terrain.cost', { cost })),
  ].filter((fact) => typeof fact === 'string');
}
