import { computed, signal } from '@preact/signals';
import type { Cell } from 'gridwright/grid';
import type { Campaign } from '../campaign/campaign.ts';
import type { Lineup } from '../campaign/lineup.ts';
import { Battle, cellOf, isAt, tileOf } from '../rules/battle.ts';
import { PLAYER } from '../rules/level.ts';
import type { Unit } from '../rules/state.ts';
import { Controls } from './controls.ts';
import { frameMap, freePart, heartOf } from './framing.ts';
import { dangerMarks, toggled, type Watch } from './marks.ts';
import type { Palette } from './palette.ts';
import type { Venue } from './venue.ts';
import { World } from './world/world.ts';

interface Parts {
  readonly campaign: Campaign;
  readonly palette: Palette;
  onLineup(lineup: Lineup): void;
  onMenu(): void;
}

/** The map before a battle, on which the player moves the party between its starting tiles. */
export class MusterGround {
  readonly controls: Controls;
  readonly shown;
  readonly watch = signal<Watch>(new Set());
  /** What to tell the player. */
  readonly note = signal<'pick' | 'place' | 'needed' | 'full'>('pick');
  readonly #venue: Venue;
  readonly #parts: Parts;
  readonly #world: World;
  readonly #picked = signal<Cell | undefined>(undefined);
  readonly #tiles: readonly Cell[];

  constructor(venue: Venue, parts: Parts, lifetime: AbortSignal) {
    const { stage, host } = venue;
    this.#venue = venue;
    this.#parts = parts;
    this.#tiles = parts.campaign.deployment?.tiles.map(cellOf) ?? [];
    this.shown = signal(this.#draft());
    const battle = this.shown.value;
    this.#world = new World(venue, battle, parts.palette, lifetime);
    this.controls = new Controls(
      venue,
      battle,
      this.#tiles.at(0) ?? { x: 0, y: 0 },
      {
        isDeaf: () => false,
        tap: (cell) => this.#tap(cell),
        back: (isEscape) =>
          this.#picked.value ? this.#pick(undefined) : isEscape && parts.onMenu(),
        press: (action) =>
          action === 'danger' && this.toggleDanger(this.#foeAt(this.controls.pointed.value)),
        reveal: (cell) => this.#world.reveal(cell),
      },
      lifetime,
    );

    const danger = computed(() => dangerMarks(this.shown.value, this.watch.value));
    const marks = computed(() => ({
      ...danger.value,
      moves: new Set(this.#tiles.map((cell) => battle.indexOf(cell))),
      selected: this.#picked.value,
      cursor: this.controls.pointed.value,
    }));
    const part = freePart(stage.camera.screen, 'left');
    frameMap(stage.camera, battle, heartOf(this.#tiles), part, host.input.value === 'touch');
    stage.onFrame((seconds) => {
      this.controls.steer(seconds);
      this.#world.advance(seconds, marks.value);
    }, lifetime);
  }

  /** After the lineup or the gear has changed. */
  refresh(): void {
    if (this.#parts.campaign.phase !== 'preparing') return;
    this.shown.value = this.#draft();
    this.#world.show(this.shown.value);
    this.#pick(undefined);
  }

  toggleDanger(foe?: Unit): void {
    this.watch.value = toggled(this.watch.value, foe);
  }

  refuse(reason: 'needed' | 'full'): void {
    this.note.value = reason;
    this.#venue.sound('refuse');
  }

  #tap(cell: Cell | undefined): void {
    const { campaign, onLineup } = this.#parts;
    const picked = this.#picked.value;
    const foe = this.#foeAt(cell);
    const isStart = cell && this.#tiles.some((tile) => isAt(tile, cell));
    this.#pick(isStart && !picked && this.shown.value.unitAt(cell) ? cell : undefined);
    this.#venue.sound('select');
    if (foe) this.toggleDanger(foe);
    if (!isStart || !picked) return;
    const { deployment, lineup, company } = campaign;
    onLineup(deployment?.swap(lineup, company, tileOf(picked), tileOf(cell)) ?? lineup);
  }

  #pick(cell: Cell | undefined): void {
    this.#picked.value = cell;
    this.note.value = cell ? 'place' : 'pick';
  }

  #foeAt(cell: Cell | undefined): Unit | undefined {
    const unit = cell && this.shown.value.unitAt(cell);
    return unit?.side === PLAYER ? undefined : unit;
  }

  #draft(): Battle {
    const play = this.#parts.campaign.draft();
    if (!play) throw new Error('The campaign is not before a battle.');
    return new Battle(play.level.data, play.match.state);
  }
}
