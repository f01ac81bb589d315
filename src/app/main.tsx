import { render } from 'preact';
import { PackWords } from '../ui/index.ts';
import { Hosted, openHost, Router } from '../ui/internal.ts';
import { App } from './app.tsx';
import { fetchSite } from './fetch-pack.ts';
import { KeptPacks } from './kept-packs.ts';
import { offersOf, savedGameOf } from './offer.ts';
import { PHRASEBOOK } from './phrases.ts';
import './app.css';

async function start(): Promise<void> {
  const [host, site] = await Promise.all([openHost(), fetchSite()]);
  const router = new Router();
  const kept = site.isAlone ? undefined : await KeptPacks.open(host.store);
  if (site.start !== undefined && location.hash === '') router.go([site.start], { replace: true });

  const games = [...offersOf(site), ...(kept?.offers.value ?? [])].map(savedGameOf);
  render(
    <Hosted host={host} games={games} isAlone={!kept}>
      <PackWords words={{}} book={PHRASEBOOK}>
        <App site={site} router={router} kept={kept} />
      </PackWords>
    </Hosted>,
    document.getElementById('app') ?? document.body,
  );
}

void start();
