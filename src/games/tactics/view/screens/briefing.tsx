import type { Level } from '../../rules/level.ts';
import type { Venue } from '../venue.ts';
import { useWords } from '../words.ts';

/** What a battle is about, and how it is won and lost. */
export function Briefing({ venue, level, about }: { venue: Venue; level: Level; about?: string }) {
  const { objectiveOf, protectionOf } = useWords(venue.contents.lore);
  const aims = [
    [level.objective.type === 'leader' ? 'icon-crown' : 'icon-flag', objectiveOf(level)],
    ['icon-letter', protectionOf(level)],
  ] as const;
  return (
    <div class="briefing">
      {about && <p>{about}</p>}
      {aims.map(
        ([icon, text]) =>
          text && (
            <p key={icon} class="aim">
              <img src={venue.art.addressOf(icon)} alt="" />
              {text}
            </p>
          ),
      )}
    </div>
  );
}
