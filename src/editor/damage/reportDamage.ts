import { notify } from '../notices.ts';
import type { Tab } from '../tabs.ts';

export function reportDamage({ name, warnings }: Tab): void {
  if (warnings.length === 0) return;
  const count = warnings.length === 1 ? '1 warning' : `${warnings.length} warnings`;
  notify('warning', `${name} opened with ${count}. Saving keeps everything that is in the file.`, {
    details: warnings,
  });
}
