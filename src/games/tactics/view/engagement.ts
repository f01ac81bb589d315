import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { verdict } from 'gridwright/core';
import type { Cell } from 'gridwright/grid';
import type { SheetImage } from 'gridwright/stage';
import type { TacticsPlay } from '../game.ts';
import type { Occasion } from '../pack/lore.ts';
import { Battle, cellOf, isAt } from '../rules/battle.ts';
import type { Command } from '../rules/commands.ts';
import type { Event, Who } from '../rules/events.ts';
import { PLAYER } from '../rules/level.ts';
import type { State, Unit } from '../rules/state.ts';
import { Commander } from './commander.ts';
import { Controls } from './controls.ts';
import { frameMap, freePart, middleOf } from './framing.ts';
import type { Action } from './keymap.ts';
import { dangerMarks, type Marks } from './marks.ts';
import { TurnKeeper } from './turn-keeper.ts';
import type { Venue } from './venue.ts';
import type { Words } from './words.ts';
import { World } from './world/world.ts';

/** Who runs a battle: a campaign, or nobody. */
export interface Director {
  readonly play: TacticsPlay;
  readonly music: string;
  readonly palette?: SheetImage;
  /** Whether the story or a dialog of the director's holds the battle still. */
  isHolding(): boolean;
  /** Called once each command has been shown. */
  settle(): void;
  rewind(commands: number): void;
  save(): void;
}

export type Overlay = 'menu' | 'history';

const FAST = 3;
/** Short enough for a voice that speaks at each selection not to be in the way. */
const BARK_SECONDS = 2.2;

/** A battle that the player is in: its picture, controls, enemy, sound and saving, wired together. */
export class Engagement {
  readonly venue: Venue;
  readonly play: TacticsPlay;
  readonly world: World;
  readonly commander: Commander;
  readonly controls: Controls;
  readonly keeper: TurnKeeper;
  /** The battle as the screen has it: it lags while a command is shown, and is the past in the history. */
  readonly shown;
  readonly isBusy = signal(false);
  readonly isFast = signal(false);
  readonly isSkipping = signal(false);
  readonly overlay = signal<Overlay | undefined>(undefined);
  readonly banner = signal<{ readonly side: number; readonly round: number } | undefined>(
    undefined,
  );
  readonly bark = signal<{ readonly unit: Who; readonly text: string } | undefined>(undefined);
  /** The id of the unit whose action is being shown. */
  readonly lead = signal<number | undefined>(undefined);
  /** What has just happened, for a screen reader. */
  readonly news = signal<readonly Event[]>([]);
  readonly #director: Director;
  readonly #words: () => Words;
  readonly #marks: ReadonlySignal<Marks>;
  readonly #past = signal<Marks | undefined>(undefined);
  #events: Event[] = [];
  #settled: number | undefined;
  #barkLeft = 0;
  #viewBeforeHistory: { readonly centre: Cell; readonly zoom: number } | undefined;

