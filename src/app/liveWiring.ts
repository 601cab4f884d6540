import { bridgeServices } from '../editor/live/bridgeServices.ts';
import { resumeGames } from '../editor/live/liveGames.ts';
import { attempt } from '../editor/notices.ts';
import { isEmbedded } from '../editor/viewerMode.ts';
import { callBridge, expectsBridge, openBridge, readBridge } from '../platform/bridge.ts';
import type { BridgeStatus } from '../replay/bridgeMessages.ts';
import { whenReopened } from './autosaveWiring.ts';

const statusIn = (response: Response): Promise<BridgeStatus> => response.json() as Promise<BridgeStatus>;

export function provideLive(): void {
  bridgeServices.provide({
    open: openBridge,
    test: (map, label) =>
      callBridge(`test?${new URLSearchParams({ label })}`, { body: new Blob([map]) }).then(statusIn),
    stopTest: () => callBridge('stop').then(statusIn),
    watchedMap: async (id) => new Uint8Array(await (await callBridge(`map?id=${id}`)).arrayBuffer()),
    listen: readBridge,
  });
  if (!isEmbedded() && expectsBridge()) attempt(() => whenReopened().then(resumeGames));
}
