import type { Picture } from 'gridwright/stage';
import { Thumbnail } from 'gridwright/ui';

type Tally = readonly [picture: Picture, name: string, value: string | number];

/** The figures that a battle ends with. */
export function Tallies({
  of: tallies,
  class: className,
}: {
  of: readonly Tally[];
  class: string;
}) {
  return (
    <div class={className}>
      {tallies.map(([picture, name, value]) => (
        <p key={name}>
          <span class="well">
            <Thumbnail picture={picture} />
            {value}
          </span>
          {name}
        </p>
      ))}
    </div>
  );
}
