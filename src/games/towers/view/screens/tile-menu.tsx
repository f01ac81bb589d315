import type { Cell } from 'gridwright/grid';
import type { Box } from 'gridwright/math';
import type { Camera } from 'gridwright/stage';
import { AnchoredMenu, Bubble, Icon, type MenuRow, Thumbnail } from 'gridwright/ui';
import { useMemo } from 'preact/hooks';
import { nextStage, refundFor } from '../../rules/building.ts';
import type { Command } from '../../rules/commands.ts';
import { firstStages } from '../../rules/stages.ts';
import type { Tower } from '../../rules/state.ts';
import type { Engagement } from '../engagement.ts';
import { Figures, figuresInWords } from './figures.tsx';
import { menuSides } from './menu-sides.ts';
import { useWords } from './words.ts';

/** The selected tile's menu: Build on grass, and Upgrade and Sell on a tower. Also its refusals. */
export function TileMenu(engagement: Engagement) {
  const { venue, live, commander, readout } = engagement;
  const words = useWords();
  const { battle } = live;
  const tile = commander.selected.value;
  const rebuff = commander.rebuff.value;
  const { siteRefusal } = readout.value;
  const tower = tile && battle.towerAt(tile.x, tile.y);
  const { camera } = venue.stage;
  const sides = useMemo(() => tile && menuSides(battle, tile), [battle, tile]);

  return (
    <>
      {tile && (
        <AnchoredMenu
          key={`${tile.x},${tile.y}`}
          anchor={onScreen(camera, tile)}
          sides={sides}
          title={tower ? words.nameOf(battle.level.towers[tower.kind].name) : words.t('build')}
          rows={tower ? towerRows(engagement, words, tower) : buildRows(engagement, words, tile)}
          note={!tower && siteRefusal ? words.reasonOf(siteRefusal) : undefined}
          onClose={() => commander.close()}
        />
      )}
      {rebuff && (
        <Bubble key={rebuff} anchor={onScreen(camera, rebuff.tile)}>
          {words.reasonOf(rebuff.reason)}
        </Bubble>
      )}
    </>
  );
}

type Words = ReturnType<typeof useWords>;

function buildRows(engagement: Engagement, words: Words, { x, y }: Cell): MenuRow[] {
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

/** The first row is there even with no upgrade left, so Sell never slides up under a finger. */
function towerRows(engagement: Engagement, words: Words, tower: Tower): MenuRow[] {
  const { art, live, commander } = engagement;
  const { t } = words;
  const at = [tower.x, tower.y] as const;
  const refund = refundFor(tower);
  const next = nextStage(live.battle, tower);
  const forgetPlan = () => {
    commander.plan = undefined;
  };
  const sell: MenuRow = {
    key: 'sell',
    label: t('sellFor', { gold: refund }),
    content: (
      <>
        <span class="portrait small">
          <Thumbnail picture={art.things.coin} />
        </span>
        <span class="about">
          <b>{t('sell')}</b>
        </span>
        <span class="price refund">+{refund}</span>
      </>
    ),
    onPreview: forgetPlan,
    onChoose: () => commander.order({ type: 'sell', at }),
  };
  if (next !== undefined)
    return [purchaseRow(engagement, words, { type: 'upgrade', at }, next, tower.kind), sell];

  const kind = live.battle.level.towers[tower.kind];
  const finest: MenuRow = {
    key: 'upgrade',
    label: `${t('finest')}. ${figuresInWords(t, kind)}`,
    isRefused: true,
    content: (
      <>
        <span class="portrait finest">
          <Thumbnail picture={art.towers[tower.kind].portrait} />
        </span>
        <span class="about">
          <b>{t('finest')}</b>
          <Figures kind={kind} before={kind} />
        </span>
      </>
    ),
    onPreview: forgetPlan,
    onChoose: () => commander.order({ type: 'upgrade', at }),
  };
  return [finest, sell];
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
  const before = from === undefined ? undefined : level.towers[from];
  const values = { name: nameOf(kind.name), gold: kind.cost };
  return {
    key: kind.name,
    label: `${t(before ? 'upgradeTo' : 'buildFor', values)}. ${figuresInWords(t, kind, before)}`,
    isRefused: live.play.match.refuse(command) !== undefined,
    content: (
      <>
        <span class="portrait">
          <Thumbnail picture={art.towers[index].portrait} />
          {before && <Icon name="up" />}
        </span>
        <span class="about">
          <b>{before ? t('upgrade') : values.name}</b>
          <Figures kind={kind} before={before} />
        </span>
        <span class={`price ${kind.cost > state.gold ? 'too-dear' : ''}`}>
          <Thumbnail picture={art.things.coin} />
          {kind.cost}
        </span>
      </>
    ),
    onPreview: () => {
      commander.plan = index;
    },
    onChoose: () => commander.order(command),
  };
}

/** A tile with the head of a tower on it, so that a menu above it leaves that in sight. */
function onScreen(camera: Camera, { x, y }: Cell): Box {
  return { ...camera.toScreen({ x, y: y - 0.6 }), width: camera.zoom, height: 1.7 * camera.zoom };
}
