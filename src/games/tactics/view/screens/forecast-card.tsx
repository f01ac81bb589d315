import { Icon } from 'gridwright/ui';
import type { ComponentChildren } from 'preact';
import type { Aim } from '../../rules/aim.ts';
import type { Battle } from '../../rules/battle.ts';
import type { Striker } from '../../rules/exchange.ts';
import { fullHealthOf } from '../../rules/figures.ts';
import type { Forecast } from '../../rules/forecast.ts';
import { ENEMY, SIDES } from '../../rules/level.ts';
import type { Venue } from '../venue.ts';
import { useWords } from '../words.ts';
import { Gauge } from './gauge.tsx';

interface ForecastCardProps {
  readonly venue: Venue;
  readonly battle: Battle;
  readonly aim: Aim;
  readonly forecast: Forecast;
}

/** Both sides of an attack. The health after it is that of the likeliest way that it can go. */
export function ForecastCard({ venue, battle, aim, forecast }: ForecastCardProps) {
  const { t, titleOf, chanceOf } = useWords(venue.contents.lore);
  const { attacker, defender, twice, first, kill, death } = forecast;
  const foe = battle.unitAt(aim.target);
  const likeliest = forecast.fights.reduce((a, b) =>
    b.probability > a.probability ? b : a,
  ).result;
  const sides = [
    {
      name: titleOf('units', aim.unit.type),
      side: aim.unit.side,
      health: {
        value: aim.unit.health,
        after: likeliest.attackerHealth,
        full: fullHealthOf(battle.book, aim.unit),
      },
    },
    {
      name: foe
        ? titleOf('units', foe.type)
        : titleOf('terrains', battle.terrainAt(aim.target).name),
      side: foe?.side ?? ENEMY,
      health: {
        value: forecast.defenderHealth,
        after: likeliest.defenderHealth,
        full: foe
          ? fullHealthOf(battle.book, foe)
          : (battle.terrainAt(aim.target).breaks?.health ?? 1),
      },
    },
  ];
  const percent = (value: number) => t('chance', { share: value / 100 });
  const row = (name: string, figure: (striker: Striker) => ComponentChildren) => (
    <tr>
      <td>{figure(attacker)}</td>
      <th scope="row">{name}</th>
      <td>{defender ? figure(defender) : '–'}</td>
    </tr>
  );
  const strikesTwice = twice && attacker.blows > 1 ? twice : undefined;
  const skills = [first, strikesTwice, attacker.pierce?.skill, defender?.pierce?.skill].filter(
    (skill) => skill !== undefined,
  );

  return (
    <div class="forecast">
      {sides.map(({ name, side, health }, index) => (
        <div key={index} class={`combatant ${SIDES[side]}`}>
          <b>{name}</b>
          <Gauge {...health} />
          <span>
            {health.value}
            {health.after !== health.value && <em> ▸ {health.after}</em>}
          </span>
        </div>
      ))}
      <table>
        <tbody>
          {row(t('figure.damage'), (striker) => (
            <>
              <img
                src={venue.art.iconOf(striker.weapon)}
                alt={titleOf('weapons', striker.weapon.name)}
              />
              {striker.damage}
              {striker === attacker && strikesTwice?.chance === 100 && '×2'}
              {striker.hasEdge && (
                <span class="edge" title={t('edge')}>
                  <Icon name="up" />
                  <span class="unseen">{t('edge')}</span>
                </span>
              )}
            </>
          ))}
          {row(t('figure.hit'), ({ hit }) => percent(hit))}
          {attacker.critical + (defender?.critical ?? 0) > 0 &&
            row(t('figure.critical'), ({ critical }) => percent(critical))}
        </tbody>
      </table>
      {skills.length > 0 && (
        <p class="skills">
          {skills
            .map(({ name, chance }) => `${titleOf('skills', name)} ${percent(chance)}`)
            .join(' · ')}
        </p>
      )}
      <p class="odds">
        <span class={kill > 0 ? 'good' : ''}>
          {t(foe ? 'killChance' : 'breakChance', { chance: chanceOf(kill) })}
        </span>
        {foe && (
          <span class={death > 0 ? 'bad' : ''}>
            {' '}
            {defender ? t('deathChance', { chance: chanceOf(death) }) : t('noCounter')}
          </span>
        )}
      </p>
    </div>
  );
}
