import { type Retraced, startPlay, verdict } from 'gridwright/core';
import type { Beat } from 'gridwright/story';
import { type TacticsPlay, tactics } from '../game.ts';
import type { Direction } from '../pack/directions.ts';
import type { PackBattle } from '../pack/read-pack.ts';
import { type Company, returnFromBattle } from './company.ts';
import { Fight } from './fight.ts';
import { Deployment, type Lineup } from './lineup.ts';
import { Narrator, type StoryPack } from './narrator.ts';
import { CAMPAIGN_RECORD, type CampaignRecord, type Terms, type Thread } from './record.ts';
import { cleared, type Setting } from './setting.ts';

/** In a `battle`, the story may still speak: see `isSpeaking`. */
export type Phase = 'story' | 'preparing' | 'battle' | 'ended';

/**
 * A story with its battles, and the party that goes through them. It has no screen. The story
 * reaches the rules only through a battle's setup and its logged commands.
 */
export class Campaign {
  readonly terms: Terms;
  /** Hears a `>>> sound`. */
  onSound: (name: string) => void = () => {};
  readonly #pack: StoryPack;
  #narrator: Narrator;
  #lineup: Lineup = [];
  #fight: Fight | undefined;
  #begun = 0;
  #changes = 0;

  static start(pack: StoryPack, terms: Terms): Campaign {
    const campaign = new Campaign(pack, terms, Narrator.start(pack, terms.seed));
    campaign.#goOn();
    return campaign;
  }

  /** Throws if the record is damaged or of a newer version. */
  static resume(pack: StoryPack, input: unknown): Campaign {
    const { terms, begun, thread, lineup, battle } = CAMPAIGN_RECORD.read(input);
    const campaign = new Campaign(pack, terms, Narrator.resume(pack, thread));
    campaign.#begun = begun;
    campaign.#lineup = lineup;
    campaign.#fight = battle && Fight.resume(battle);
    campaign.#goOn();
    return campaign;
  }

  private constructor(pack: StoryPack, terms: Terms, narrator: Narrator) {
    this.#pack = pack;
    this.terms = terms;
    this.#narrator = this.#heeded(narrator);
  }

  get phase(): Phase {
    if (this.#narrator.isAside || this.#narrator.battleCalledFor !== undefined) {
      return this.#fight ? 'battle' : 'preparing';
    }
    return this.beat.kind === 'end' ? 'ended' : 'story';
  }

  /** Whether the story holds a battle still. */
  get isSpeaking(): boolean {
    return this.#narrator.isAside;
  }

  get beat(): Beat<Direction> {
    return this.#narrator.beat;
  }

  get setting(): Setting {
    return this.#narrator.thread.setting;
  }

  get company(): Company {
    return this.#narrator.thread.company;
  }

  get lineup(): Lineup {
    return this.#lineup;
  }

  /** The battle that is being prepared for or fought. */
  get battle(): PackBattle | undefined {
    const id = this.#narrator.battleCalledFor ?? this.#fight?.play.level.id;
    return this.#pack.levels.find((level) => level.id === id);
  }