  constructor(venue: Venue, director: Director, words: () => Words, lifetime: AbortSignal) {
    const { stage, host } = venue;
    const { match } = director.play;
    this.venue = venue;
    this.play = director.play;
    this.#director = director;
    this.#words = words;
    this.shown = signal(this.#snapshot());
    this.world = new World(venue, this.shown.value, director.palette, lifetime);
    this.keeper = new TurnKeeper(this.play, venue.opponent, venue.fail);
    this.commander = new Commander({
      battle: () => this.#battleOf(match.state),
      submit: (command) => this.submit(command),
      takeBack: (unit) => this.#takeBack(unit),
      sound: venue.sound,
      onSelect: (unit) => this.#say(unit, 'selected'),
    });

    const own = match.state.units.filter(({ side }) => side === PLAYER);
    this.controls = new Controls(
      venue,
      this.shown.value,
      own.at(0) ?? { x: 0, y: 0 },
      this.#wishes(),
      lifetime,
    );
    this.#marks = computed(() => this.#past.value ?? this.#marksNow());
    const { camera } = stage;
    frameMap(
      camera,
      this.shown.value,
      middleOf(own),
      freePart(camera.screen),
      host.input.value === 'touch',
    );
    if (!match.outcome) this.#announceTurn(match.state.side, match.state.round);

    lifetime.addEventListener(
      'abort',
      match.listen((event) => this.#events.push(event)),
    );
    stage.onFrame((seconds) => this.#frame(seconds), lifetime);
  }

  /** Whether the player may give orders now. */
  get isPlayers(): boolean {
    const { match } = this.play;
    return !this.isBusy.value && !this.#isHeld && !match.outcome && match.toMove === PLAYER;
  }

  submit(command: Command): void {
    this.play.match.submit(command);
    this.#director.save();
    this.isBusy.value = true;
  }

  endTurn(): void {
    if (this.play.match.toMove !== PLAYER) this.isSkipping.value = true;
    if (!this.isPlayers) return;
    this.commander.letGo();
    this.submit({ type: 'end-turn' });
  }

  toggleSpeed(): void {
    this.isFast.value = !this.isFast.value;
  }

  get canGiveUp(): boolean {
    return this.play.match.refuse({ type: 'give-up' }, PLAYER) === undefined;
  }

  giveUp(): void {
    this.close();
    this.commander.letGo();
    this.submit({ type: 'give-up' });
  }

  open(overlay: Overlay): void {
    this.commander.closeMenu();
    this.overlay.value = overlay;
    if (overlay !== 'history') return;
    const { view, zoom } = this.venue.stage.camera;
    this.#viewBeforeHistory = {
      centre: { x: view.x + view.width / 2, y: view.y + view.height / 2 },
      zoom,
    };
    this.commander.letGo();
    this.#events = [];
    this.showPast(this.play.match.state, {});
  }

  close(): void {
    const before = this.#viewBeforeHistory;
    this.overlay.value = undefined;
    if (!before) return;
    this.#viewBeforeHistory = undefined;
    this.venue.stage.camera.lookAt(before.centre, before.zoom);
    this.#past.value = undefined;
    this.#jumpToNow();
  }

  /** Shows the board as it was, beside the history. */
  showPast(state: State, marks: Marks): void {
    const { camera } = this.venue.stage;
    const battle = this.#snapshot(state);
    this.shown.value = battle;
    this.#past.value = marks;
    this.bark.value = undefined;
    this.world.show(battle);
    const focus = middleOf(
      marks.selected ? [marks.selected] : state.units.filter(({ side }) => side === PLAYER),
    );
    frameMap(camera, battle, focus, freePart(camera.screen, 'right'), false);
  }

  rewind(commands: number): void {
    this.#director.rewind(commands);
    this.keeper.noteRewind();
    this.#director.save();
    this.venue.sound('rewind');
    this.close();
    this.#announceTurn(this.play.match.state.side, this.play.match.state.round);
  }

  get #isHeld(): boolean {
    return this.overlay.value !== undefined || this.#director.isHolding();
  }

  #frame(seconds: number): void {
    this.controls.steer(seconds);
    this.#goOn();
    const speed = this.overlay.value ? 0 : this.isFast.value ? FAST : 1;
    this.world.advance(seconds, this.#marks.value, speed);
    this.lead.value = this.world.lead;
    this.#barkLeft -= seconds;
    if (this.#barkLeft <= 0) this.bark.value = undefined;
  }

  /** Takes the battle on by one step, once the last has been shown. */
  #goOn(): void {
    const { match } = this.play;
    if (this.overlay.value) return;
    // Skipping goes at the pace of the worker's answers, not of the frames.
    this.keeper.think(() => this.isSkipping.value && this.#goOn());
    if (match.toMove === PLAYER && this.isSkipping.value) {
      this.isSkipping.value = false;
      this.#jumpToNow();
      if (!match.outcome) this.#announceTurn(PLAYER, match.state.round);
    }
    if (this.isSkipping.value && (this.world.isBusy || this.#events.length > 0)) this.#jumpToNow();
    if (this.world.isBusy) return;

    if (this.#events.length > 0) this.#perform();
    else if (this.#settled !== match.revision) this.#settle();
    else if (!this.#isHeld && this.keeper.step()) {
      this.#director.save();
      this.isBusy.value = true;
      this.#goOn();
    }
  }

  #perform(): void {
    const events = this.#events;
    this.#events = [];
    this.isBusy.value = true;
    this.news.value = events;
    this.world.perform(events, this.#snapshot(), {
      words: this.#words,
      sound: this.venue.sound,
      say: (unit, occasion) => this.#say(unit, occasion),
      turnBegan: (side, round) => this.#announceTurn(side, round),
    });
  }

  #settle(): void {
    const { match } = this.play;
    this.#settled = match.revision;
    this.#director.settle();
    if (this.#events.length === 0) {
      this.shown.value = this.#snapshot();
      this.isBusy.value = false;
      if (match.outcome) this.venue.tune(verdict(match.outcome) === 'won' ? 'victory' : 'defeat');
      else this.venue.tune(this.#director.music, true);
      if (this.isPlayers) this.commander.resume();
    }
    this.#goOn();
  }

  #jumpToNow(): void {
    this.#events = [];
    this.#settled = undefined;
    this.shown.value = this.#snapshot();
    this.world.show(this.shown.value);
  }

  #takeBack(unit: Unit): boolean {
    const { match } = this.play;
    const last = match.history().log.at(-1)?.command;
    const isOwnMove = last?.type === 'move' && isAt(cellOf(last.to), unit);
    if (!isOwnMove || match.start.commands === match.now.commands) return false;
    this.#director.rewind(match.now.commands - 1);
    this.#director.save();
    this.#jumpToNow();
    if (this.venue.host.input.value === 'keyboard') this.#pointAt(cellOf(last.from));
    return true;
  }

  #marksNow(): Marks {
    const battle = this.shown.value;
    const pointed = this.controls.pointed.value;
    if (this.isPlayers) return this.commander.marksFor(pointed);
    const isOwnTurn = battle.state.side === PLAYER && !this.play.match.outcome;
    return isOwnTurn ? dangerMarks(battle, this.commander.watch.value) : {};
  }

  #wishes() {
    return {
      isDeaf: () => this.#isHeld,
      tap: (cell: Cell | undefined) => {
        if (cell && this.isPlayers) this.commander.tap(cell);
        else if (this.isPlayers) this.commander.backOut();
      },
      back: (isEscape: boolean) => {
        if (this.overlay.value === 'history') this.close();
        else if (
          !(this.isPlayers && this.commander.backOut()) &&
          isEscape &&
          !this.play.match.outcome
        )
          this.open('menu');
      },
      press: (action: Action) => this.#press(action),
      reveal: (cell: Cell | undefined) => {
        this.commander.closeMenu();
        this.commander.rebuff.value = undefined;
        this.world.reveal(cell);
      },
    };
  }

