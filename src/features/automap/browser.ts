import { attempt } from '../../editor/shell/notices.ts';
import { isEmbedded } from '../../editor/shell/viewerMode.ts';
import { ownRulesDatabase } from '../../platform/storage/ownRules.ts';
import { workers } from '../../platform/workerPool.ts';
import { automapInWorker } from '../../worker/packedPass.ts';
import { keepOwnRules } from './keptRules.ts';
import { automapWorker } from './passes.ts';

export function connectRules(): void {
  automapWorker.provide({
    runPass: (pass, controls) => automapInWorker(workers, pass, controls),
    outlineRules: (text) => workers.run('outlineRules', text),
  });
  if (!isEmbedded()) attempt(() => keepOwnRules(ownRulesDatabase));
}