  get deployment(): Deployment | undefined {
    return this.battle && new Deployment(this.battle.data, this.#narrator.flags);
  }

  get play(): TacticsPlay | undefined {
    return this.#fight?.play;
  }

  /** Whether the story can tell a defeat from a victory, and so can go on from one. */
  get outlivesDefeat(): boolean {
    return this.#pack.story.variables.includes('won');
  }

  get revision(): number {
    return this.#changes + (this.#fight?.play.match.revision ?? 0);
  }

  /** Goes on from a line, or from a direction that was there to be seen. */
  next(): void {
    if (this.#narrator.battleCalledFor !== undefined) return;
    this.#narrator.next();
    this.#goOn();
  }

  choose(index: number): void {
    this.#narrator.choose(index);
    this.#goOn();
  }

  /** Goes on to the next choice or battle. */
  skip(): void {
    const { phase, isSpeaking } = this;
    const isPassing = () => this.phase === phase && this.isSpeaking === isSpeaking;
    // A story may talk in a circle for ever.
    for (let left = 1000; left > 0 && isPassing() && this.beat.kind !== 'choice'; left--)
      this.next();
  }

  /** Before a battle: who goes and where, and who carries what. */
  prepare({
    lineup = this.#lineup,
    company = this.company,
  }: {
    lineup?: Lineup;
    company?: Company;
  }) {
    if (this.phase !== 'preparing') return;
    this.#lineup = lineup;
    this.#narrator.change({ company });
    this.#changes++;
  }

  /** The battle as it would begin now. */
  draft(): TacticsPlay | undefined {
    const { battle, deployment, terms } = this;
    if (!battle || !deployment) return undefined;
    const setup = {
      party: deployment.partyOf(this.#lineup, this.company),
      flags: this.#narrator.flags,
    };
    return startPlay(tactics, battle, {
      mode: terms.strength,
      seed: terms.seed + this.#begun,
      setup,
    });
  }

  begin(): void {
    const play = this.phase === 'preparing' ? this.draft() : undefined;
    if (!play) return;
    this.#begun++;
    this.#fight = new Fight(play, this.#narrator.thread);
    this.#goOn();
  }

  /** After each command of a battle: plays the scenes that have fallen due. */
  settle(): void {
    const cue = this.#fight?.dueAmong(this.battle?.cues ?? [], this.#narrator.thread);
    if (cue && !this.isSpeaking) this.#goOn();
  }

  /** Takes a battle back to when so many commands had been given, and the story with it. */
  rewind(commands: number): void {
    if (this.#fight) this.#reopen(this.#fight.rewind(commands));
  }

  /** Goes on with the present battle as it has been played again under other figures. */
  adopt(retraced: Retraced<TacticsPlay>): void {
    this.#fight = this.#endFight()?.after(retraced);
    this.#goOn();
  }

  /** Goes back to the preparations, with all as it was. */
  retry(): void {
    const opening = this.#endFight()?.opening;
    if (opening) this.#reopen(opening);
  }

  /** After a battle's end: the party comes back, and the story reads the outcome and goes on. */
  conclude(): void {
    const outcome = verdict(this.#fight?.play.match.outcome);
    const fight = outcome === 'open' || this.isSpeaking ? undefined : this.#endFight();
    if (!fight) return;
    const { match } = fight.play;
    const isWon = outcome === 'won';
    let company = isWon ? this.company : fight.opening.company;
    for (const unit of isWon ? [...match.state.units, ...match.state.fallen] : []) {
      const key = this.#lineup[unit.id]?.key;
      if (key !== undefined) company = returnFromBattle(company, key, unit, this.terms.isClassic);
    }
    this.#lineup = [];
    this.#narrator.change({ company, heard: [], arrivals: [], setting: cleared(this.setting) });
    this.#narrator.tell(fight.facts);
    this.#narrator.next({ isDone: isWon });
    this.#goOn();
  }

  /** Nothing once the story has ended. */
  record(): CampaignRecord | undefined {
    if (this.phase === 'ended') return undefined;
    return CAMPAIGN_RECORD.stamp({
      terms: this.terms,
      begun: this.#begun,
      thread: this.#narrator.thread,
      lineup: this.#lineup,
      battle: this.#fight?.record(),
    });
  }

  #heeded(narrator: Narrator): Narrator {
    narrator.onSound = (name) => this.onSound(name);
    return narrator;
  }

  #reopen(thread: Thread): void {
    this.#narrator = this.#heeded(Narrator.resume(this.#pack, this.#narrator.updated(thread)));
    this.#goOn();
  }

  #endFight(): Fight | undefined {
    const fight = this.#fight;
    this.#changes = this.revision;
    this.#fight = undefined;
    return fight;
  }

  /** After each change: does all that needs no player. */
  #goOn(): void {
    this.#changes++;
    const id = this.#narrator.battleCalledFor;
    // An edited story may have come to another battle than the one that was saved.
    if (id !== undefined && id !== this.#fight?.play.level.id) this.#endFight();
    if (this.phase === 'preparing') this.#muster();
    this.#fight?.follow(this.#narrator, this.battle?.cues ?? []);
  }

  #muster(): void {
    const { deployment } = this;
    if (!deployment) return;
    const company = deployment.fillOut(this.company);
    const isKept = company === this.company && this.#lineup.length > 0;
    this.#narrator.change({ company });
    if (!isKept || !deployment.allows(this.#lineup, company))
      this.#lineup = deployment.usualLineup(company);
  }
}
