import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MinHeap } from './min-heap.ts';

test('gives items back in order of priority, and none from before it was cleared', () => {
  const heap = new MinHeap();
  const property = fc.property(fc.array(fc.nat(30), { size: 'medium' }), (priorities) => {
    heap.push(-1, -1);
    heap.clear();
    for (const [item, priority] of priorities.entries()) heap.push(item, priority);
    const popped = [];
    while (!heap.isEmpty) popped.push(priorities[heap.pop()]);
    expect(popped).toEqual(priorities.toSorted((a, b) => a - b));
  });
  fc.assert(property, { seed: 1 });
});
