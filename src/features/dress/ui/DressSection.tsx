import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState, useSyncExternalStore, type ReactElement } from 'react';
import { gridLayers } from '../../../edit/dress/index.ts';
import { themeOf } from '../../../edit/dress/themes/index.ts';
import { runCommand } from '../../../editor/commands/registry.ts';
import { watchAll } from '../../../editor/shell/watchable.ts';
import { activeTab, requireTab, restingMap, tabStore, type MapTab } from '../../../editor/tabs/tabs.ts';
import { layerAssetName, layerLabel } from '../../../model/labels.ts';
import type { TileLayer } from '../../../model/records.ts';
import { regionArea } from '../../../model/region.ts';
import { counted } from '../../../model/words.ts';
import { TextButton } from '../../../ui/kit/Buttons.tsx';
import { Checkbox } from '../../../ui/kit/Choices.tsx';
import { CommandButton } from '../../../ui/kit/CommandControls.tsx';
import { useTab } from '../../../ui/kit/hooks.ts';
import {
  dressChoices,
  exampleOf,
  followingLayerIds,
  isFollowing,
  whyNeverDressed,
  setLayerFollows,
} from '../dressChoices.ts';
import { dressStatus } from '../dressStatus.ts';
import { learningStore } from '../learning.ts';
import { markStore, unknownRegion } from '../unknownCells.ts';
import './dress.css';

const watch = (listener: () => void): (() => void) =>
  watchAll([tabStore, dressChoices, learningStore, markStore], listener);

function useDressing<Value extends string | number | boolean>(
  read: (tab: MapTab) => Value,
): Value | undefined {
  return useSyncExternalStore(watch, () => {
    const tab = activeTab();
    return tab ? read(tab) : undefined;
  });
}

function LayerChoice({ layer }: { readonly layer: TileLayer }): ReactElement {
  const follows = useDressing((tab) => followingLayerIds(tab).includes(layer.id)) ?? false;
  const imageName = useTab(({ map }) => layerAssetName(map, layer));
  const exclusion = whyNeverDressed(layer);
  return (
    <Checkbox
      isSelected={follows}
      isDisabled={exclusion !== undefined}
      onChange={(isOn) => setLayerFollows(requireTab(), layer.id, isOn)}
    >
      <span className="clip">
        {layerLabel(layer)} <span className="soft">{exclusion ?? imageName}</span>
      </span>
    </Checkbox>
  );
}

function LayerChoices(): ReactElement {
  const layers = useTab(({ map }) => gridLayers(map)) ?? [];
  return (
    <div role="group" aria-label="Layers that follow" className="dress-layers">
      {layers.map((layer) => (
        <LayerChoice key={layer.id} layer={layer} />
      ))}
      {layers.length === 0 && <p className="soft">No design layer lies on the game’s grid.</p>}
    </div>
  );
}

/** One line while there is nothing to say, as it stands above the tile picker. */
export function DressSection(): ReactElement {
  const [showsLayers, setShowsLayers] = useState(false);
  const status = useDressing(dressStatus);
  const learns = useDressing(({ map }) => themeOf(map) === undefined);
  const hasExample = useDressing((tab) => exampleOf(tab).size > 0);
  const hasSelection = useDressing((tab) => tab.selectedTiles.size > 0);
  const unknownCount = useDressing((tab) => regionArea(unknownRegion(tab, restingMap(tab)))) ?? 0;
  const statusText = status && <p className="soft">{status}</p>;
  return (
    <section className="section dress" aria-label="Dressing" data-subject="section:dressing">
      <div className="row">
        <Checkbox isSelected={useDressing(isFollowing) ?? false} onChange={() => runCommand('dress.follow')}>
          Design follows
        </Checkbox>
        <span className="grow" />
        {!learns && statusText}
        {learns && (
          <TextButton
            className="quiet"
            tip="Choose the layers that follow"
            aria-expanded={showsLayers}
            onPress={() => setShowsLayers(!showsLayers)}
          >
            Layers
            {showsLayers ? <ChevronUp size={14} aria-hidden /> : <ChevronDown size={14} aria-hidden />}
          </TextButton>
        )}
      </div>
      {learns && statusText}
      {learns && showsLayers && <LayerChoices />}
      {learns && unknownCount > 0 && (
        <div className="row">
          <p role="status" className="grow dress-unknown">
            {`No example for ${counted(unknownCount, 'cell')}. Draw one by hand, and it is learnt.`}
          </p>
          <CommandButton id="dress.clearMarks" className="quiet">
            Clear
          </CommandButton>
        </div>
      )}
      {hasSelection && (
        <div className="row">
          <CommandButton id="dress.selection" className="grow" />
          {learns && <CommandButton id="dress.learnFromSelection">Learn from it</CommandButton>}
        </div>
      )}
      {learns && hasExample && <CommandButton id="dress.learnFromMap" />}
    </section>
  );
}
