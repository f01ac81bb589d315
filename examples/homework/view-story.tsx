import type { Kit, PanelProps } from 'gridwright/arcade-ui';
import { decodeText } from 'gridwright/formats';
import { Drawing } from 'gridwright/stage';
import { StoryScene } from 'gridwright/ui';
import { HERO, NEXT, SKIP, type World } from './rules.ts';
import { CAST, PLACES } from './script.ts';

const nameOf = (speaker: string) => speaker[0].toUpperCase() + speaker.slice(1);
const withoutBookmark = ({ bookmark, ...shown }: World) => shown;

/** The panel that tells the story. Its pictures lie two folders deep, which keeps them out of the atlas. */
export function storyPanel({ pack }: Kit) {
  function drawingOf(name: string): Drawing {
    const path = `art/story/${name}.svg`;
    return new Drawing(
      decodeText((pack.resolve('', path) ?? pack.require(path)).bytes, path),
      path,
    );
  }
  const faces = new Map(CAST.map((name) => [name, drawingOf(name)]));
  const scenery = new Map(PLACES.map((name) => [name, drawingOf(name).url()]));

  return function Story({ useWorld, order }: PanelProps<World, { answer: 'choice' }>) {
    const { beats, place, guest, moods, backlog, options } = useWorld(withoutBookmark);
    const onStage = (who: string) => ({ name: nameOf(who), art: faces.get(who), mood: moods[who] });
    const { speaker, text = '' } = backlog.findLast(({ isChoice }) => !isChoice) ?? {};
    return (
      <StoryScene
        beat={beats}
        background={scenery.get(place)}
        left={onStage(HERO)}
        right={guest ? onStage(guest) : undefined}
        speaker={speaker ? (speaker === HERO ? 'left' : 'right') : undefined}
        text={text}
        choices={options.length > 0 ? options : undefined}
        backlog={backlog.map((line) => ({ ...line, name: line.speaker && nameOf(line.speaker) }))}
        isWatched={!order}
        onNext={() => order?.('answer', NEXT)}
        onSkip={() => order?.('answer', SKIP)}
        onChoose={(option) => order?.('answer', option)}
      />
    );
  };
}
