import { templateMap } from '../../edit/templates/index.ts';
import type { TemplateId } from '../../edit/templates/list.ts';
import { createMapFrom } from '../../editor/files/mapFiles.ts';

export function createFromTemplate(id: TemplateId, themeId?: string): void {
  createMapFrom(templateMap(id, themeId));
}
