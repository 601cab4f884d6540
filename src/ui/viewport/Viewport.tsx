import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { stageServices } from '../../editor/view/stage.ts';
import { Slot } from '../kit/Slot.tsx';
import { CanvasMenu } from './CanvasMenu.tsx';
import { listenToPointer } from './pointerInput.ts';
import { TimeControls } from './TimeControls.tsx';
import './viewport.css';
import { AfterOpening } from '../kit/AfterOpening.tsx';

export function Viewport({ children }: { readonly children?: ReactNode }): ReactElement {
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!stage.current) return undefined;
    const stops = [stageServices.get().mount(stage.current), listenToPointer(stage.current)];
    return () => stops.forEach((stop) => stop());
  }, []);
  return (
    <div className="viewport">
      <div ref={stage} className="stage" role="application" aria-label="Map" tabIndex={0} />
      <AfterOpening>
        <Slot id="underControls" />
        <TimeControls />
        <Slot id="overControls" />
      </AfterOpening>
      <CanvasMenu />
      {children}
    </div>
  );
}
