import fc from 'fast-check';
import { recordReplay, verdict, verifyReplay } from 'gridwright/core';
import { describe, expect, it } from 'vitest';
import { Retracer } from '../../../core/retracer.ts';
import { tactics } from '../game.ts';
import { DEEP } from '../rules/armies.fixture.ts';
import { LEGEND, read, shippedPack } from '../rules/battle.fixture.ts';
import { recordOf, stepperOf } from './campaign.fixture.ts';
import { Campaign } from './campaign.ts';
import { hand } from './company.ts';
import { canWield } from './wielding.ts';

const STORY = `VAR won = false
VAR bold = false
VAR fell_archer = false
VAR shouts = 0
-> opening
=== opening ===
>>> background road
>>> join knight
>>> join lancer level 2
>>> join mage
>>> give bow
Knight (cross): Who goes there?
* [Shout]
  ~ bold = true
* [Hide]
- Lancer: Too late.
-> first
=== first ===
>>> battle 1
{not won: Knight: Again. -> first}
{fell_archer: Lancer: The archer is down.}
-> second
=== second ===
>>> battle 2
Knight: {shouts} shouts.
-> END
=== ambush ===
~ shouts++
Archer: Behind you!
>>> place enemy mage 0 0
Knight: I saw.
-> DONE
=== groan ===
Archer: Ow.
>>> give honey to knight
-> DONE
=== well ===
Lancer: A well.
-> DONE`;

const BATTLES = `battle 1
map field.txt
counters yes
experience 40
protect knight
place player knight 1 1
place player lancer 1 2
start 0 2
place enemy archer 9 1
place enemy healer 9 2 if bold
scene ambush round 2
scene groan fall archer
scene well reach 2 2
battle 2
map field.txt
place player knight 1 1
place player lancer 1 2
place enemy healer 5 1`;

async function packOf(story = STORY) {
  const field = `${LEGEND}..........|..........|..........`;
  const pack = await read({
    ...DEEP,
    'field.txt': field,
    'battles.txt': BATTLES,
    'story.ink': story,
  });
  expect(pack.faults).toEqual([]);
  return pack;
}

const pack = await packOf();
const TERMS = { strength: 'easy', isClassic: false, seed: 1 };

function playedUntil(
  isThere,
  { terms, pick, campaign = Campaign.start(pack, { ...TERMS, ...terms }) } = {},
) {
  const step = stepperOf(campaign, pick);
  while (!isThere(campaign)) step();
  return campaign;
}

const preparing = (id) => (campaign) => campaign.phase === 'preparing' && campaign.battle.id === id;
const fighting = ({ phase }) => phase === 'battle';
const textsOf = ({ setting }) => setting.backlog.map(({ text }) => text);
const typesOf = ({ play }) => play.match.state.units.map(({ type }) => type);

describe('a story', () => {
  it('sets the scene, and skips only as far as a choice or a battle', () => {
    const campaign = Campaign.start(pack, TERMS);
    campaign.skip();
    expect(campaign.beat).toEqual({ kind: 'choice', options: ['Shout', 'Hide'] });
    expect(campaign.setting).toMatchObject({
      background: 'road',
      left: { speaker: 'knight', mood: 'cross' },
    });
    campaign.choose(1);
    expect(campaign.setting.right).toEqual({ speaker: 'lancer' });
    campaign.skip();
    expect([campaign.phase, textsOf(campaign)]).toEqual([
      'preparing',
      ['Who goes there?', 'Hide', 'Too late.'],
    ]);
  });

  it('changes a later battle by a choice, through its setup', () => {
    const [bold, shy] = [0, 1].map((choice) => playedUntil(fighting, { pick: () => choice }));
    expect([typesOf(bold), typesOf(shy)]).toEqual([
      ['knight', 'lancer', 'archer', 'healer'],
      ['knight', 'lancer', 'archer'],
    ]);
  });

  it('speaks in a battle, places units by logged commands, and reads the outcome', () => {
    const campaign = playedUntil(({ play, isSpeaking }) => play?.match.outcome && !isSpeaking);
    const replay = JSON.parse(JSON.stringify(recordReplay(campaign.play)));
    expect(replay.log.filter(([, , { type }]) => type === 'arrive')).toHaveLength(1);
    expect(verifyReplay(tactics, replay, 'replay').outcome).toBe('won');
    playedUntil(({ phase }) => phase === 'ended', { campaign });
    expect(
      textsOf(campaign)
        .filter((text) => text !== 'A well.')
        .slice(3)
        .sort(),
    ).toEqual(['Behind you!', 'I saw.', 'Ow.', 'The archer is down.', '1 shouts.'].sort());
    expect(campaign.record()).toBeUndefined();
  });

  it('speaks of a tile only once the move there can no longer be taken back', () => {
    const campaign = playedUntil(fighting);
    for (const [command, speaks] of [
      [{ type: 'move', from: [1, 2], to: [2, 2] }, false],
      [{ type: 'wait', at: [2, 2] }, true],
    ]) {
      campaign.play.match.submit(command);
      campaign.settle();
      expect(campaign.isSpeaking).toBe(speaks);
    }
  });
});

