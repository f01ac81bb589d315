import { Chronicle, type Deed } from 'gridwright/core';
import { type HistoryEntry, HistoryList, Thumbnail } from 'gridwright/ui';
import { useMemo, useState } from 'preact/hooks';
import { cellOf } from '../../rules/battle.ts';
import type { Command } from '../../rules/commands.ts';
import type { Event } from '../../rules/events.ts';
import type { Engagement } from '../engagement.ts';
import type { Marks } from '../marks.ts';
import { tell } from '../tell.ts';
import { useWords } from '../words.ts';

/** Every action in words. Choosing one shows the board as it was just before. */
export function History({ engagement }: { engagement: Engagement }) {
  const { venue, play } = engagement;
  const words = useWords(venue.contents.lore);
  const [chosen, setChosen] = useState<number>();
  const chronicle = useMemo(() => new Chronicle(play.match), [play]);
  const { deeds } = chronicle;

  const entries = useMemo(() => {
    let round = deeds.length > 0 ? chronicle.stateBefore(deeds[0]).round : 1;
    return deeds.map(({ player, events }): HistoryEntry => {
      const heading = `${words.t('round')} ${round} · ${words.turnOf(player)}`;
      const began = events.find((event) => event.type === 'turn-began');
      const doer = events
        .map((event) => ('by' in event && event.by) || ('unit' in event && event.unit))
        .at(0);
      const figure = doer ? venue.art.figureOf(play.level.data, doer)?.still : undefined;
      round = began?.round ?? round;
      return {
        heading,
        text: tell(words, events) || words.t('told.endTurn'),
        picture: figure ? (
          <Thumbnail picture={figure} />
        ) : (
          <Thumbnail picture={venue.art.still('icon-wait')} />
        ),
      };
    });
  }, [chronicle]);

  return (
    <HistoryList
      {...{ entries, chosen }}
      onChoose={(index) => {
        setChosen(index);
        engagement.showPast(chronicle.stateBefore(deeds[index]), marksOf(deeds[index]));
      }}
      onConfirm={(index) => engagement.rewind(deeds[index].index)}
      onClose={() => engagement.close()}
    />
  );
}

/** What was about to happen. */
function marksOf({ command, events }: Deed<Command, Event>): Marks {
  const origin = 'from' in command ? command.from : 'at' in command ? command.at : undefined;
  return {
    selected: origin && cellOf(origin),
    path: events.find((event) => event.type === 'walked')?.path,
    target: 'target' in command ? cellOf(command.target) : undefined,
  };
}
