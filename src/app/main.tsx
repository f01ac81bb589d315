import { render } from 'preact';
import { HostContext, openHost, Troubles } from '../ui/index.ts';
import { App } from './app.tsx';
import { fetchSite } from './fetch-pack.ts';
import { Router } from './router.ts';
import './app.css';

async function start(): Promise<void> {
  const [host, site] = await Promise.all([openHost(), fetchSite()]);
  const router = new Router();
  if (site.start !== undefined && location.hash === '') router.go([site.start], { replace: true });

  render(
    <HostContext.Provider value={host}>
      <App site={site} router={router} />
      <Troubles />
    </HostContext.Provider>,
    document.getElementById('app') ?? document.body,
  );
}

void start();
