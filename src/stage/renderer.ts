import { autoDetectRenderer, canvasUtils, type Renderer } from 'pixi.js';

export type RendererKind = 'webgl' | 'canvas';

/**
 * WebGL where a graphics chip runs it. In software it is several times slower than a plain canvas.
 * `?renderer=webgl` or `?renderer=canvas` in the address decides instead, or else `wanted` does.
 */
export function bestRenderer(wanted?: RendererKind): RendererKind {
  const asked = new URLSearchParams(location.search).get('renderer');
  if (asked === 'webgl' || asked === 'canvas') return asked;
  if (wanted) return wanted;

  const probe = document
    .createElement('canvas')
    .getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!probe) return 'canvas';
  const details = probe.getExtension('WEBGL_debug_renderer_info');
  const name = String(probe.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? probe.RENDERER));
  probe.getExtension('WEBGL_lose_context')?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(name) ? 'canvas' : 'webgl';
}

/** The canvas renderer stands in if the kind asked for is missing. */
export function createRenderer(kind: RendererKind): Promise<Renderer> {
  // The canvas renderer's usual way of tinting turns a translucent shadow pale.
  canvasUtils.tintMethod = canvasUtils.tintWithPerPixel;
  return autoDetectRenderer({
    preference: [kind, 'canvas'],
    width: 1,
    height: 1,
    autoDensity: true,
    // Input, and access for screen readers, go through the page and not through PixiJS.
    skipExtensionImports: true,
  });
}
