import { installableApp } from 'gridwright/shipping';

export default {
  // PixiJS alone is near Vite's usual limit.
  build: { chunkSizeWarningLimit: 1000 },
  plugins: [installableApp({ title: 'A game', icon: 'icon.svg' })],
};
