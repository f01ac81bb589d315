import { expect, it } from 'vitest';
import { smallPack } from '../cli/cli.fixture.ts';
import { expectGold, servePack, useShelf } from './browser.fixture.ts';

const visit = useShelf();

it('shows the problems of a pack that is broken at the start, and follows the mend under its true name', async () => {
  const { url, pack } = await servePack({ 'map1.txt': 'L###......CC' });
  const page = await visit('#/towers/1', { url });
  await page.getByText('the road does not lead from the lair').waitFor();

  pack.write('pack.txt', 'pack mine\n');
  pack.write('map1.txt', smallPack()['map1.txt']);
  await expectGold(page, 200);
  expect((await (await fetch(`${url}site.json`)).json()).own.key).toMatch(/\/mine$/);
});
