import { useEffect, useRef, useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { stageServices } from '../../../editor/view/stage.ts';
import { clamp } from '../../../model/numbers.ts';
import { compareStore } from '../comparison.ts';
import type { MapContent } from '../../../model/document.ts';
import './compare.css';

const KEY_STEPS_PERCENT: Readonly<Record<string, number>> = {
  ArrowLeft: -5,
  ArrowRight: 5,
  Home: -100,
  End: 100,
};

function Swipe({ before }: { readonly before: MapContent }): ReactElement {
  const view = useRef<HTMLDivElement>(null);
  const [percent, setPercent] = useState(50);
  useEffect(
    () => (view.current ? stageServices.get().showBeside(view.current, before) : undefined),
    [before],
  );
  const moveTo = (wanted: number): void => setPercent(clamp(wanted, 1, 99));
  const drag = ({ currentTarget, pointerId, clientX }: PointerEvent): void => {
    const box = view.current?.getBoundingClientRect();
    if (box && currentTarget.hasPointerCapture(pointerId)) moveTo(((clientX - box.left) / box.width) * 100);
  };
  const step = (event: KeyboardEvent): void => {
    if (event.key in KEY_STEPS_PERCENT) moveTo(percent + KEY_STEPS_PERCENT[event.key]);
  };
  return (
    <>
      <div ref={view} className="compare-before" style={{ clipPath: `inset(0 ${100 - percent}% 0 0)` }} />
      <div
        className="compare-divider"
        style={{ left: `${percent}%` }}
        role="slider"
        tabIndex={0}
        title="Drag to swipe between before and after"
        aria-label="Before and after"
        aria-valuenow={Math.round(percent)}
        data-own-keys={Object.keys(KEY_STEPS_PERCENT).join(' ')}
        onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
        onPointerMove={drag}
        onKeyDown={step}
      >
        <span className="floating">Before ↔ After</span>
      </div>
    </>
  );
}

export function CompareSwipe(): ReactElement | null {
  const before = useStore(compareStore, ({ swiping, comparison }) =>
    swiping ? comparison?.before : undefined,
  );
  return before ? <Swipe before={before} /> : null;
}
