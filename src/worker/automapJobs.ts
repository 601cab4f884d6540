import type { RulesOutline } from '../edit/automap/outline.ts';
import { buffersOfSlabs, type GridSlabs } from '../mapfile/gridSlabs.ts';
import { packChanges, unpackPass, type PackedPass } from './packedPass.ts';
import type { JobContext } from './protocol.ts';

// A worker loads the automapper only once it is asked for it.
export const automapJobs = {
  /** Gives only the chunks that change. */
  async automap(packed: PackedPass, context: JobContext): Promise<GridSlabs> {
    const { runPass } = await import('../edit/automap/textPass.ts');
    const pass = unpackPass(packed);
    const changes = packChanges(
      pass.grid,
      runPass({ ...pass, onProgress: (share) => context.progress(share) }),
    );
    context.transfer(...buffersOfSlabs(changes));
    return changes;
  },

  async outlineRules(text: string): Promise<RulesOutline> {
    return (await import('../edit/automap/outline.ts')).outlineRules(text);
  },
};
