import { type GameProps, PackWords, VenueFrame } from 'gridwright/ui';
import type { ComponentChildren } from 'preact';
import type { TowersContents } from '../../pack/read-pack.ts';
import { PHRASEBOOK, type Phrase } from '../../phrases.ts';
import { useWords } from '../screens/words.ts';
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
export function PackFrame(props: PackFrameProps) {
  return (
    <PackWords words={props.game.contents.look.words} book={PHRASEBOOK}>
      <Field {...props} />
    </PackWords>
  );
}

function Field({ game, label, isTabStop, children }: PackFrameProps) {
  const { ownMusic } = game.contents.look;
  const { t } = useWords();
  return (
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
  );
}
