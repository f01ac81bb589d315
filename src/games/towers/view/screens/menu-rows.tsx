import type { Cell } from 'gridwright/grid';
import { Icon, type IconName, type MenuRow, Thumbnail } from 'gridwright/ui';
import type { ComponentChildren } from 'preact';
import type { Command } from '../../rules/commands.ts';
import { indexOf } from '../../rules/figures.ts';
import { PICKS, takesAim } from '../../rules/kinds.ts';
import { TICKS_PER_SECOND } from '../../rules/level.ts';
import { refundFor, saleTicks } from '../../rules/selling.ts';
import { firstStages } from '../../rules/stages.ts';
import type { Tower } from '../../rules/state.ts';
import type { Engagement } from '../engagement.ts';
import { Figures, figuresInWords } from './figures.tsx';
import { figuresOfTower } from './figures-of.ts';
import { Price } from './price.tsx';
import type { useWords } from './words.ts';

type Words = ReturnType<typeof useWords>;

export function buildRows(engagement: Engagement, words: Words, { x, y }: Cell): MenuRow[] {
  const { towers } = engagement.live.battle.level;
  return firstStages(towers).map((kind) =>
    purchaseRow(
      engagement,
      words,
      { type: 'build', at: [x, y], tower: kind.name },
      towers.indexOf(kind),
    ),
  );
}

/** The first row is there even with no upgrade left, and Sell is last, so it never slides up under a finger. */
export function towerRows(engagement: Engagement, words: Words, tower: Tower): MenuRow[] {
  const { live, commander } = engagement;
  const { level, figures } = live.battle;
  const { upgrades } = level.towers[tower.kind];
  const takesOrders = live.takesOrders && tower.sale === 0;
  const forgetPlan = (row: MenuRow): MenuRow => ({
    ...row,
    onPreview: () => {
      commander.plan = undefined;
    },
  });
  if (!takesOrders) return [standingRow(engagement, words, tower)];

  const purchases = upgrades.map((to) =>
    purchaseRow(
      engagement,
      words,
      { type: 'upgrade', at: [tower.x, tower.y], ...(upgrades.length > 1 && { to }) },
      indexOf(figures.towerIndex, to),
      tower.kind,
    ),
  );
  const others = [
    ...(purchases.length === 0 ? [standingRow(engagement, words, tower)] : []),
    ...orderRows(engagement, words, tower),
    ...(level.selling ? [saleRow(engagement, words, tower)] : []),
  ];
  return [...purchases, ...others.map(forgetPlan)];
}

/** A row that buys the kind `index`, new or in place of the kind `from`. */
function purchaseRow(
  { art, live, commander }: Engagement,
  { t, nameOf }: Words,
  command: Command,
  index: number,
  from?: number,
): MenuRow {
  const { level, state } = live.battle;
  const kind = level.towers[index];
  const old = from === undefined ? undefined : level.towers[from];
  const [figures, before] = [figuresOfTower(kind), old && figuresOfTower(old)];
  const isChoice = old !== undefined && old.upgrades.length > 1;
  const values = { name: nameOf(kind.name), gold: kind.cost };
  const reach =
    kind.hits !== (old?.hits ?? 'both') && kind.shot !== 'soldiers'
      ? t(`hits.${kind.hits}`)
      : undefined;
  return {
    key: kind.name,
    label: [t(old ? 'upgradeTo' : 'buildFor', values), reach, figuresInWords(t, figures, before)]
      .filter(Boolean)
      .join('. '),
    isRefused: live.play.match.refuse(command) !== undefined,
    content: (
      <>
        <span class="portrait">
          <Thumbnail picture={art.towers[index].portrait} />
          {old && <Icon name="up" />}
        </span>
        <span class="about">
          <b>
            {old && !isChoice ? t('upgrade') : values.name} {!old && <small>{reach}</small>}
          </b>
          {old && reach && <small>{reach}</small>}
          <Figures
            of={figures}
            before={before}
            form={isChoice ? 'changes' : old ? 'table' : 'brief'}
          />
        </span>
        <Price art={art} cost={kind.cost} gold={state.gold} />
      </>
    ),
    onPreview: () => {
      commander.plan = index;
    },
    onChoose: () => commander.order(command),
  };
}

