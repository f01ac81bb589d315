import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MESSAGES } from '../../formats/internal.ts';
import type { Artwork } from '../../stage/index.ts';
import { Button, ignoreHeldEnter } from '../controls/button.tsx';
import { placeOfDigit } from '../keys/place-of-digit.ts';
import { stepFocus } from '../keys/step-focus.ts';
import { useMessages } from '../page/host.ts';
import { Icon } from '../pictures/icon.tsx';
import { useLifetime } from '../use-lifetime.ts';
import { Backlog, type Said } from './backlog.tsx';
import { Portrait } from './portrait.tsx';
import { useTyping } from './use-typing.ts';

/** Somebody on one side of the screen. */
export interface StoryActor {
  readonly name: string;
  readonly art?: Artwork;
  readonly mood?: string;
}

export interface StorySceneProps {
  /** Changes with each beat. */
  readonly beat: unknown;
  /** The address of a picture. Without one, the scene lies over whatever is behind it. */
  readonly background?: string;
  readonly left?: StoryActor;
  readonly right?: StoryActor;
  /** With no speaker, the text is narration. */
  readonly speaker?: 'left' | 'right';
  readonly text: string;
  readonly choices?: readonly string[];
  /** Shown large in the middle: a chapter's title, or a thing that was found. */
  readonly card?: ComponentChildren;
  readonly backlog: readonly Said[];
  /** In a replay it only shows, and leaves the focus alone. */
  readonly isWatched?: boolean;
  onNext(): void;
  onChoose(index: number): void;
  onSkip(): void;
  /** Without it, the menu and Escape are left to the screen that the scene lies in. */
  onMenu?(): void;
  onLetter?(): void;
}

/** One beat of a story. A click, a tap or Enter finishes the line, and then goes on to the next. */
export function StoryScene(props: StorySceneProps) {
  const { beat, background, speaker, text, choices, card, backlog, onNext, onChoose } = props;
  const t = useMessages(MESSAGES);
  const [showsBacklog, setShowsBacklog] = useState(false);
  // At a choice, the line before it stays, and has been read.
  const typing = useTyping(choices ? '' : text, beat, props.onLetter);
  const scene = useRef<HTMLElement>(null);
  const name = speaker && props[speaker]?.name;
  const goOn = () => (typing.isTyping ? typing.finish() : choices || onNext());

  useLayoutEffect(() => {
    // At a choice nothing has the focus at first, so one Enter too many chooses nothing.
    if (!showsBacklog && !props.isWatched)
      scene.current?.querySelector<HTMLElement>('.options, .onward')?.focus();
  }, [beat, showsBacklog]);
  useLifetime(
    (signal) => {
      const onKey = (event: KeyboardEvent) => {
        if (event.defaultPrevented || document.querySelector('dialog[open]')) return;
        const place = placeOfDigit(event) ?? -1;
        if (event.key === 'Escape' && !event.repeat && props.onMenu) props.onMenu();
        else if (choices?.[place] !== undefined) onChoose(place);
        else return;
        event.preventDefault();
      };
      window.addEventListener('keydown', onKey, { signal, capture: true });
    },
    [beat],
  );

  return (
    <section
      ref={scene}
      class={`story-scene ${background ? '' : 'overlaid'} ${props.isWatched ? 'watched' : ''}`}
      aria-label={t('story')}
    >
      {background && <img key={background} class="scenery" src={background} alt="" />}
      {(['left', 'right'] as const).map((side) => {
        const { art, mood, name } = props[side] ?? {};
        return (
          art && (
            <div key={side + name} class={`actor ${side} ${side === speaker ? 'speaking' : ''}`}>
              <Portrait art={art} mood={mood} isTalking={side === speaker && typing.isTyping} />
            </div>
          )
        );
      })}
      {card && <div class="card">{card}</div>}
      {text !== '' && (
        <div class={`speech panel ${speaker ?? 'narration'}`} aria-hidden="true">
          {name && (
            <p class="ribbon">
              <span>{name}</span>
            </p>
          )}
          <p class="parchment">
            {choices ? text : typing.shown}
            <span class="unshown">{typing.unshown}</span>
          </p>
          {!choices && !typing.isTyping && <Icon name="down" />}
        </div>
      )}
      <p class="unseen" role="status">
        {name ? `${name}: ${text}` : text}
      </p>
      {choices ? (
        <fieldset
          class="options"
          tabIndex={-1}
          aria-label={t('choose')}
          onKeyDown={(event) => stepFocus(event, event.currentTarget)}
        >
          {choices.map((choice, index) => (
            <button
              key={choice}
              type="button"
              onClick={() => onChoose(index)}
              onKeyDown={ignoreHeldEnter}
            >
              <span class="digit" aria-hidden="true">
                {index + 1}
              </span>
              {choice}
            </button>
          ))}
        </fieldset>
      ) : (
        <button type="button" class="onward" aria-label={t('next')} onClick={goOn} />
      )}
      <div class={`story-tools ${props.onMenu ? '' : 'beside'}`}>
        <Button
          tone="wood"
          icon="book"
          label={t('backlog')}
          onPress={() => setShowsBacklog(true)}
        />
        <Button
          icon="fast"
          label={t('skip')}
          disabled={choices !== undefined}
          onPress={props.onSkip}
        />
        {props.onMenu && (
          <Button tone="wood" icon="menu" label={t('menu')} onPress={props.onMenu} />
        )}
      </div>
      {showsBacklog && <Backlog lines={backlog} onClose={() => setShowsBacklog(false)} />}
    </section>
  );
}
