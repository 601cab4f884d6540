import { ChevronRight, Eye, EyeOff, Focus, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { isGroupId, toggleHidden, toggleSolo } from '../../editor/layerSelection.ts';
import type { TreeId } from '../../editor/tabs.ts';
import { IconButton } from '../kit/Buttons.tsx';
import { useTab } from '../kit/hooks.ts';

interface TreeRowProps {
  readonly id: TreeId;
  readonly label: string;
  readonly note?: string;
  readonly icon?: LucideIcon;
  readonly isPhysics?: boolean;
  /** Hovered, focused or selected. Other rows go without their buttons, which are most of a row's cost. */
  readonly isAttended: boolean;
}

export function TreeRow({ id, label, note, icon: Icon, isPhysics, isAttended }: TreeRowProps): ReactElement {
  const hidden = useTab((tab) => tab.hiddenIds.has(id));
  const solo = useTab((tab) => tab.soloId === id);
  return (
    <div className="tree-row" data-hidden={hidden || undefined} data-group={isGroupId(id) || undefined}>
      {Icon ? (
        <Icon size={14} className={isPhysics ? 'tree-icon physics' : 'tree-icon'} aria-hidden />
      ) : (
        <Button slot="chevron" className="button icon tree-chevron">
          <ChevronRight size={14} aria-hidden />
        </Button>
      )}
      <span className="grow clip">
        {label} {note && <span className="tree-note soft">{note}</span>}
      </span>
      {(isAttended || solo) && (
        <IconButton
          icon={Focus}
          className="tree-toggle"
          label={`Solo ${label}`}
          aria-pressed={solo}
          onPress={() => toggleSolo(id)}
        />
      )}
      {(isAttended || hidden) && (
        <IconButton
          icon={hidden ? EyeOff : Eye}
          className={hidden ? 'tree-toggle on' : 'tree-toggle'}
          label={`${hidden ? 'Show' : 'Hide'} ${label}`}
          onPress={() => toggleHidden(id)}
        />
      )}
    </div>
  );
}
