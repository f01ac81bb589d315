import type { GroupLayer, Layer } from './model.ts';

/**
 * The layers without their groups, from the bottom up. Each has the offset, opacity, parallax,
 * tint, blend mode and visibility that its groups and its own values give together.
 */
export function flattenLayers(layers: readonly Layer[]): Exclude<Layer, GroupLayer>[] {
  return layers.flatMap((layer) =>
    layer.kind === 'group'
      ? flattenLayers(layer.layers.map((child) => within(layer, child)))
      : [layer],
  );
}

function within(group: GroupLayer, layer: Layer): Layer {
  return {
    ...layer,
    visible: group.visible && layer.visible,
    opacity: group.opacity * layer.opacity,
    offset: { x: group.offset.x + layer.offset.x, y: group.offset.y + layer.offset.y },
    parallax: { x: group.parallax.x * layer.parallax.x, y: group.parallax.y * layer.parallax.y },
    blend: layer.blend === 'normal' ? group.blend : layer.blend,
    tint: group.tint && layer.tint ? multiply(group.tint, layer.tint) : (group.tint ?? layer.tint),
  };
}

function multiply(first: string, second: string): string {
  const others = channelsOf(second);
  const products = channelsOf(first).map((channel, i) => Math.round((channel * others[i]) / 255));
  return `#${products.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** The alpha, red, green and blue of a colour, from 0 to 255. */
export function channelsOf(colour: string): number[] {
  const argb = colour.slice(1).padStart(8, 'f');
  return [0, 2, 4, 6].map((start) => Number.parseInt(argb.slice(start, start + 2), 16));
}
