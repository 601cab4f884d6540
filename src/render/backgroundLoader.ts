const FIRST_REST_MS = 250;
const REST_MS = 10;

/** Paces the loading of images that are out of view: one at a time, with a rest before each. */
export class BackgroundLoader {
  private readonly loadNext: () => boolean;
  private readonly onIdle: () => void;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `loadNext` returns false when there is nothing to do for now. */
  constructor(loadNext: () => boolean, onIdle: () => void) {
    this.loadNext = loadNext;
    this.onIdle = onIdle;
  }

  start(): void {
    this.stepAfter(FIRST_REST_MS);
  }

  goOn(): void {
    this.stepAfter(REST_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private stepAfter(delayMs: number): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      if (this.loadNext()) this.goOn();
      else this.onIdle();
    }, delayMs);
  }
}
