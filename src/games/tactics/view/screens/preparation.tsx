import { Button, Icon, Loading, Panel, Thumbnail, useLifetime, useOpened } from 'gridwright/ui';
import { useState } from 'preact/hooks';
import type { PackBattle } from '../../pack/read-pack.ts';
import { PLAYER } from '../../rules/level.ts';
import { focusField } from '../focus-field.ts';
import { MusterGround } from '../muster-ground.ts';
import { paletteOf } from '../palette.ts';
import { useWords } from '../words.ts';
import { DangerButton } from './bar.tsx';
import { Briefing } from './briefing.tsx';
import { Equipment } from './equipment.tsx';
import type { CampaignProps } from './story-screen.tsx';
import { UnitPanel } from './unit-panel.tsx';

/** Before a battle: who goes, what they carry, and where they stand. */
export function Preparation(props: CampaignProps & { battle: PackBattle }) {
  const { venue, campaign, act, battle, onMenu } = props;
  const { art, contents } = venue;
  const { t, titleOf, battleTitle } = useWords(contents.lore);
  const [equipping, setEquipping] = useState<number>();
  const { company, lineup, deployment } = campaign;
  const members = company.members.filter((member) => deployment?.canField(member));

  const ground = useOpened(
    async (signal) => {
      const everyone = [
        ...members.map(({ unit }) => ({ type: unit, side: PLAYER })),
        ...(campaign.draft()?.match.state.units ?? []),
      ];
      const [palette] = await Promise.all([
        paletteOf(venue, battle, battle.data),
        art.dress(battle.data, everyone),
      ]);
      signal.throwIfAborted();
      return new MusterGround(
        venue,
        {
          campaign,
          palette,
          onMenu,
          onLineup: (lineup) => act(() => campaign.prepare({ lineup })),
        },
        signal,
      );
    },
    venue.fail,
    [battle],
  );
  useLifetime(() => venue.tune('tense', true), []);
  useLifetime((signal) => ground && focusField(venue, signal), [ground]);
  useLifetime(() => ground?.refresh(), [ground, props.revision]);
  if (!ground || !deployment) return <Loading />;

  const shown = ground.shown.value;
  const cell = ground.controls.pointed.value;
  const equipped = members.find(({ key }) => key === equipping);
  return (
    <div class="preparation">
      <h1 class="unseen">{t('preparations')}</h1>
      <div class="bar">
        <div class="tools">
          <DangerButton
            venue={venue}
            isOn={ground.watch.value === 'all'}
            onPress={() => ground.toggleDanger()}
          />
        </div>
        <Button class="menu" tone="wood" icon="menu" label={t('menu')} onPress={onMenu} />
      </div>
      <section class="roster" aria-label={t('preparations')}>
        <Panel title={battleTitle(battle)}>
          <div class="scroll">
            <Briefing venue={venue} level={battle.data} about={battle.about} />
            <h3>{t('party', { count: lineup.length, places: deployment.places })}</h3>
            <ul>
              {members.map((member) => {
                const toggled = deployment.toggle(lineup, member);
                const isAlong = lineup.some(({ key }) => key === member.key);
                const figure = art.figureOf(battle.data, { type: member.unit, side: PLAYER });
                const name = titleOf('units', member.unit);
                return (
                  <li key={member.key}>
                    <button
                      type="button"
                      class="pick"
                      aria-pressed={isAlong}
                      aria-disabled={toggled === lineup}
                      onClick={() =>
                        toggled === lineup
                          ? ground.refuse(isAlong ? 'needed' : 'full')
                          : act(() => campaign.prepare({ lineup: toggled }))
                      }
                    >
                      <span class="tick">
                        {isAlong && (
                          <Icon name={deployment.needs(member.unit) ? 'lock' : 'check'} />
                        )}
                      </span>
                      {figure && <Thumbnail picture={isAlong ? figure.still : figure.grey} />}
                      <b>{name}</b>
                      <small> {t('level', { level: member.level })}</small>
                    </button>
                    <Button
                      tone="wood"
                      icon="bag"
                      label={t('equip', { name })}
                      onPress={() => setEquipping(member.key)}
                    />
                  </li>
                );
              })}
            </ul>
          </div>
          <p class="menu-note" role="status">
            {t(`prepare.${ground.note.value}`)}
          </p>
          <Button
            tone="green"
            icon="sword"
            disabled={lineup.length === 0 && deployment.places > 0}
            onPress={() => act(() => campaign.begin())}
          >
            {t('toBattle')}
          </Button>
        </Panel>
      </section>
      <UnitPanel
        venue={venue}
        battle={shown}
        cell={cell}
        unit={cell && shown.unitAt(cell)}
        isOpen={ground.controls.isHolding.value}
      />
      {equipped && (
        <Equipment
          {...props}
          member={equipped}
          level={battle.data}
          onClose={() => setEquipping(undefined)}
        />
      )}
      <div class="curtain" />
    </div>
  );
}
