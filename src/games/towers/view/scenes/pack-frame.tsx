import { type GameProps, useMessages, VenueFrame } from 'gridwright/ui';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { TowersContents } from '../../pack/read-pack.ts';
import type { Phrase } from '../../phrases.ts';
import { messagesWith, WordsContext } from '../screens/words.ts';
import { openVenue, type Venue } from '../venue.ts';
import { OwnMusicContext, SkippedFiles } from './own-music.tsx';

interface PackFrameProps {
  readonly game: GameProps<TowersContents>;
  /** The message that a screen reader says of the field. */
  readonly label: Phrase;
  readonly isTabStop: boolean;
  children(venue: Venue): ComponentChildren;
}

/** The field, and over it a screen that has the pack's words and the player's music. */
export function PackFrame({ game, label, isTabStop, children }: PackFrameProps) {
  const { words, ownMusic } = game.contents.look;
  const messages = useMemo(() => messagesWith(words), [words]);
  const t = useMessages(messages);
  return (
    <WordsContext.Provider value={messages}>
      <VenueFrame
        class="towers"
        open={openVenue}
        renew={({ contents: { levels } }) => ({ levels })}
        {...{ game, isTabStop }}
        label={t(label)}
      >
        {(venue) => (
          <OwnMusicContext.Provider value={ownMusic ? venue.jukebox : undefined}>
            {children(venue)}
            <SkippedFiles jukebox={venue.jukebox} />
          </OwnMusicContext.Provider>
        )}
      </VenueFrame>
    </WordsContext.Provider>
  );
}
