import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DepthOrder } from './depth-order.ts';
import { SpriteList } from './sprite-list.ts';

it('orders as a stable sort does, whatever it has ordered before', () => {
  const sorter = new DepthOrder();
  const sixtyFourths = fc.oneof(fc.integer({ min: -32_000, max: 32_000 }), fc.nat(3));
  const property = fc.property(fc.array(sixtyFourths, { size: 'medium' }), (depths) => {
    const list = new SpriteList();
    for (const depth of depths) {
      const row = list.add();
      list.floats[row + 1] = depth / 64;
    }
    list.finish();
    const plain = [...depths.keys()].sort((a, b) => depths[a] - depths[b]);
    expect([...sorter.of(list).subarray(0, depths.length)]).toEqual(plain);
  });
  fc.assert(property, { seed: 1 });
});
