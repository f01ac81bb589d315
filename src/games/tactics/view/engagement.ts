import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Cell } from 'gridwright/grid';
import type { Point } from 'gridwright/math';
import type { TacticsPlay } from '../game.ts';
import { Battle, cellOf, isAt } from '../rules/battle.ts';
import { PLAYER } from '../rules/level.ts';
import type { State, Unit } from '../rules/state.ts';
import { Commander } from './commander.ts';
import { Controls, type Wishes } from './controls.ts';
import { frameBattle, frameMap, freePart, heartOf, ownUnitsOf } from './framing.ts';
import type { Action } from './keymap.ts';
import { dangerMarks, type Marks } from './marks.ts';
import { makeRoomFor } from './menu-place.ts';
import { type Director, Playback } from './playback.ts';
import type { Venue } from './venue.ts';
import type { Words } from './words.ts';

export type Overlay = 'menu' | 'history';

interface View {
  readonly centre: Point;
  readonly zoom: number;
}

/** A battle that the player is in: what each of the player's wishes means, as things stand. */
export class Engagement {
  readonly venue: Venue;
  readonly play: TacticsPlay;
  readonly playback: Playback;
  readonly commander: Commander;
  readonly controls: Controls;
  readonly overlay = signal<Overlay | undefined>(undefined);
  readonly #director: Director;
  /** While the history is open: the marks of the past that it shows, and the view to come back to. */
  readonly #past = signal<Marks | undefined>(undefined);
  #view: View | undefined;

