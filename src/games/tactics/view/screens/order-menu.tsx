import { AnchoredMenu, Icon, type IconName, type MenuRow, useAnchor } from 'gridwright/ui';
import { type Battle, isAt } from '../../rules/battle.ts';
import type { Engagement } from '../engagement.ts';
import { screenBoxOf } from '../framing.ts';
import { anchorOf, clearestSides } from '../menu-place.ts';
import type { Order } from '../orders.ts';
import type { Venue } from '../venue.ts';
import { useWords, type Words } from '../words.ts';
import { ForecastCard } from './forecast-card.tsx';

const ICONS = {
  move: 'next',
  'move-wait': 'clock',
  wait: 'clock',
  seize: 'flag',
  'take-back': 'retry',
  cancel: 'close',
  select: 'range',
} satisfies Record<string, IconName>;

/** The selected unit's menu, beside the tile that was clicked; before that, a forecast for the foe under the pointer. */
export function OrderMenu({ engagement }: { engagement: Engagement }) {
  const { venue, commander, controls, playback } = engagement;
  const words = useWords(venue.contents.lore);
  const battle = playback.shown.value;
  const menu = commander.menu.value;
  const { unit } = commander;
  if (!unit || !engagement.isPlayers) return null;
  const plan = commander.planFor(controls.pointed.value);
  if (!menu) return plan?.kind === 'attack' ? <Preview {...{ venue, battle, plan }} /> : null;

  const isOwn = isAt(unit, menu.at);
  // The card stays while the pointer is on another row, so that the rows do not jump.
  const attack =
    plan?.kind === 'attack' ? plan : menu.orders.find((order) => order.kind === 'attack');
  const { camera } = venue.stage;
  const anchor = anchorOf(camera, menu);
  const rows = menu.orders.map(
    (order, index): MenuRow => ({
      key: String(index),
      ...faceOf(venue, words, battle, order, isOwn),
      isHarmless: order.commands.length === 0 || order.kind === 'move',
      onPreview: () => commander.preview(order),
      onChoose: () => commander.choose(order),
    }),
  );
  return (
    <AnchoredMenu
      key={menu}
      anchor={anchor}
      sides={clearestSides(camera, battle, unit, anchor, {
        rows: rows.length,
        hasForecast: attack !== undefined,
      })}
      title={words.titleOf('units', unit.type)}
      rows={rows}
      opensArmed={!isOwn && menu.orders[0].kind !== 'move'}
      onClose={() => commander.closeMenu()}
    >
      {attack && (
        <ForecastCard {...{ venue, battle }} aim={attack.aim} forecast={attack.forecast} />
      )}
    </AnchoredMenu>
  );
}

function Preview({
  venue,
  battle,
  plan,
}: {
  venue: Venue;
  battle: Battle;
  plan: Order & { kind: 'attack' };
}) {
  const { unit, from, target } = plan.aim;
  const { camera } = venue.stage;
  const anchor = screenBoxOf(camera, [from, target]);
  const card = useAnchor<HTMLDivElement>(
    anchor,
    clearestSides(camera, battle, unit, anchor, { rows: 0, hasForecast: true }),
  );
  return (
    <div ref={card} class="preview panel">
      <div class="parchment">
        <ForecastCard {...{ venue, battle }} aim={plan.aim} forecast={plan.forecast} />
      </div>
    </div>
  );
}

function faceOf({ art }: Venue, words: Words, battle: Battle, order: Order, namesTarget: boolean) {
  const { t, titleOf, chanceOf } = words;
  const face = (picture: string | undefined, name: string, about: string, label: string) => ({
    label,
    content: (
      <>
        <img src={picture} alt="" />
        <b>{name}</b>
        <small>{about}</small>
      </>
    ),
  });

  if (order.kind === 'use') {
    const name = titleOf('items', order.item);
    return face(
      art.addressOf(`icon-${order.item}`, 'icon-item'),
      name,
      `+${order.amount}`,
      t('order.use', { name, amount: order.amount }),
    );
  }
  if (order.kind !== 'attack' && order.kind !== 'heal') {
    const label = t(`order.${order.kind}`);
    const content = (
      <>
        <Icon name={ICONS[order.kind]} />
        <b>{label}</b>
      </>
    );
    return { label, content };
  }

  const other = battle.unitAt(order.aim.target);
  const target = other
    ? titleOf('units', other.type)
    : titleOf('terrains', battle.terrainAt(order.aim.target).name);
  const weapon = titleOf('weapons', order.aim.weapon.name);
  const name = namesTarget ? t(`order.${order.kind}Whom`, { target }) : t(`order.${order.kind}`);
  const icon = art.iconOf(order.aim.weapon);
  if (order.kind === 'heal') {
    return face(
      icon,
      name,
      `+${order.amount}`,
      t('order.healLabel', { target, weapon, amount: order.amount }),
    );
  }
  const { attacker, defender, kill, death } = order.forecast;
  const figures = {
    damage: attacker.damage,
    hit: attacker.hit / 100,
    counter: defender?.damage ?? 0,
  };
  return face(
    icon,
    name,
    weapon,
    t('order.attackLabel', {
      target,
      weapon,
      ...figures,
      kill: chanceOf(kill),
      death: chanceOf(death),
    }),
  );
}
