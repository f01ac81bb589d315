import type { Point } from 'gridwright/math';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A long jump hurries, so that it is over before the answer to it comes. */
export function hopMs(hops: number): number {
  return Math.min(300, 750 / hops);
}

interface TravelProps {
  /** It stands on the last of these, and when it appears, comes by way of the others. */
  readonly stops: readonly Point[];
  readonly isJump: boolean;
  readonly children: ComponentChildren;
}

export function Travel({ stops, isJump, children }: TravelProps) {
  const group = useRef<SVGGElement>(null);
  const end = stops[stops.length - 1];

  useLayoutEffect(() => {
    if (stops.length < 2 || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const pose = (x: number, y: number, scale: number, easing: string) => ({
      transform: `translate(${x - end.x}px, ${y - end.y}px) scale(${scale})`,
      easing,
    });
    const [lift, swell] = isJump ? [38, 1.3] : [0, 1.06];
    const poses = stops.flatMap((from, at) => {
      const to = stops.at(at + 1);
      const rest = pose(from.x, from.y, 1, 'ease-in');
      if (!to) return [rest];
      return [rest, pose((from.x + to.x) / 2, (from.y + to.y) / 2 - lift, swell, 'ease-out')];
    });
    const hops = stops.length - 1;
    group.current?.animate(poses, hops * hopMs(hops));
  }, []);

  return (
    <g transform={`translate(${end.x} ${end.y})`}>
      <g ref={group}>{children}</g>
    </g>
  );
}
