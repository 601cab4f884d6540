import { Music, Square } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { moveAsset } from '../../../edit/references.ts';
import { applyEdit } from '../../../editor/tabs/editing.ts';
import { exportSound, removeSound, renameSound, replaceSound } from '../soundActions.ts';
import { togglePreview } from '../soundPreview.ts';
import { soundSelectionStore, soundStore } from '../soundState.ts';
import { soundOf } from '../../../model/document.ts';
import { GAME_LIMITS } from '../../../model/limits.ts';
import type { MapSound } from '../../../model/records.ts';
import { usedAssetIds } from '../../../model/references.ts';
import { describeBytes } from '../../../model/words.ts';
import { AssetList, AssetUsers } from '../../../ui/kit/AssetList.tsx';
import { IconButton } from '../../../ui/kit/Buttons.tsx';
import { Slider } from '../../../ui/kit/Choices.tsx';
import { CommandButton } from '../../../ui/kit/CommandControls.tsx';
import { NameField } from '../../../ui/kit/Fields.tsx';
import { useTab } from '../../../ui/kit/hooks.ts';
import { ICONS } from '../../../ui/kit/icons.ts';

function SoundActions({ sound }: { readonly sound: MapSound }): ReactElement {
  const isPlaying = useStore(soundStore, ({ previewedId }) => previewedId === sound.id);
  const move = (steps: number): void =>
    applyEdit('Move a sound', (transaction) => moveAsset(transaction, sound.id, steps));
  return (
    <>
      <IconButton icon={ICONS.replace} label="Replace the sound…" onPress={() => replaceSound(sound)} />
      <IconButton
        icon={isPlaying ? Square : ICONS.play}
        label={isPlaying ? 'Stop' : 'Listen'}
        onPress={() => togglePreview(sound)}
      />
      <IconButton icon={ICONS.export} label="Export the sound" onPress={() => exportSound(sound)} />
      <IconButton icon={ICONS.up} label="Move the sound up" onPress={() => move(-1)} />
      <IconButton icon={ICONS.down} label="Move the sound down" onPress={() => move(1)} />
      <IconButton icon={ICONS.delete} label="Remove the sound" onPress={() => removeSound(sound)} />
    </>
  );
}

function SoundDetails({ sound }: { readonly sound: MapSound }): ReactElement {
  return (
    <section className="asset-details stack" aria-label="Selected sound">
      <NameField
        bare
        label="Sound name"
        value={sound.name}
        maxBytes={GAME_LIMITS.assetNameBytes}
        onCommit={(name) => renameSound(sound, name)}
      />
      <AssetUsers id={sound.id} />
    </section>
  );
}

export function SoundPanel(): ReactElement {
  const sounds = useTab(({ map }) => map.header.soundIds.map((id) => soundOf(map, id))) ?? [];
  const usedIds = useTab(({ map }) => usedAssetIds(map));
  const { volume } = useStore(soundStore);
  const { soundId } = useStore(soundSelectionStore);
  const selected = sounds.find(({ id }) => id === soundId) ?? sounds[0];
  const rows = sounds.map(({ id, name, data }) => ({
    id,
    name,
    facts: data ? describeBytes(data.size) : 'Not in the map file',
    warning: usedIds?.has(id) ? undefined : 'Unused',
    picture: <Music size={18} aria-hidden />,
  }));
  return (
    <>
      <header className="panel-header">
        <CommandButton id="sound.import" icon="add" />
        {selected && <SoundActions sound={selected} />}
      </header>
      <AssetList
        label="Sounds"
        rows={rows}
        selectedId={selected?.id ?? null}
        onSelect={(id) => soundSelectionStore.setState({ soundId: id })}
        emptyNote="No sounds yet. Drop an Opus file here, then add a sound layer to place it in the map."
        emptyAction={<CommandButton id="sound.import">Choose a file…</CommandButton>}
      />
      {selected && <SoundDetails sound={selected} />}
      <div className="asset-details row">
        <CommandButton id="view.sound" />
        <Slider
          label="Volume"
          value={volume}
          min={0}
          max={1}
          step={0.05}
          onChange={(value) => soundStore.setState({ volume: value })}
        />
      </div>
    </>
  );
}
