import { installableApp } from 'gridwright/shipping';

export default { plugins: [installableApp({ title: 'A game', icon: 'icon.svg' })] };
