import type { Plugin } from 'vite';

type Cut = readonly [from: string | RegExp, to: string];

const unlisted = (...names: string[]) => names.map((name): Cut => [`\n  ${name},`, '']);

const READ_HEXADECIMAL = `if (/^#(?:[\\da-f]{3,4}){1,2}$/i.test(value))
  [r, g, b, a = 1] = value.match(value.length > 5 ? /\\w\\w/g : /\\w/g)
    .map((digits) => parseInt(digits.padEnd(2, digits), 16) / 255);`;

/** For each module of PixiJS: what it has for the sake of a feature that no game here uses. */
const CUTS: Record<string, readonly Cut[]> = {
  // Sheets are read by `formats`, and this loader brings all of the asset resolver.
  'index.mjs': [["import './spritesheet/init.mjs';", '']],
  'rendering/init.mjs': unlisted('VideoSource', 'AlphaMask'),
  'rendering/renderers/shared/system/SharedSystems.mjs': unlisted(
    'AlphaMaskPipe',
    'ExtractSystem',
    'GenerateTextureSystem',
    'HelloSystem',
    'RenderableGCSystem',
    'TextureGCSystem',
  ),
  'rendering/renderers/canvas/CanvasRenderer.mjs': unlisted('AlphaMaskPipe'),
  'rendering/renderers/gl/texture/GlTextureSystem.mjs': [
    [/\n +video: glUploadVideoResource,/, ''],
    [/\n +compressed: glUploadCompressedTextureResource,?/, ''],
  ],
  'rendering/renderers/gl/texture/utils/mapFormatToGlInternalFormat.mjs': [
    [/\/\/ Compressed formats[\s\S]*\} : \{\}/, ''],
  ],
  // Colours reach it as numbers or in hexadecimal.
  'color/Color.mjs': [
    [/import .* from 'colord.*/g, ''],
    ['extend([namesPlugin]);', ''],
    [/const color = colord\(value\);[^}]*\}[^}]*\}/, READ_HEXADECIMAL],
  ],
  // WebGPU is never asked for.
  'rendering/high-shader/compileHighShaderToProgram.mjs': [
    [/(?<=function compileHighShaderGpuProgram\(.*\) \{)[\s\S]*?(?=\n\})/, ''],
  ],
  'rendering/renderers/shared/shader/Shader.mjs': [['GpuProgram.from(gpu)', 'undefined']],
  'rendering/batcher/shared/DefaultShader.mjs': [
    [/compileHighShaderGpuProgram\(\{[^}]*\}\)/, 'undefined'],
  ],
  // One `instanceof` would make every game on a canvas fetch all of vector drawing.
  'rendering/mask/stencil/CanvasStencilMaskPipe.mjs': [
    ['!(maskContainer instanceof Graphics)', 'maskContainer.renderPipeId !== "graphics"'],
  ],
};

/** Leaves unused parts of PixiJS out of the shelf. A user's own bundle is not touched. */
export function trimPixi(): Plugin {
  const unseen = new Set(Object.keys(CUTS));
  return {
    name: 'trim-pixi',
    apply: 'build',
    transform: {
      filter: { id: /\/pixi\.js\/lib\// },
      handler(code, id) {
        const [, file] = id.split('/pixi.js/lib/');
        unseen.delete(file);
        return CUTS[file]?.reduce((left, [from, to]) => {
          const cut = left.replace(from, to);
          if (cut === left) this.error(`${id} no longer has this to cut: ${from}`);
          return cut;
        }, code);
      },
    },
    buildEnd(error) {
      if (!error && unseen.size > 0) this.error(`PixiJS no longer has ${[...unseen].join(', ')}.`);
    },
  };
}
