import { useState, type ReactElement } from 'react';
import { TextArea, TextField } from 'react-aria-components';
import { charactersWithoutTile, textBrush } from '../../edit/tiles/textBrush.ts';
import { closeDialog } from '../../editor/dialogs.ts';
import { holdBrush } from '../../editor/tiles/holdBrush.ts';
import { TextButton } from '../kit/Buttons.tsx';
import { Dialog } from '../kit/Containers.tsx';

export function TextBrushDialog(): ReactElement {
  const [text, setText] = useState('');
  const lacking = charactersWithoutTile(text);
  const take = (): void => {
    const brush = textBrush(text);
    if (!brush) return;
    holdBrush(brush);
    closeDialog();
  };
  return (
    <Dialog
      title="Type text as tiles"
      footer={
        <TextButton className="primary" isDisabled={text.trim() === ''} onPress={take}>
          Use as brush
        </TextButton>
      }
    >
      <p className="soft">
        For a layer with a font tileset, such as font_teeworlds. Shift+Enter starts a new line.
      </p>
      <TextField aria-label="Text" value={text} onChange={setText} maxLength={2000} autoFocus>
        <TextArea
          className="input text-brush"
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey) return;
            event.preventDefault();
            take();
          }}
        />
      </TextField>
      {lacking.length > 0 && (
        <p role="status">Left as gaps, since only letters and digits have fixed tiles: {lacking.join(' ')}</p>
      )}
    </Dialog>
  );
}
