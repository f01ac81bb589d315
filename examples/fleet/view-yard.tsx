import { type PanelProps, useGameWords } from 'gridwright/arcade-ui';
import { InputError } from 'gridwright/core';
import type { Gallery } from 'gridwright/stage';
import { Button, Illustration, NinePatch } from 'gridwright/ui';
import { FACTORY, type game } from './rules.ts';
import { BLUE, KINDS, preyOf, type World } from './ships.ts';
import './view.css';

/** The panel with a button for each kind, and the squads that are ready. */
export async function yardOf(gallery: Gallery) {
  const picturesOf = (team: string) =>
    Promise.all(KINDS.map(({ name }) => gallery.find(`${name}-${team}`)));
  const [own, rivals] = await Promise.all(['blue', 'red'].map(picturesOf));
  const frame = await gallery.find('frame');
  if (!frame || 'sheet' in frame)
    throw InputError.at({ file: 'art/frame.svg' }, 'the pack needs this picture');

  return function Yard({ useWorld, order, keyOf }: PanelProps<World, typeof game.controls>) {
    const t = useGameWords();
    const squads = useWorld(({ factories }) => Math.floor(20 * factories[BLUE].squads) / 20);
    if (!order) return null;
    return (
      <NinePatch art={frame} class={`yard ${squads < 1 ? 'waiting' : ''}`}>
        <p class="squads" role="img" aria-label={t('ready', { count: Math.floor(squads) })}>
          {Array.from({ length: FACTORY.mostSquads }, (_, at) => (
            <span
              key={at}
              class={squads >= at + 1 ? 'full' : ''}
              style={{ '--filled': squads - at }}
            />
          ))}
        </p>
        {KINDS.map(({ name }, kind) => {
          const [ship, prey] = [own[kind], rivals[preyOf(kind)]];
          return (
            <Button key={name} onPress={() => order('build', kind)}>
              {ship && <Illustration art={ship} />}
              <span class="unseen">{t(`key.${name}`)}: </span>
              {keyOf(name) && <kbd>{keyOf(name)}</kbd>}
              <small>
                {t('beats')} {prey && <Illustration art={prey} />}
                <span class="unseen">{t(`key.${KINDS[preyOf(kind)].name}`)}</span>
              </small>
            </Button>
          );
        })}
      </NinePatch>
    );
  };
}
