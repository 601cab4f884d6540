import 'pixi.js/unsafe-eval';
import { Ticker, WebGLRenderer, extensions } from 'pixi.js';
import { WRITE_THROUGH_UPLOADER, type Gpu } from './gpuTexture.ts';

const RESTORE_AFTER_MS = 1000;

/** A browser restores a context after a reset, but one that it took away may wait to be asked for. */
function askBackWhenLost(canvas: HTMLCanvasElement, gl: WebGL2RenderingContext): void {
  // A lost context gives out no extensions.
  const control = gl.getExtension('WEBGL_lose_context');
  canvas.addEventListener('webglcontextlost', (event) => {
    setTimeout(() => {
      // Pixi prevents the default for as long as its renderer lives.
      if (event.defaultPrevented && gl.isContextLost()) control?.restoreContext();
    }, RESTORE_AFTER_MS);
  });
}

export async function openGpu(canvas: HTMLCanvasElement): Promise<Gpu> {
  const context = canvas.getContext('webgl2', {
    alpha: false,
    antialias: false,
    depth: false,
    stencil: true,
  });
  if (!context) {
    throw new Error(
      'This browser cannot draw maps because WebGL 2 is missing or turned off. Turn on hardware acceleration in its settings, or use a current Chrome, Firefox or Safari.',
    );
  }
  // Both steps wait for the graphics driver. Between them, the page can start its workers and give them jobs.
  await new Promise((resolve) => setTimeout(resolve));
  extensions.add(WRITE_THROUGH_UPLOADER);
  const renderer = new WebGLRenderer();
  // Pixi's collector would unload textures that have no copy to come back from.
  await renderer.init({
    canvas,
    context,
    width: 16,
    height: 16,
    gcActive: false,
    skipExtensionImports: true,
  });
  // Only that collector needs the ticker, which would otherwise wake an idle page every frame.
  Ticker.system.stop();
  askBackWhenLost(canvas, context);
  return {
    renderer,
    stats: { frames: 0, drawCalls: 0, textures: 0, uploadedBytes: 0 },
    maxTextureSize: context.getParameter(context.MAX_TEXTURE_SIZE) as number,
  };
}

/** Resolves when the GPU has done all that it was given, or is lost. The page is never blocked. */
export async function gpuFinished({ renderer: { gl } }: Gpu): Promise<void> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  if (!fence) return;
  gl.flush();
  while (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) {
    await new Promise((resume) => setTimeout(resume, 1));
  }
  gl.deleteSync(fence);
}
