/** Tells whether the GPU is still at work on the last frame. */
export class FrameFence {
  private readonly gl: WebGL2RenderingContext;
  private fence: WebGLSync | null = null;

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
  }

  get pending(): boolean {
    const { gl, fence } = this;
    return fence !== null && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED;
  }

  /** Call it after issuing a frame. */
  place(): void {
    this.clear();
    this.fence = this.gl.fenceSync(this.gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    this.gl.flush();
  }

  clear(): void {
    this.gl.deleteSync(this.fence);
    this.fence = null;
  }
}
