import type { Report } from './protocol.ts';
import { routeServices } from './routeState.ts';

/** A search keeps its states between messages and runs for long, so it takes none of the pool's workers. */
export function connectRoutes(): void {
  routeServices.provide({
    cores: navigator.hardwareConcurrency || 2,
    focusMap() {
      const focus = (): void => document.querySelector<HTMLElement>('.viewport > .stage')?.focus();
      // A closing menu hands the focus back to its button in the next frame.
      requestAnimationFrame(() => requestAnimationFrame(focus));
    },
    startSearcher(hear) {
      const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }: MessageEvent<Report>) => hear(data);
      worker.onerror = (event) => {
        event.preventDefault();
        hear({ error: `The search could not run. ${event.message || 'Its script did not load.'}` });
      };
      return { send: (order) => worker.postMessage(order), end: () => worker.terminate() };
    },
  });
}