describe('the party', () => {
  it('carries its levels and gear over, and gets what it was given in battle in the cart', () => {
    const before = playedUntil(({ play, isSpeaking }) => play?.match.outcome && !isSpeaking);
    const { units, fallen } = before.play.match.state;
    const veterans = [...units, ...fallen]
      .filter(({ side }) => side === 0)
      .sort((a, b) => a.id - b.id);
    const campaign = playedUntil(({ play }) => play?.level.id === '2', { campaign: before });
    expect(veterans.some(({ experience }) => experience > 0)).toBe(true);
    expect(campaign.play.match.state.units.slice(0, 2)).toMatchObject(
      veterans.map(({ type, level, experience, weapons, items }) => ({
        type,
        level,
        experience,
        weapons,
        items,
      })),
    );
    expect(campaign.company.cart).toEqual({
      weapons: [{ name: 'bow', uses: 0 }],
      items: ['honey'],
    });
  });

  it.each([
    [true, ['knight', 'mage']],
    [false, ['knight', 'lancer', 'mage']],
  ])('loses its fallen for good only in Classic play (%s)', (isClassic, members) => {
    const campaign = playedUntil(({ play, isSpeaking }) => play?.match.outcome && !isSpeaking, {
      terms: { isClassic },
    });
    const { state } = campaign.play.match;
    state.fallen.push(Object.assign(state.units.splice(1, 1)[0], { health: 0 }));
    campaign.conclude();
    expect(campaign.company.members.map(({ unit }) => unit)).toEqual(members);
    expect(campaign.company.cart.weapons.length > 1).toBe(isClassic);
  });

  it('is chosen, equipped and positioned within what the battle allows', () => {
    const campaign = playedUntil(preparing('1'));
    const { deployment, company } = campaign;
    const [knight, lancer, mage] = company.members;
    let { lineup } = campaign;
    expect([deployment.toggle(lineup, knight), deployment.toggle(lineup, mage)]).toEqual([
      lineup,
      lineup,
    ]);
    expect(deployment.swap(lineup, company, [1, 1], [5, 1])).toBe(lineup);
    lineup = deployment.swap(
      deployment.toggle(deployment.toggle(lineup, lancer), mage),
      company,
      [1, 1],
      [0, 2],
    );
    campaign.prepare({ lineup, company: hand(company, 'weapons', 'cart', 0, mage.key) });
    campaign.begin();
    expect(campaign.play.match.state.units.slice(0, 2)).toMatchObject([
      { type: 'knight', x: 0, y: 2 },
      { type: 'mage', x: 1, y: 2, weapons: [{ name: 'fire' }, { name: 'bow' }] },
    ]);
  });

  it('is the default one if the story has nobody join', async () => {
    const plain = await packOf(STORY.replaceAll(/>>> join.*\n/g, ''));
    const campaign = playedUntil(fighting, { campaign: Campaign.start(plain, TERMS) });
    expect(typesOf(campaign).slice(0, 2)).toEqual(['knight', 'lancer']);
  });

  it('may be handed only kinds of weapon that it knows, where the table has kinds', async () => {
    const weapons =
      'name,attack power,min range,max range,kind|sword,1,1,1,|bow,1,2,3,|sabre,2,1,1,sword';
    const { data } = await read({ 'weapons.csv': weapons });
    expect(['sabre', 'bow'].map((weapon) => canWield(data, 'knight', weapon))).toEqual([
      true,
      false,
    ]);
    expect(canWield((await read()).data, 'knight', 'bow')).toBe(true);
  });

  it.each(['retry', 'conclude'])('is as it was after a defeat and %s', (action) => {
    const campaign = playedUntil(preparing('1'));
    const { company } = campaign;
    playedUntil(
      ({ setting, isSpeaking, play }) =>
        setting.backlog.at(-1).text === 'Ow.' || (play?.match.state.round === 3 && !isSpeaking),
      { campaign },
    );
    campaign.skip();
    while (campaign.play.match.toMove !== 0) campaign.play.match.submit({ type: 'end-turn' });
    campaign.play.match.submit({ type: 'give-up' });
    expect(verdict(campaign.play.match.outcome)).toBe('lost');
    campaign[action]();
    if (action === 'conclude') expect(campaign.beat.text).toBe('Again.');
    playedUntil(preparing('1'), { campaign });
    expect(campaign.company).toEqual(company);
  });
});

