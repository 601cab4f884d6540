import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { stageServices } from '../../editor/view/stage.ts';
import { LargePicker } from '../tiles/TilePicker.tsx';
import { listenToPointer } from './pointerInput.ts';

export function Viewport(): ReactElement {
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!stage.current) return undefined;
    const stops = [stageServices.get().mount(stage.current), listenToPointer(stage.current)];
    return () => stops.forEach((stop) => stop());
  }, []);
  return (
    <div className="viewport">
      <div ref={stage} className="stage" role="application" aria-label="Map" tabIndex={0} />
      <LargePicker />
    </div>
  );
}