/** The figures of a tower that cannot be upgraded. */
function standingRow({ art, live, commander }: Engagement, { t }: Words, tower: Tower): MenuRow {
  const { towers } = live.battle.level;
  const figures = figuresOfTower(towers[tower.kind]);
  const isTopOfLine =
    towers[tower.kind].upgrades.length === 0 && !firstStages(towers).includes(towers[tower.kind]);
  const title = tower.sale > 0 ? t('beingSold') : t(isTopOfLine ? 'highestStage' : 'figures');
  return {
    key: 'upgrade',
    label: `${title}. ${figuresInWords(t, figures)}`,
    isRefused: true,
    content: (
      <>
        <span class="portrait finest">
          <Thumbnail picture={art.towers[tower.kind].portrait} />
        </span>
        <span class="about">
          <b class="alone">{title}</b>
          <Figures of={figures} form="table" />
        </span>
      </>
    ),
    onChoose: () => commander.order({ type: 'upgrade', at: [tower.x, tower.y] }),
  };
}

/** How a tower aims, or where its soldiers stand. */
function orderRows({ live, commander }: Engagement, { t }: Words, tower: Tower): MenuRow[] {
  const at = [tower.x, tower.y] as const;
  if (tower.squad) {
    const onChoose = () => commander.take({ type: 'rally', from: { x: tower.x, y: tower.y } });
    return [{ key: 'rally', label: t('rally'), ...smallRow('flag', t('rally')), onChoose }];
  }
  if (!takesAim(live.battle.level.towers[tower.kind])) return [];

  const pick = t(`pick.${tower.pick}`);
  const next = PICKS[(PICKS.indexOf(tower.pick) + 1) % PICKS.length];
  return [
    {
      key: 'pick',
      label: `${t('target')}: ${pick}`,
      ...smallRow('range', t('target'), <span class="setting-now">{pick}</span>),
      onChoose: () => commander.order({ type: 'target', at, pick: next }),
    },
    {
      key: 'keep',
      label: `${t('keepTarget')}: ${t(tower.keeps ? 'yes' : 'no')}`,
      ...smallRow(
        'lock',
        t('keepTarget'),
        <span class="setting-now">{t(tower.keeps ? 'yes' : 'no')}</span>,
      ),
      onChoose: () => commander.order({ type: 'target', at, keep: !tower.keeps }),
    },
  ];
}

function smallRow(icon: IconName, name: string, value?: ComponentChildren) {
  const content = (
    <>
      <span class="portrait small">
        <Icon name={icon} />
      </span>
      <span class="about">
        <b class="alone lesser">{name}</b>
      </span>
      {value}
    </>
  );
  return { content, isHarmless: true };
}

function saleRow({ art, live, commander }: Engagement, { t }: Words, tower: Tower): MenuRow {
  const refund = refundFor(tower);
  const seconds = saleTicks(live.battle) / TICKS_PER_SECOND;
  const delay = seconds > 0 ? t('saleTakes', { seconds }) : undefined;
  return {
    key: 'sell',
    label: [t('sellFor', { gold: refund }), delay].filter(Boolean).join(', '),
    content: (
      <>
        <span class="portrait small">
          <Thumbnail picture={art.things.coin} />
        </span>
        <span class="about">
          <b class="alone">
            {t('sell')} <small>{delay}</small>
          </b>
        </span>
        <span class="price refund">+{refund}</span>
      </>
    ),
    onChoose: () => commander.order({ type: 'sell', at: [tower.x, tower.y] }),
  };
}
