import { Download, Trash2 } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { attempt } from '../../../editor/shell/notices.ts';
import { IconButton, TextButton } from '../../../ui/kit/Buttons.tsx';
import { Checkbox } from '../../../ui/kit/Choices.tsx';
import { CommandButton } from '../../../ui/kit/CommandControls.tsx';
import { CheckedField } from '../../../ui/kit/Fields.tsx';
import { LongList, type RowPlace } from '../../../ui/kit/LongList.tsx';
import { exportPart, takePart } from '../partActions.ts';
import { deletePart, readCards, renamePart, shelfStore, type PartCard } from '../shelf.ts';
import './library.css';

const CARD_PX = 84;

function Picture({ blob }: { readonly blob: Blob }): ReactElement {
  const image = useRef<HTMLImageElement>(null);
  useEffect(() => {
    const url = URL.createObjectURL(blob);
    if (image.current) image.current.src = url;
    return () => URL.revokeObjectURL(url);
  }, [blob]);
  return <img ref={image} alt="" draggable={false} />;
}

function Card({ card, place }: { readonly card: PartCard; readonly place: RowPlace }): ReactElement {
  const { name, width, height, thumbnail } = card;
  return (
    <div {...place} className="part-card" aria-label={name}>
      <TextButton
        className="part-picture"
        aria-label={`Place ${name}`}
        tip="Take it, then click in the map"
        onPress={() => takePart(card)}
      >
        {thumbnail ? <Picture blob={thumbnail} /> : 'No picture'}
      </TextButton>
      <CheckedField
        bare
        label="Name of the part"
        text={name}
        problemWith={(text) => (text.trim() === '' ? 'A part needs a name.' : null)}
        onCommit={(text) => attempt(() => renamePart(card, text.trim()))}
      />
      <div className="row">
        <span className="soft grow clip">
          {width} × {height}
        </span>
        <IconButton icon={Download} label="Export as a map" onPress={() => exportPart(card)} />
        <IconButton icon={Trash2} label="Delete the part" onPress={() => deletePart(card)} />
      </div>
    </div>
  );
}

export function LibraryPanel(): ReactElement {
  const { cards, throughAllLayers } = useStore(shelfStore);
  useEffect(() => {
    const read = (): void => attempt(readCards);
    read();
    window.addEventListener('focus', read);
    return () => window.removeEventListener('focus', read);
  }, []);
  return (
    <>
      <div className="section">
        <div className="row">
          <CommandButton id="parts.keep">Keep the selection</CommandButton>
          <span className="grow" />
          <CommandButton id="parts.import" />
        </div>
        <Checkbox
          isSelected={throughAllLayers}
          onChange={(isOn) => shelfStore.setState({ throughAllLayers: isOn })}
        >
          Through all layers
        </Checkbox>
      </div>
      {cards?.length === 0 && (
        <p className="empty-note">Select tiles and keep them here, to place them again in any map.</p>
      )}
      {!!cards?.length && (
        <LongList className="part-cards" label="Parts" items={cards} rowPx={CARD_PX}>
          {(card, place) => <Card key={card.id} card={card} place={place} />}
        </LongList>
      )}
    </>
  );
}