  constructor(venue: Venue, director: Director, words: () => Words, lifetime: AbortSignal) {
    const { stage, host } = venue;
    const { level, match } = director.play;
    const playback = new Playback(venue, director, words, lifetime);
    this.venue = venue;
    this.play = director.play;
    this.playback = playback;
    this.#director = director;
    this.commander = new Commander({
      battle: () => new Battle(level.data, match.state),
      submit: (command) => playback.submit(command),
      takeBack: (unit) => this.#takeBack(unit),
      sound: venue.sound,
      onMenu: (menu) => {
        playback.world.reveal(undefined);
        makeRoomFor(stage.camera, menu);
      },
      onSelect: (unit) => playback.voices.say(unit, 'selected'),
    });
    playback.onSettled = () => this.isPlayers && this.commander.resume();

    const own = ownUnitsOf(match.state);
    const map = level.data.map;
    this.controls = new Controls(venue, map, own.at(0) ?? { x: 0, y: 0 }, this.#wishes(), lifetime);
    frameBattle(stage.camera, playback.shown.value, host.input.value === 'touch');
    this.#keepViewThroughEdits(lifetime);
    // Apart from the other marks, so that a move of the pointer does not work it out again.
    const danger = computed(() => dangerMarks(playback.shown.value, this.commander.watch.value));
    const marks = computed(() => this.#past.value ?? this.#marksNow(danger));
    stage.onFrame((seconds) => {
      this.controls.steer(seconds);
      playback.advance(seconds, () => marks.value);
    }, lifetime);
  }

  /** Whether the player may give orders now. */
  get isPlayers(): boolean {
    const { match } = this.play;
    return (
      !this.playback.isBusy.value && !this.#isHeld && !match.outcome && match.toMove === PLAYER
    );
  }

  get canGiveUp(): boolean {
    return this.play.match.refuse({ type: 'give-up' }, PLAYER) === undefined;
  }

  skip(): void {
    this.playback.isSkipping.value = this.play.match.toMove !== PLAYER;
  }

  endTurn(): void {
    if (!this.isPlayers) return;
    this.commander.letGo();
    this.playback.submit({ type: 'end-turn' });
  }

  giveUp(): void {
    this.close();
    this.commander.letGo();
    this.playback.show();
    this.playback.submit({ type: 'give-up' });
  }

  open(overlay: Overlay): void {
    this.commander.closeMenu();
    this.overlay.value = overlay;
    this.playback.isPaused = true;
    if (overlay !== 'history') return;
    const { centre, zoom } = this.venue.stage.camera;
    this.#view = { centre, zoom };
    this.commander.letGo();
    this.showPast(this.play.match.state, {});
  }

  close(): void {
    this.overlay.value = undefined;
    this.playback.isPaused = false;
    if (!this.#view) return;
    this.venue.stage.camera.lookAt(this.#view.centre, this.#view.zoom);
    this.#view = undefined;
    this.#past.value = undefined;
    this.playback.show();
  }

  /** Shows the board as it was, beside the history. */
  showPast(state: State, marks: Marks): void {
    const { camera } = this.venue.stage;
    const focus = heartOf(marks.selected ? [marks.selected] : ownUnitsOf(state));
    this.#past.value = marks;
    this.playback.show(state);
    frameMap(camera, this.play.level.data.map, focus, freePart(camera.screen, 'right'), false);
  }

  rewind(commands: number): void {
    this.close();
    this.playback.isSkipping.value = false;
    this.playback.rewind(commands);
  }

  get #isHeld(): boolean {
    return this.overlay.value !== undefined || this.#director.isHolding();
  }

  #keepViewThroughEdits(lifetime: AbortSignal): void {
    const { camera } = this.venue.stage;
    const handover = this.venue.workshop?.handover<View>(`view of ${this.play.level.id}`);
    if (handover?.found) camera.lookAt(handover.found.centre, handover.found.zoom);
    handover?.offer(() => this.#view ?? { centre: camera.centre, zoom: camera.zoom }, lifetime);
  }

  #takeBack(unit: Unit): boolean {
    const { match } = this.play;
    const last = match.history().log.at(-1)?.command;
    const isOwnMove = last?.type === 'move' && isAt(cellOf(last.to), unit);
    if (!isOwnMove || match.start.commands === match.now.commands) return false;
    this.playback.rewind(match.now.commands - 1, { isQuiet: true });
    if (this.venue.host.input.value === 'keyboard') this.#pointAt(cellOf(last.from));
    return true;
  }

  #marksNow(danger: ReadonlySignal<Marks>): Marks {
    if (this.isPlayers)
      return { ...danger.value, ...this.commander.marksFor(this.controls.pointed.value) };
    const isOwnTurn = this.playback.shown.value.state.side === PLAYER && !this.play.match.outcome;
    return isOwnTurn ? danger.value : {};
  }

  #wishes(): Wishes {
    const { commander } = this;
    return {
      isDeaf: () => this.#isHeld,
      tap: (cell) => {
        if (cell && this.isPlayers) commander.tap(cell);
        else if (this.isPlayers) commander.backOut();
      },
      back: (isEscape) => {
        if (this.overlay.value === 'history') this.close();
        else if (this.isPlayers && commander.backOut()) return;
        else if (isEscape && !this.play.match.outcome) this.open('menu');
      },
      press: (action) => this.#press(action),
      reveal: (cell) => {
        commander.closeMenu();
        commander.rebuff.value = undefined;
        this.playback.voices.hush();
        this.playback.world.reveal(cell);
      },
    };
  }

  #press(action: Action): void {
    const { commander, controls } = this;
    const battle = this.playback.shown.value;
    const pointed = controls.pointed.value && battle.unitAt(controls.pointed.value);
    const pointAtNext = (isWanted: (unit: Unit) => boolean) => {
      const wanted = battle.state.units.filter(isWanted);
      const next = wanted.find(({ id }) => id > (pointed?.id ?? -1)) ?? wanted.at(0);
      if (next) this.#pointAt(next);
    };

    if (action === 'speed') this.playback.toggleSpeed();
    else if (action === 'endTurn') this.endTurn();
    else if (action === 'skip') this.skip();
    else if (action === 'history') this.open('history');
    else if (action === 'danger')
      commander.toggleDanger(pointed?.side === PLAYER ? undefined : pointed);
    else if (action === 'nextUnit')
      pointAtNext(({ side, hasActed }) => side === PLAYER && !hasActed);
    else if (action === 'nextFoe') pointAtNext(({ side }) => side !== PLAYER);
    else if (action === 'undo' && this.isPlayers && commander.unit?.hasMoved) {
      commander.closeMenu();
      commander.backOut();
    }
  }

  #pointAt(cell: Cell): void {
    this.commander.closeMenu();
    this.controls.point(cell);
    this.playback.world.reveal(cell);
  }
}
