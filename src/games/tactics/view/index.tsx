import { type GameProps, PackWords, usePhrases, VenueFrame, type WatchProps } from 'gridwright/ui';
import { useRef, useState } from 'preact/hooks';
import type { Terms } from '../campaign/record.ts';
import type { TacticsPlay } from '../game.ts';
import type { TacticsPack } from '../pack/read-pack.ts';
import type { Phrase } from '../phrases.ts';
import { PHRASEBOOK } from '../phrases.ts';
import { STRENGTHS } from '../rules/setup.ts';
import { CAMPAIGN, CampaignScreen } from './screens/campaign-screen.tsx';
import { SingleBattle } from './screens/single-battle.tsx';
import { TitleScreen } from './screens/title-screen.tsx';
import { WatchScreen } from './screens/watch-screen.tsx';
import { openVenue } from './venue.ts';
import './screens/battle.css';
import './screens/menus.css';
import './screens/ending.css';
import './screens/preparation.css';
import './screens/story-cards.css';
import './screens/order-menu.css';
import './screens/unit-panel.css';

/** Tactics. The path is empty for the title, `campaign/story`, or `battle/strength`. */
export function Screen(anyGame: GameProps) {
  // The shelf read these contents with this game's own reader.
  const props = anyGame as GameProps<TacticsPack>;
  return (
    <PackWords words={props.contents.look.words} book={PHRASEBOOK}>
      <Playing {...props} />
    </PackWords>
  );
}

function Playing(props: GameProps<TacticsPack>) {
  const { contents, path, navigate } = props;
  const { t } = usePhrases<Phrase>();
  const newTerms = useRef<Terms | undefined>(undefined);
  const [isChoosing, setChoosing] = useState(false);

  const [id, mode] = path;
  const { story } = contents;
  const isCampaign = story !== undefined && id === CAMPAIGN.level && mode === CAMPAIGN.mode;
  const battle = isCampaign ? undefined : contents.levels.find((level) => level.id === id);
  const strength = STRENGTHS.find((one) => one === mode) ?? STRENGTHS[0];
  const toTitle = (choosing: boolean) => () => {
    setChoosing(choosing);
    navigate([], { replace: true });
  };

  return (
    <VenueFrame
      class="tactics"
      open={openVenue}
      renew={() => ({ contents })}
      game={props}
      label={t('battlefield')}
    >
      {(venue) => (
        <>
          {isCampaign && (
            <CampaignScreen
              venue={venue}
              story={story}
              takeNewTerms={() => {
                const terms = newTerms.current;
                newTerms.current = undefined;
                return terms;
              }}
              onQuit={toTitle(false)}
            />
          )}
          {battle && (
            <SingleBattle
              key={`${id}/${strength}`}
              venue={venue}
              battle={battle}
              strength={strength}
              navigate={navigate}
              onQuit={toTitle(true)}
            />
          )}
          {!isCampaign && !battle && (
            <TitleScreen
              {...props}
              venue={venue}
              missing={id}
              isChoosing={isChoosing}
              setChoosing={setChoosing}
              onNewCampaign={(terms) => {
                newTerms.current = terms;
                navigate([CAMPAIGN.level, CAMPAIGN.mode]);
              }}
            />
          )}
        </>
      )}
    </VenueFrame>
  );
}

export function Watch(anyGame: WatchProps) {
  // The page opened the replay with this game's own rules.
  const props = anyGame as WatchProps<TacticsPack>;
  return (
    <PackWords words={props.contents.look.words} book={PHRASEBOOK}>
      <Watching {...props} />
    </PackWords>
  );
}

function Watching(props: WatchProps<TacticsPack>) {
  const { t } = usePhrases<Phrase>();
  return (
    <VenueFrame class="tactics" open={openVenue} game={props} label={t('battlefield.watched')}>
      {(venue) => <WatchScreen {...props} venue={venue} play={props.play as TacticsPlay} />}
    </VenueFrame>
  );
}
