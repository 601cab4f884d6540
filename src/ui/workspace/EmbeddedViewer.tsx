import type { ReactElement } from 'react';
import { linkTo } from '../../editor/view/links.ts';
import { CommandButton } from '../kit/CommandControls.tsx';
import { useTab } from '../kit/hooks.ts';
import { Slot } from '../kit/Slot.tsx';
import '../kit/forcedColors.css';
import '../kit/kit.css';
import { Viewport } from '../viewport/Viewport.tsx';
import './workspace.css';

export function EmbeddedViewer(): ReactElement {
  const mapUrl = useTab((tab) => tab.url);
  return (
    <main className="centre">
      <Viewport>
        <div className="embed-controls floating">
          <Slot id="viewerBar" />
          {['view.zoomOut', 'view.zoomIn', 'view.fit', 'view.physics'].map((id) => (
            <CommandButton key={id} id={id} />
          ))}
          {mapUrl && (
            <a
              href={linkTo(location.href, mapUrl, false)}
              target="_blank"
              rel="noreferrer"
              onClick={(event) => (event.currentTarget.href = linkTo(location.href, mapUrl, false))}
            >
              Open in Teesmith
            </a>
          )}
        </div>
      </Viewport>
    </main>
  );
}
