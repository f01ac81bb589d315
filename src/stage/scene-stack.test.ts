import { Container } from 'pixi.js';
import { afterEach, expect, it, vi } from 'vitest';
import { Camera } from './camera.ts';
import { fade, SceneStack } from './scene-stack.ts';

// PixiJS asks for it as it loads, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));
afterEach(() => vi.unstubAllGlobals());

function staged() {
  vi.stubGlobal('document', Object.assign(new EventTarget(), { hidden: false }));
  const life = new AbortController();
  const stage = {
    world: new Container(),
    camera: new Camera(),
    onFrame: (listener) => Object.assign(stage, { listener }),
  };
  stage.camera.resize(200, 100);
  const heard = [];
  const sceneOf = (name, size) => (_container, signal) => {
    const tell = (what) => (view) => heard.push(`${name} ${what}${view?.width ?? ''}`);
    signal.addEventListener('abort', tell('exit'));
    return {
      size,
      update: tell('runs'),
      onPause: tell('pause'),
      onResume: tell('resume'),
      onResize: tell('sees '),
    };
  };
  const frame = (seconds = 0) => {
    stage.listener(seconds);
    return heard.splice(0).join(', ');
  };
  return { stage, scenes: new SceneStack(stage, life.signal), sceneOf, frame, life, heard };
}

it('runs the top of a stack, and tells each scene what becomes of it', () => {
  const { stage, scenes, sceneOf, frame, life, heard } = staged();
  scenes.switchTo(sceneOf('level', { width: 50, height: 50 }));
  scenes.push(sceneOf('menu'));
  expect(frame()).toBe('level sees 100, level runs');
  stage.camera.lookAt({ x: 900, y: 0 });
  expect([frame(), stage.camera.centre.x]).toEqual(['level pause, menu sees 100, menu runs', 900]);
  scenes.pop();
  stage.camera.resize(100, 400);
  expect(frame()).toBe('menu exit, level resume, level sees 50, level runs');
  document.hidden = true;
  document.dispatchEvent(new Event('visibilitychange'));
  expect(frame()).toBe('level pause');
  life.abort();
  expect([heard, stage.world.children]).toEqual([['level exit'], []]);
});

it('switches in the dark of a fade', () => {
  const { stage, scenes, sceneOf, frame } = staged();
  const cover = () => stage.world.children[0].children[1].children[0];
  scenes.push(sceneOf('title'));
  frame();
  scenes.switchTo(sceneOf('level'), fade(1));
  expect([frame(0.5), cover()?.alpha]).toEqual(['title runs', 0.5]);
  expect([frame(0.5), cover()?.alpha]).toEqual(['title exit, level sees 200, level runs', 1]);
  expect([frame(1), cover()?.alpha]).toEqual(['level runs', undefined]);
});
