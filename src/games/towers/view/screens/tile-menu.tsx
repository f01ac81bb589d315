import type { Cell } from 'gridwright/grid';
import type { Box } from 'gridwright/math';
import type { Camera } from 'gridwright/stage';
import { AnchoredMenu, Bubble } from 'gridwright/ui';
import { useMemo } from 'preact/hooks';
import type { Engagement } from '../engagement.ts';
import { buildRows, towerRows } from './menu-rows.tsx';
import { menuSides } from './menu-sides.ts';
import { useWords } from './words.ts';

/** The selected tile's menu: Build on grass, and a tower's own. Also the refusals about a tile. */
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
  const fights = tower && battle.level.towers[tower.kind].shot !== 'none';
  const record = fights
    ? words.t('towerRecord', { damage: Math.round(tower.dealt), kills: tower.kills })
    : undefined;

  return (
    <>
      {tile && (
        <AnchoredMenu
          key={`${tile.x},${tile.y},${tower?.id}`}
          anchor={onScreen(camera, tile)}
          sides={sides}
          title={tower ? words.nameOf(battle.level.towers[tower.kind].name) : words.t('build')}
          rows={tower ? towerRows(engagement, words, tower) : buildRows(engagement, words, tile)}
          note={tower ? undefined : siteRefusal && words.reasonOf(siteRefusal)}
          onClose={() => commander.closeMenu()}
        >
          {record && <p class="menu-note">{record}</p>}
        </AnchoredMenu>
      )}
      {rebuff && (
        <Bubble key={rebuff} anchor={onScreen(camera, rebuff.tile)}>
          {words.reasonOf(rebuff.reason)}
        </Bubble>
      )}
    </>
  );
}

/** A tile with the head of a tower on it, so that a menu above it leaves that in sight. */
function onScreen(camera: Camera, { x, y }: Cell): Box {
  return { ...camera.toScreen({ x, y: y - 0.6 }), width: camera.zoom, height: 1.7 * camera.zoom };
}
