import 'pixi.js/filters';
import { defaultFilterVert, Filter } from 'pixi.js';
import { InputError, Problems } from '../core/index.ts';
import type { Shader } from './shading.ts';

const BEFORE = `#version 300 es
precision highp float;
in vec2 vTextureCoord;
out vec4 finalColor;
uniform sampler2D uTexture;
uniform vec4 uInputSize;
uniform vec4 uInputClamp;
uniform vec4 uOutputFrame;
vec4 picture(vec2 at) {
  vec2 place = at * uOutputFrame.zw * uInputSize.zw;
  bool isInside = at == clamp(at, 0.0, 1.0);
  return isInside ? texture(uTexture, clamp(place, uInputClamp.xy, uInputClamp.zw)) : vec4(0.0);
}
vec4 shade(vec2 at);
void main() {
  finalColor = shade(vTextureCoord * uInputSize.xy / uOutputFrame.zw);
}`;

/** What the compiler has said of each program, as a view may ask in every frame. */
const complaints = new Map<string, string | undefined>();

/**
 * A shader of your own. `source` defines `vec4 shade(vec2 at)`, in GLSL ES 3.00. It may use
 * `picture(at)`, `seconds`, and each of `values` by its name.
 *
 * @throws {InputError} with the line of each compile error.
 * @example
 * glsl('vec4 shade(vec2 at) { return picture(at) * level; }', { level: 0.5 });
 */
export function glsl(source: string, values: Readonly<Record<string, number>> = {}): Shader {
  const names = ['seconds', ...Object.keys(values)];
  const declarations = names.map((name) => `uniform float ${name};`);
  const fragment = [BEFORE, ...declarations, '#line 1', source].join('\n');
  if (!complaints.has(fragment)) complaints.set(fragment, complaintOf(fragment));
  const complaint = complaints.get(fragment);
  if (complaint !== undefined) throw errorOf(complaint);

  return {
    key: fragment,
    make: () =>
      Filter.from({
        gl: { vertex: defaultFilterVert, fragment },
        resources: {
          own: Object.fromEntries(names.map((name) => [name, { value: 0, type: 'f32' }])),
        },
        // Else `at` would be measured over the part that is on the screen.
        clipToViewport: false,
      }),
    tune: (filter, seconds) => Object.assign(filter.resources.own.uniforms, values, { seconds }),
  };
}

/** PixiJS only logs a failure, and then draws nothing. Without WebGL there is nothing to compile. */
function complaintOf(fragment: string): string | undefined {
  const gl = document.createElement('canvas').getContext('webgl2');
  const shader = gl?.createShader(gl.FRAGMENT_SHADER);
  if (!gl || !shader) return undefined;
  gl.shaderSource(shader, fragment);
  gl.compileShader(shader);
  const isSound = gl.getShaderParameter(shader, gl.COMPILE_STATUS);
  const log = gl.getShaderInfoLog(shader) ?? '';
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return isSound ? undefined : log;
}

function errorOf(log: string): InputError {
  const problems = new Problems();
  for (const [, line, message] of log.matchAll(/^ERROR: \d+:(\d+): (.*)/gm))
    problems.error({ file: 'shader', line: Number(line) }, message);
  if (problems.list.length > 0) return new InputError(problems.list);
  // A missing function has no line.
  const said = log.replace(/^ERROR: |\0/g, '').trim();
  return InputError.at({ file: 'shader' }, `${said}; is "vec4 shade(vec2 at)" defined?`);
}
