import type { LevelPickerProps } from 'gridwright/board-ui';
import { Button, useMessages } from 'gridwright/ui';
import { LARGEST, type Size, SMALLEST } from '../rules/size.ts';
import { MESSAGES } from './messages/index.ts';

export function SizePicker({ level: { data: size }, onPick }: LevelPickerProps<Size>) {
  const t = useMessages(MESSAGES);

  function step(way: keyof Size, by: number): void {
    const next: Size = { ...size, [way]: size[way] + by };
    onPick(`${next.columns}x${next.rows}`);
  }

  return (
    <div class="size-picker">
      {(['columns', 'rows'] as const).map((way) => (
        <div key={way} class="stepper">
          <span>{t(way)}</span>
          <Button
            icon="previous"
            label={t(`${way}.fewer`)}
            disabled={size[way] <= SMALLEST}
            onPress={() => step(way, -1)}
          />
          <output class="well" aria-label={t(way)}>
            {size[way]}
          </output>
          <Button
            icon="play"
            label={t(`${way}.more`)}
            disabled={size[way] >= LARGEST}
            onPress={() => step(way, 1)}
          />
        </div>
      ))}
    </div>
  );
}