  #press(action: Action): void {
    const { commander, controls } = this;
    const { units } = this.shown.value.state;
    const pointed = controls.pointed.value && this.shown.value.unitAt(controls.pointed.value);
    if (action === 'speed') this.toggleSpeed();
    else if (action === 'endTurn') this.endTurn();
    else if (action === 'history') this.open('history');
    else if (action === 'danger')
      commander.toggleDanger(pointed?.side === PLAYER ? undefined : pointed);
    else if (action === 'undo' && this.isPlayers && commander.unit?.hasMoved) {
      commander.closeMenu();
      commander.backOut();
    } else if (action === 'nextUnit' || action === 'nextFoe') {
      const wanted = units.filter(({ side, hasActed }) =>
        action === 'nextFoe' ? side !== PLAYER : side === PLAYER && !hasActed,
      );
      const next = wanted.find(({ id }) => id > (pointed?.id ?? -1)) ?? wanted.at(0);
      if (next) this.#pointAt(next);
    }
  }

  #pointAt(cell: Cell): void {
    this.commander.closeMenu();
    this.controls.point(cell);
    this.world.reveal(cell);
  }

  #announceTurn(side: number, round: number): void {
    this.banner.value = { side, round };
    this.venue.sound(side === PLAYER ? 'turn-player' : 'turn-enemy');
    const ready = this.play.match.state.units.find((unit) => unit.side === PLAYER);
    if (side === PLAYER && round > 1) this.world.reveal(ready);
  }

  #say(unit: Who, occasion: Occasion): boolean {
    const lines = this.venue.contents.lore.units.get(unit.type)?.says[occasion] ?? [];
    if (lines.length === 0) return false;
    this.bark.value = { unit, text: lines[Math.floor(Math.random() * lines.length)] };
    this.#barkLeft = BARK_SECONDS;
    return true;
  }

  #battleOf(state: State): Battle {
    return new Battle(this.play.level.data, state);
  }

  /** The match changes its state in place, so what is to lag behind it needs a copy. */
  #snapshot(state = this.play.match.state): Battle {
    return this.#battleOf(structuredClone(state));
  }
}
