import { derived } from 'gridwright/core';
import { type Cell, findChokepoints } from 'gridwright/grid';
import { type Random, randomBetween } from 'gridwright/math';
import type { Battle } from '../rules/battle.ts';
import type { Command } from '../rules/commands.ts';
import { indexOf } from '../rules/figures.ts';
import { GAITS, isBanner, type TowerKind } from '../rules/kinds.ts';
import { firstStages } from '../rules/stages.ts';
import { isGrass } from '../rules/terrain.ts';
import { Defence } from './defence.ts';
import { routesOf } from './routes.ts';
import { footprintOf, Tally } from './tally.ts';
import { type Threat, threatsOf } from './threats.ts';

/** Something to buy, and the danger that it takes away for each gold. */
export interface Offer {
  readonly command: Extract<Command, { type: 'build' | 'upgrade' }>;
  readonly kind: TowerKind;
  readonly worth: number;
}

/** How many of the likeliest sites are weighed for each kind of tower. */
const SITES_WEIGHED = 5;
/** Each trial of a site on the way searches a whole field. */
const MOST_TRIALS = 4;
/** How far the seed sways the liking for a kind, and for a site. */
const WHIM = { kind: 0.15, site: 0.05 };

/** What can be bought as the towers stand. It takes no notice of where enemies are, nor of the gold. */
export class Market {
  readonly defence: Defence;
  readonly #battle: Battle;
  readonly #threats: readonly Threat[];
  readonly #random: Random;
  readonly #likings: ReadonlyMap<TowerKind, number>;

  constructor(battle: Battle, random: Random) {
    this.#battle = battle;
    this.#random = random;
    this.#threats = threatsOf(battle);
    this.defence = new Defence(battle, this.#threats, routesOf(battle));
    this.#likings = new Map(battle.level.towers.map((kind) => [kind, this.#whim(WHIM.kind)]));
  }

  upgrades(): Offer[] {
    const { level, state, figures } = this.#battle;
    return state.towers.flatMap((tower) =>
      level.towers[tower.kind].upgrades.map((to) => {
        const kind = level.towers[indexOf(figures.towerIndex, to)];
        const command = { type: 'upgrade', at: [tower.x, tower.y], to } as const;
        return { command, kind, worth: this.#worthOf(kind, tower, this.defence) };
      }),
    );
  }

  /** New towers on the likeliest of the sites allowed. */
  towers(isAllowed: (site: Cell) => boolean = () => true): Offer[] {
    const { level, maze, grid } = this.#battle;
    const isFree = freeSites(this.#battle);
    const walked = new Tally(grid);
    for (const cell of maze ? this.defence.routes.shortcut.flat() : []) walked.add(cell, 1);

    const grass = grassOf(this.#battle);
    const offTheWay = grass.filter((site) => walked.at(site) === 0);
    const onTheWay = grass.filter((site) => walked.at(site) > 0);
    const isWanted = (site: Cell) => isFree(site) && isAllowed(site);

    const beside: Offer[] = [];
    const across: Offer[] = [];
    for (const kind of firstStages(level.towers)) {
      const prospects = this.#prospectsOf(kind);
      for (const site of prospects.highest(offTheWay, SITES_WEIGHED, isWanted)) {
        beside.push(this.tower(kind, site));
      }
      for (const site of prospects.highest(onTheWay, SITES_WEIGHED, isWanted)) {
        across.push(this.tower(kind, site));
      }
    }
    const tried = bestFirst(across).slice(0, MOST_TRIALS);
    return [...beside, ...tried.map((offer) => this.#tryOut(offer))];
  }

  /** A new tower, taken to leave the routes as they are. */
  tower(kind: TowerKind, site: Cell, defence = this.defence): Offer {
    const command = { type: 'build', at: [site.x, site.y], tower: kind.name } as const;
    return { command, kind, worth: this.#worthOf(kind, site, defence) };
  }

  /** A tower on the way moves it, so its worth is only known by trying. */
  #tryOut({ kind, command }: Offer): Offer {
    const [x, y] = command.at;
    const routes = routesOf(this.#battle, this.#battle.maze?.fieldWithTower(x, y));
    return this.tower(kind, { x, y }, new Defence(this.#battle, this.#threats, routes));
  }

  /** A quick guess at what each tile is worth to a kind. */
  #prospectsOf(kind: TowerKind): Tally {
    const { grid, state } = this.#battle;
    const prospects = new Tally(grid);
    const seen = footprintOf(kind.range, kind.shape);
    const unseen = footprintOf(kind.blind, kind.shape);
    if (isBanner(kind)) {
      for (const tower of state.towers) {
        const { power, reach } = this.#battle.aidOf(tower);
        const unaided = power < 1 + kind.boost || reach < 1 + kind.extend;
        if (unaided) prospects.addAround(tower, seen, tower.paid);
      }
    }
    for (const gait of GAITS) {
      this.defence.needsOf(kind, gait).forEach((need, lair) => {
        for (const cell of need > 0 ? this.defence.routes[gait][lair] : []) {
          prospects.addAround(cell, seen, need);
          if (kind.blind > 0) prospects.addAround(cell, unseen, -need);
        }
      });
    }
    return prospects;
  }

  #worthOf(kind: TowerKind, site: Cell, defence: Defence): number {
    const relief = this.defence.danger - defence.dangerWith(kind, site);
    const liking = (this.#likings.get(kind) ?? 1) * this.#whim(WHIM.site);
    return (liking * relief) / Math.max(1, kind.cost);
  }

  #whim(sway: number): number {
    return randomBetween(this.#random, 1 - sway, 1 + sway);
  }
}

export function bestFirst(offers: readonly Offer[]): Offer[] {
  return offers.toSorted((a, b) => b.worth - a.worth);
}

/** In reading order. */
const grassOf = derived(({ level: { map }, state }: Battle): Cell[] =>
  map.rows
    .flatMap((row, y) => Array.from(row, (_, x) => ({ x, y })))
    .filter(({ x, y }) => isGrass(map, state.mode, x, y)),
);

/** Whether a tower could stand on a tile, were no enemy about. */
export function freeSites(battle: Battle): (site: Cell) => boolean {
  const { level, state, maze, castle } = battle;
  const lairs = level.map.lairs.map(([x, y]) => ({ x, y }));
  const chokepoints = maze && findChokepoints(maze.grid, castle, lairs);
  return ({ x, y }) =>
    isGrass(level.map, state.mode, x, y) && !battle.towerAt(x, y) && !chokepoints?.has(x, y);
}
