import { useState, type ReactElement } from 'react';
import { TextButton } from '../../../ui/kit/Buttons.tsx';

const ROWS_AT_A_TIME = 50;

export interface ListedPlace {
  readonly text: string;
  readonly where: string;
  readonly visit: () => unknown;
}

export function PlaceList({
  title,
  places,
}: {
  readonly title: string;
  readonly places: readonly ListedPlace[];
}): ReactElement {
  const [rowCount, setRowCount] = useState(ROWS_AT_A_TIME);
  return (
    <details>
      <summary>{title}</summary>
      <ul aria-label={title}>
        {places.slice(0, rowCount).map(({ text, where, visit }) => (
          <li key={`${text} ${where}`}>
            <TextButton className="quiet" onPress={visit}>
              <span className="clip">{text}</span> <span className="soft">{where}</span>
            </TextButton>
          </li>
        ))}
      </ul>
      {places.length > rowCount && (
        <TextButton onPress={() => setRowCount(rowCount + ROWS_AT_A_TIME)}>Show more</TextButton>
      )}
    </details>
  );
}
