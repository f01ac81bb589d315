import { type Box, type Point, widen } from 'gridwright/math';
import type { Daylight, Diorama } from 'gridwright/stage3d';
import * as three from 'three';
import type { World } from './rules.ts';
import { TILE } from './seas.ts';

/** Sand in soft patches, under the net of light that waves cast. */
const FLOOR = `
  uniform vec3 water;
  uniform float seconds;
  varying vec2 place;
  #include <fog_pars_fragment>
  float net(vec2 at) {
    vec2 nearest = vec2(9.0);
    for (int cell = 0; cell < 9; cell++) {
      vec2 corner = floor(at) + vec2(cell % 3, cell / 3) - 1.0;
      vec2 knot = corner + 0.5 + 0.3 * sin(0.6 * seconds + corner.yx * 2.4 + corner * corner.yx);
      float far = distance(at, knot);
      nearest = vec2(min(nearest.x, far), clamp(far, nearest.x, nearest.y));
    }
    return nearest.y - nearest.x - 0.22 * nearest.x * nearest.x;
  }
  void main() {
    vec2 bank = sin(place / 170.0 + 1.6 * sin(place.yx / 230.0));
    float height = bank.x + bank.y;
    float shallow = 0.5 * smoothstep(-0.52, -0.5, height) + 0.5 * smoothstep(0.7, 0.72, height);
    vec3 sand = water * (0.92 + shallow * vec3(1.0, 0.2, 0.02));
    float light = 1.0 - smoothstep(-0.02, 0.02, net(place / 125.0 + 0.09 * sin(place.yx / 23.0 + seconds)));
    gl_FragColor = vec4(sand + light * (0.2 * sand + 0.04), 1.0);
    #include <colorspace_fragment>
    #include <fog_fragment>
  }`;
const PLACED = `
  varying vec2 place;
  #include <fog_pars_vertex>
  void main() {
    place = position.xz;
    vec4 mvPosition = modelViewMatrix * vec4(position, 1.0);
    gl_Position = projectionMatrix * mvPosition;
    #include <fog_vertex>
  }`;

/** From 0 to 1, and always the same for a place. */
export const luckAt = ({ x, y }: Point) => Math.abs(Math.sin(12.9 * x + 78.2 * y) * 437.5) % 1;

export function daylightOf(floor: number): Daylight {
  const mixed = (other: number, share: number) =>
    new three.Color(floor).lerp(new three.Color(other), share).getHex();
  const horizon = mixed(0x0f6fb4, 0.62);
  return { zenith: mixed(0x7df3ff, 0.8), horizon, sun: 0xfff6dc, shade: 0x8a9ce0, sight: 2100 };
}

/** Lays a floor of three.js's own, and gives what draws all that the rules know nothing of. */
export function openSea(things: Diorama) {
  const own = { water: { value: new three.Color() }, seconds: { value: 0 } };
  const uniforms = { ...three.UniformsUtils.clone(three.UniformsLib.fog), ...own };
  const sand = new three.ShaderMaterial({
    vertexShader: PLACED,
    fragmentShader: FLOOR,
    uniforms,
    fog: true,
  });
  const floor = new three.Mesh(
    new three.PlaneGeometry(26_000, 26_000, 26, 26).rotateX(-Math.PI / 2),
    sand,
  );
  things.scene.add(floor);

  return ({ sea }: World, colour: number, seconds: number) => {
    own.water.value.set(colour);
    own.seconds.value = seconds;
    drawDistance(things, sea, seconds);
    const { x, y, width, height } = widen(sea, TILE / 2);
    for (let row = y; row <= y + height; row += TILE) {
      for (let column = x; column <= x + width; column += TILE) {
        const isShore = row === y || row === y + height || column === x || column === x + width;
        drawTile(things, { x: column, y: row }, isShore, seconds);
      }
    }
  };
}

/** Crags and kelp, beyond the coral and in the haze. */
function drawDistance(things: Diorama, sea: Box, seconds: number): void {
  for (let at = 0; at < 48; at++) {
    const luck = luckAt({ x: at, y: 1 });
    const { x, y, width, height } = widen(sea, 480 + 330 * luck);
    // From a circle on to the edge of that box.
    const [cos, sin] = [Math.cos((at * Math.PI) / 24), Math.sin((at * Math.PI) / 24)];
    const out = 2 * Math.max(Math.abs(cos), Math.abs(sin));
    const place = {
      x: x + width * (0.5 + cos / out),
      y: y + height * (0.5 + sin / out),
      angle: at,
    };
    const name = ['weed', 'grown-rock', 'weed', 'coral', 'rock'][at % 5];
    const clip = name === 'weed' ? 'sway' : undefined;
    things.model(name, place, { scale: 1.7 + 1.5 * luck, clip, seconds: seconds / 2 + at });
  }
}

function drawTile(things: Diorama, tile: Point, isShore: boolean, seconds: number): void {
  const luck = luckAt(tile);
  const angle = 100 * luck;
  const round = (radius: number, turn: number) => ({
    ...{ x: tile.x + radius * Math.cos(turn), y: tile.y + radius * Math.sin(turn) },
    angle: turn + Math.PI / 2,
  });
  if (isShore) {
    things.model(luck < 0.55 ? 'coral' : 'sponge', { ...tile, angle }, { scale: 0.9 + 0.3 * luck });
  } else if (luck < 0.06) things.model('shell', round(35, angle));
  else if (luck < 0.14) things.sphere(round(35, angle), 55 * luck, { colour: 0xb9c4dc });
  else if (luck > 0.975) {
    for (const place of [0, 1, 2]) {
      const look = {
        height: 135 + 14 * (place % 2),
        clip: 'swim',
        seconds: seconds + place / 3,
        scale: 0.8,
      };
      things.model('fish', round(110 + 16 * place, angle + 0.4 * seconds - 0.22 * place), look);
    }
  } else if (luck > 0.88) {
    for (const late of [0, 0.08, 0.2]) {
      const risen = (seconds / 6 + angle + late) % 1;
      const look = { height: 260 * risen, alpha: 0.55 * (1 - risen ** 3) };
      things.sphere(round(7, 14 * risen), 2.5 + 4 * risen, look);
    }
  }
}
