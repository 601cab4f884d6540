import { applyFix } from '../../edit/fixes.ts';
import type { MapDocument } from '../../model/document.ts';
import type { EnvelopeId, ImageId, SoundId } from '../../model/ids.ts';
import type { AssetId } from '../../model/references.ts';
import { unionRegions } from '../../model/region.ts';
import type { Finding } from '../../review/checks/index.ts';
import { openDialog } from '../../editor/shell/dialogs.ts';
import { attempt } from '../../editor/shell/notices.ts';
import { applyEdit } from '../../editor/tabs/editing.ts';
import { dressPlace } from '../dress/dressPlace.ts';
import { openEnvelope } from '../envelopes/envelopeState.ts';
import { imageSelectionStore } from '../images/imageActions.ts';
import { select } from '../../editor/tabs/layerSelection.ts';
import { panelStore, showContents, showDrawer } from '../../editor/shell/panels.ts';
import { settingsViewStore } from '../serverSettings/settingsCommands.ts';
import { soundSelectionStore } from '../sounds/soundState.ts';
import { requireTab } from '../../editor/tabs/tabs.ts';
import { centerOnTile } from '../../editor/view/camera.ts';
import type { ListedFinding } from './outsideRules.ts';
import { isPlaced, knownRules } from './problemState.ts';

export const ruleTitle = (ruleId: string): string =>
  knownRules().find(({ id }) => id === ruleId)?.title ?? ruleId;

export const hasCause = ({ layerId, assetId, panel, goTo }: ListedFinding): boolean =>
  Boolean(layerId ?? assetId ?? panel ?? goTo);

function showAsset(id: AssetId): void {
  if (id.startsWith('envelope:')) return openEnvelope(id as EnvelopeId);
  const isImage = id.startsWith('image:');
  if (isImage) imageSelectionStore.setState({ imageId: id as ImageId });
  else soundSelectionStore.setState({ soundId: id as SoundId });
  showContents(isImage ? 'images' : 'sounds');
}

export function goToCause(finding: ListedFinding): void {
  const { layerId, assetId, panel, goTo } = finding;
  if (layerId && requireTab().map.layers.has(layerId)) {
    select(layerId);
    panelStore.setState({ contentsTab: 'layers' });
  }
  if (isPlaced(finding)) centerOnTile(finding);
  if (goTo) attempt(goTo);
  if (assetId) showAsset(assetId);
  if (panel === 'info') openDialog('mapInfo');
  if (panel === 'settings') {
    settingsViewStore.setState({ view: 'lines' });
    showDrawer('settings');
  }
}

/** A finding stays listed until the checks have run again, so a double click asks for its fix twice. */
const mapAfterFix = new WeakMap<Finding, MapDocument>();

/** One undo step, for findings of one rule. */
export function fixFindings(findings: readonly Finding[]): void {
  const unfixed = findings.filter((finding) => mapAfterFix.get(finding) !== requireTab().map);
  const regions = unfixed.flatMap(({ fix }) => (fix?.type === 'dress' ? [fix.region] : []));
  // This learns the style in a worker, and marks the cells for which the map has no example.
  if (regions.length > 0) return attempt(() => dressPlace(regions.reduce(unionRegions)));
  applyEdit(`Fix: ${ruleTitle(findings[0].rule)}`, (edit) => {
    for (const { fix } of unfixed) if (fix) applyFix(edit, fix);
  });
  for (const finding of findings) mapAfterFix.set(finding, requireTab().map);
}