describe('rewinding and saving', () => {
  /** All that a player could tell two campaigns apart by. */
  const seenOf = (campaign) => {
    const { phase, beat, setting, company, lineup, play } = campaign;
    return { phase, beat, setting, company, lineup, hash: play?.match.hash() };
  };

  it('brings back the battle and the story of any step, and the same future from there', () => {
    fc.assert(
      fc.property(fc.nat(1000), fc.nat(1000), (seed, where) => {
        const campaign = playedUntil(fighting, { terms: { seed } });
        const { match } = campaign.play;
        const step = stepperOf(campaign);
        const past = new Map();
        while (!match.outcome || campaign.isSpeaking) {
          // What counts for a step is how things stood just before the next command.
          if (!campaign.isSpeaking) past.set(match.now.commands, seenOf(campaign));
          step();
        }
        const end = seenOf(campaign);
        const steps = [...past.keys()];
        const commands = steps[where % steps.length];
        const resumed = Campaign.resume(pack, recordOf(campaign));
        resumed.rewind(commands);
        expect(seenOf(resumed)).toEqual(past.get(commands));
        playedUntil(({ play, isSpeaking }) => play.match.outcome && !isSpeaking, {
          campaign: resumed,
        });
        expect(seenOf(resumed)).toEqual(end);
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  it("does not lose a story's unit to a rewind to just before it came", () => {
    const campaign = playedUntil(({ beat }) => beat.text === 'I saw.');
    const before = seenOf(campaign);
    campaign.rewind(campaign.play.match.now.commands - 1);
    expect(playedUntil(({ beat }) => beat.text === 'I saw.', { campaign }).play.match.hash()).toBe(
      before.hash,
    );
    expect(typesOf(campaign).filter((type) => type === 'mage')).toHaveLength(1);
  });

  it('keeps the story beside its steps when new figures leave commands out', () => {
    const campaign = playedUntil(({ beat }) => beat.text === 'I saw.');
    const { play, beat } = campaign;
    const units = play.level.data.units.map((unit) => ({ ...unit, move: 1 }));
    const work = new Retracer().retrace(play, {
      ...play.level,
      data: { ...play.level.data, units },
    });
    let step = work.next();
    while (!step.done) step = work.next();
    campaign.adopt(step.value);
    const { commands } = campaign.play.match.now;
    expect(commands).toBeLessThan(play.match.now.commands);

    const resumed = Campaign.resume(pack, recordOf(campaign));
    resumed.rewind(commands);
    expect([resumed.beat, resumed.play.level.data.units[0].move]).toEqual([beat, 1]);
  });

  it('goes the same way when it is saved and resumed after every step', () => {
    const steady = Campaign.start(pack, TERMS);
    const step = stepperOf(steady);
    let shaken = Campaign.start(pack, TERMS);
    while (steady.phase !== 'ended') {
      const { revision } = steady;
      shaken = Campaign.resume(pack, recordOf(shaken));
      step();
      stepperOf(shaken)();
      expect(seenOf(shaken)).toEqual(seenOf(steady));
      expect(steady.revision).toBeGreaterThan(revision);
    }
  });

  it("resumes an edited story at the scene's start, with its variables, and gives nothing twice", async () => {
    const edited = await packOf(STORY.replace('Who goes there?', 'Halt!'));
    const saved = recordOf(playedUntil(({ beat }) => beat.text === 'Too late.'));
    const campaign = Campaign.resume(edited, saved);
    expect(campaign.beat.text).toBe('Halt!');
    playedUntil(fighting, { campaign, pick: () => 1 });
    expect([campaign.company.members.length, campaign.company.cart.weapons.length]).toEqual([3, 1]);
    expect(typesOf(campaign)).toContain('healer');
  });

  it('keeps a battle under way through an edit, and does not fight one again that was won', async () => {
    const edited = await packOf(STORY.replace('Ow.', 'Ouch.'));
    const midway = playedUntil(
      ({ play, isSpeaking }) =>
        play?.match.state.round === 2 && !isSpeaking && play.match.toMove === 1,
    );
    const resumed = Campaign.resume(edited, recordOf(midway));
    expect([resumed.phase, resumed.play.match.hash()]).toEqual([
      'battle',
      midway.play.match.hash(),
    ]);
    resumed.rewind(0);
    expect([resumed.phase, resumed.play.match.state.round]).toEqual(['battle', 1]);

    const after = playedUntil(({ beat }) => beat.text === 'The archer is down.');
    expect(Campaign.resume(edited, recordOf(after)).beat.text).toBe('The archer is down.');
  });

  it.each([
    [
      'a direction',
      (story) => story.replace('lancer level 2', 'lancer level 3'),
      ({ beat }) => beat.text === 'Too late.',
    ],
    ['a knot in a battle', (story) => story.replaceAll('first', 'one'), fighting],
    ['a knot after a victory', (story) => story.replaceAll('second', 'two'), preparing('2')],
    [
      'a word, before an aside has placed its unit',
      (story) => story.replace('Ow.', 'Oh.'),
      ({ beat }) => beat.text === 'Behind you!',
    ],
    [
      'a word, after it has',
      (story) => story.replace('Ow.', 'Oh.'),
      ({ beat }) => beat.text === 'I saw.',
    ],
  ])(
    'comes to the last battle with the same party, units and victories, after an edit of %s',
    async (_, edit, isThere) => {
      const tally = (campaign) => {
        const battles = new Set();
        playedUntil((now) => Boolean(battles.add(now.play)) && preparing('2')(now), { campaign });
        const fought = [...battles].flatMap(
          (play) =>
            play?.match.history().log.filter(({ command }) => command.type === 'arrive').length ??
            [],
        );
        return [fought, campaign.company.members.map(({ unit }) => unit), campaign.company.cart];
      };
      const saved = recordOf(playedUntil(isThere));
      expect(tally(Campaign.resume(await packOf(edit(STORY)), saved))).toEqual(
        tally(Campaign.resume(pack, saved)),
      );
    },
  );

  it('stays in the battle when it is rewound to before an edit', async () => {
    const talkative = STORY.replace('>>> battle 1', 'Knight: Now.\n>>> battle 1');
    const saved = recordOf(playedUntil(({ beat }) => beat.text === 'I saw.'));
    const campaign = playedUntil((now) => fighting(now) && !now.isSpeaking, {
      campaign: Campaign.resume(await packOf(talkative), saved),
    });
    campaign.rewind(1);
    expect([campaign.phase, campaign.play.match.now.commands]).toEqual(['battle', 1]);
    playedUntil(({ beat }) => beat.text === 'I saw.', { campaign });
    expect(typesOf(campaign).filter((type) => type === 'mage')).toHaveLength(1);
  });

  it('refuses a record that is damaged or newer', () => {
    const record = recordOf(playedUntil(fighting));
    expect(() => Campaign.resume(pack, { ...record, version: 2 })).toThrow('version');
    expect(() =>
      Campaign.resume(pack, { ...record, thread: { ...record.thread, company: 3 } }),
    ).toThrow('company');
  });
});

describe('the shipped campaign', async () => {
  const shipped = await shippedPack();

  it('has the depth that it promises', () => {
    const levels = shipped.levels.map(({ data }) => data);
    const placed = new Set(levels.flatMap(({ placements }) => placements.map(({ unit }) => unit)));
    const kinds = levels[0].units.filter(({ name }) => placed.has(name));
    const count = (list) => new Set(list).size;
    expect(levels).toHaveLength(6);
    expect(count(levels.map(({ objective }) => objective.type))).toBe(4);
    expect(
      count(kinds.map(({ name }) => shipped.lore.units.get(name).look ?? name)),
    ).toBeGreaterThanOrEqual(8);
    expect(count(kinds.flatMap(({ weapons }) => weapons))).toBeGreaterThanOrEqual(12);
    expect(
      count(kinds.flatMap(({ skills }) => skills.map(({ name }) => name))),
    ).toBeGreaterThanOrEqual(6);
    expect(
      count(levels.flatMap(({ map, terrains }) => map.cells.map((cell) => terrains[cell].name))),
    ).toBeGreaterThanOrEqual(6);
  });

  it('can be played to its end by either kind of choice, which changes who is met', () => {
    const [first, last] = [() => 0, (options) => options - 1].map((pick) => {
      const campaign = Campaign.start(shipped, TERMS);
      const step = stepperOf(campaign, pick);
      const foes = new Map();
      for (let steps = 0; campaign.phase !== 'ended'; steps++) {
        if (steps > 20_000) throw new Error(`It is stuck at battle ${campaign.battle?.id}.`);
        const { play } = campaign;
        if (play?.match.now.commands === 0)
          foes.set(
            play.level.id,
            play.match.state.units.filter(({ side }) => side > 0).map(({ type }) => type),
          );
        step();
      }
      return foes;
    });
    expect([[...first.keys()], [...last.keys()]]).toEqual([[...'123456'], [...'123456']]);
    expect(first).not.toEqual(last);
  });
});
