import { CommandHistory, type PlayedCommand } from 'gridwright/core';
import { type HistoryEntry, HistoryList, Thumbnail } from 'gridwright/ui';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { cellOf } from '../../rules/battle.ts';
import type { Command } from '../../rules/commands.ts';
import type { Event } from '../../rules/events.ts';
import { PLAYER } from '../../rules/level.ts';
import type { Engagement } from '../engagement.ts';
import type { Marks } from '../marks.ts';
import { tell } from '../tell.ts';
import { useWords } from '../words.ts';

/** Every action in words. Choosing one shows the board as it was just before. */
export function History({ engagement }: { engagement: Engagement }) {
  const { venue, play } = engagement;
  const words = useWords(venue.contents.lore);
  const history = useMemo(() => new CommandHistory(play.match), [play]);
  const { commands } = history;
  // The enemy's turn would only go the same way again, so a defeat points at the player's last order.
  const lastOrder = commands.findLastIndex(
    ({ player, command }) => player === PLAYER && command.type !== 'end-turn',
  );
  const [chosen, setChosen] = useState(
    play.match.outcome && lastOrder >= 0 ? lastOrder : undefined,
  );
  useLayoutEffect(() => {
    if (chosen !== undefined)
      engagement.showPast(history.stateBefore(commands[chosen]), marksOf(commands[chosen]));
  }, [chosen]);

  const entries = useMemo(() => {
    let round = commands.length > 0 ? history.stateBefore(commands[0]).round : 1;
    return commands.map(({ player, events }): HistoryEntry => {
      const heading = `${words.t('round')} ${round} · ${words.turnOf(player)}`;
      const began = events.find((event) => event.type === 'turn-began');
      const doer = events
        .map((event) => ('by' in event && event.by) || ('unit' in event && event.unit))
        .at(0);
      const figure = doer ? venue.art.figureOf(play.level.data, doer)?.still : undefined;
      round = began?.round ?? round;
      return {
        heading,
        text: tell(words, events) || words.t('told.end-turn'),
        picture: figure ? (
          <Thumbnail picture={figure} />
        ) : (
          <Thumbnail picture={venue.art.still('icon-wait')} />
        ),
      };
    });
  }, [history]);

  return (
    <HistoryList
      {...{ entries, chosen }}
      onChoose={setChosen}
      onConfirm={(index) => engagement.rewind(commands[index].index)}
      onClose={() => engagement.close()}
    />
  );
}

/** What was about to happen. */
function marksOf({ command, events }: PlayedCommand<Command, Event>): Marks {
  const origin = 'from' in command ? command.from : 'at' in command ? command.at : undefined;
  return {
    selected: origin && cellOf(origin),
    path: events.find((event) => event.type === 'walked')?.path,
    target: 'target' in command ? cellOf(command.target) : undefined,
  };
}
