import { Move, Palette, Plus, Volume2 } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { Menu, MenuTrigger, Popover } from 'react-aria-components';
import { ENVELOPE_CHANNELS, envelopeKind } from '../../../edit/envelopes/envelopes.ts';
import { PRESET_IDS } from '../../../edit/envelopes/presets.ts';
import { deleteActiveEnvelope } from '../envelopeActions.ts';
import { selectEnvelope } from '../envelopeState.ts';
import { attempt } from '../../../editor/shell/notices.ts';
import { envelopeOf } from '../../../model/document.ts';
import type { EnvelopeId } from '../../../model/ids.ts';
import { usedAssetIds } from '../../../model/references.ts';
import { AssetList, type AssetRow } from '../../../ui/kit/AssetList.tsx';
import { IconButton } from '../../../ui/kit/Buttons.tsx';
import { CommandButton, CommandMenuItem } from '../../../ui/kit/CommandControls.tsx';
import { useTab } from '../../../ui/kit/hooks.ts';

const ROW_PX = 24;
const KIND_ICONS = { position: Move, colour: Palette, volume: Volume2 } as const;

/** Selects only what the rows show, so that dragging a key does not rerender hundreds of them. */
function useRows(): AssetRow<EnvelopeId>[] {
  const ids = useTab(({ map }) => map.header.envelopeIds) ?? [];
  const names = useTab(({ map }) => map.header.envelopeIds.map((id) => envelopeOf(map, id).name)) ?? [];
  const channels =
    useTab(({ map }) => map.header.envelopeIds.map((id) => envelopeOf(map, id).channels)) ?? [];
  const used = usedAssetIds(useTab(({ map }) => ({ layers: map.layers })) ?? { layers: new Map() });
  return ids.map((id, position) => {
    const kind = envelopeKind(channels[position]);
    const Icon = KIND_ICONS[kind];
    return {
      id,
      name: `${position}: ${names[position] || 'Unnamed'}`,
      facts: used.has(id) ? '' : 'unused',
      picture: <Icon size={14} role="img" aria-label={kind} />,
    };
  });
}

export const EnvelopeList = memo(function EnvelopeList({
  selectedId,
}: {
  readonly selectedId: EnvelopeId | null;
}): ReactElement {
  const rows = useRows();
  return (
    <div
      className="envelope-list"
      role="presentation"
      data-own-keys="ArrowUp ArrowDown Delete Backspace"
      onKeyDownCapture={({ key, target }) => {
        const isOnRow = target instanceof Element && target.matches('[role=option]');
        if (isOnRow && (key === 'Delete' || key === 'Backspace')) attempt(deleteActiveEnvelope);
      }}
    >
      <div className="envelope-bar">
        <MenuTrigger>
          <IconButton icon={Plus} label="Add envelope" />
          <Popover className="popover" placement="bottom start" offset={4}>
            <Menu className="menu">
              {[...Object.keys(ENVELOPE_CHANNELS), ...PRESET_IDS].map((kind) => (
                <CommandMenuItem key={kind} id={`envelope.add.${kind}`} />
              ))}
            </Menu>
          </Popover>
        </MenuTrigger>
        <CommandButton id="envelope.duplicate" />
        <CommandButton id="envelope.up" />
        <CommandButton id="envelope.down" />
        <CommandButton id="envelope.delete" />
      </div>
      <AssetList
        label="Envelopes"
        rows={rows}
        rowPx={ROW_PX}
        selectedId={selectedId}
        onSelect={selectEnvelope}
        emptyNote="No envelopes yet."
      />
    </div>
  );
});
