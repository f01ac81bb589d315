// Makes the glTF models of packs/starfish-3d. Run `npm run source -- scripts/models.ts`.
import { writeFileSync } from 'node:fs';
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js';
import * as animals from './models/animals.ts';
import * as scenery from './models/scenery.ts';

/** As much of the browser's as the exporter uses. */
class FileReader {
  result = '';
  onloadend?: () => void;

  async readAsDataURL(blob: Blob): Promise<void> {
    const bytes = Buffer.from(await blob.arrayBuffer());
    this.result = `data:application/octet-stream;base64,${bytes.toString('base64')}`;
    this.onloadend?.();
  }
}
Object.assign(globalThis, { FileReader });

for (const [name, make] of Object.entries({ ...animals, ...scenery })) {
  const { root, clips = [] } = make();
  const gltf = await new GLTFExporter().parseAsync(root, { animations: clips });
  const stem = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const file = new URL(`../packs/starfish-3d/models/${stem}.gltf`, import.meta.url);
  writeFileSync(file, `${JSON.stringify(gltf)}\n`);
}
