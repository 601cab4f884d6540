import type { ReactElement } from 'react';
import type { Finding } from '../../../review/checks/index.ts';
import { TextButton } from '../../../ui/kit/Buttons.tsx';
import type { RowPlace } from '../../../ui/kit/LongList.tsx';
import { wantLineOf } from '../../serverSettings/wantedLine.ts';
import { fixFindings, goToCause, hasCause } from '../problemActions.ts';
import { isPlaced } from '../problemState.ts';
import './problems.css';

interface FindingRowProps {
  readonly finding: Finding;
  readonly place?: RowPlace;
  /** Called before going to the cause. */
  readonly onLeave?: () => void;
}

export function FindingRow({ finding, place, onLeave }: FindingRowProps): ReactElement {
  const go = (): void => {
    onLeave?.();
    wantLineOf(finding);
    goToCause(finding);
  };
  return (
    <div role="listitem" {...place} className="row finding">
      {hasCause(finding) ? (
        <TextButton className="quiet grow" tip="Go to the cause" onPress={go}>
          <span>{finding.message}</span>{' '}
          {isPlaced(finding) && (
            <span className="soft">
              {finding.layer} {finding.x}, {finding.y}
            </span>
          )}
        </TextButton>
      ) : (
        <p className="grow">{finding.message}</p>
      )}
      {finding.panel === 'info' && (
        <TextButton tip="Open the map’s details" onPress={go}>
          Fill in…
        </TextButton>
      )}
      {finding.fix && (
        <TextButton tip="Fix this. It can be undone." onPress={() => fixFindings([finding])}>
          {finding.fix.label}
        </TextButton>
      )}
    </div>
  );
}
