import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
  type RefObject,
} from 'react';
import { useStore } from 'zustand';
import { envelopeKind } from '../../../edit/envelopes/envelopes.ts';
import { requireEnvelope } from '../envelopeActions.ts';
import { envelopeStore, scrubTo, shownChannels } from '../envelopeState.ts';
import { doubleClickGraph, panGraph, pressGraph, type GraphDrag, type GraphInput } from '../graphDrags.ts';
import { graphKeyActions } from '../graphKeys.ts';
import { GraphScale, fitView } from '../graphView.ts';
import { attempt } from '../../../editor/shell/notices.ts';
import type { Envelope, Rect } from '../../../model/records.ts';
import type { Size } from '../../../model/view.ts';
import { Axes, Curves, GradientStrip, Marks, Playhead, RULER_PIXELS, samplesOf } from './GraphParts.tsx';

const WHEEL_PIXELS_PER_DOUBLING = 300;
const WHEEL_LINE_PIXELS = 33;

function usePlotSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState({ width: 1, height: 1 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setSize({
        width: Math.max(contentRect.width, 1),
        height: Math.max(contentRect.height - RULER_PIXELS, 1),
      }),
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

function inputOf(event: MouseEvent, graph: Element): GraphInput {
  const { left, top } = graph.getBoundingClientRect();
  return {
    x: event.clientX - left,
    y: event.clientY - top - RULER_PIXELS,
    shift: event.shiftKey,
    mod: event.ctrlKey || event.metaKey,
  };
}

function scrubDrag(scale: GraphScale, start: GraphInput): GraphDrag {
  const move = ({ x }: GraphInput): void => scrubTo(scale.snapMs(scale.timeMs(x)));
  move(start);
  return { move, release: () => undefined, cancel: () => undefined };
}

/** React's own wheel listener is passive, and could not keep a pinch from zooming the page. */
function useWheel(element: RefObject<HTMLElement | null>, scale: GraphScale): void {
  useEffect(() => {
    const graph = element.current;
    if (!graph) return undefined;
    const onWheel = (event: WheelEvent): void => {
      event.preventDefault();
      if (event.buttons !== 0) return;
      const now = new GraphScale(envelopeStore.getState().view ?? scale.view, scale.size);
      const pixels = (event.deltaY || event.deltaX) * (event.deltaMode === 0 ? 1 : WHEEL_LINE_PIXELS);
      const factor = 2 ** (pixels / WHEEL_PIXELS_PER_DOUBLING);
      const at = inputOf(event, graph);
      if (at.shift) envelopeStore.setState({ view: now.zoomed(at, 1, factor) });
      else if (Math.abs(event.deltaX) > Math.abs(event.deltaY))
        envelopeStore.setState({ view: now.panned(event.deltaX, 0) });
      else envelopeStore.setState({ view: now.zoomed(at, factor, 1) });
    };
    graph.addEventListener('wheel', onWheel, { passive: false });
    return () => graph.removeEventListener('wheel', onWheel);
  }, [element, scale]);
}

export function EnvelopeGraph({ envelope }: { readonly envelope: Envelope }): ReactElement {
  const graph = useRef<HTMLDivElement>(null);
  const drag = useRef<GraphDrag | null>(null);
  const [box, setBox] = useState<Rect | null>(null);
  const view = useStore(envelopeStore, (state) => state.view);
  const scale = new GraphScale(view ?? fitView(envelope, shownChannels(envelope)), usePlotSize(graph));
  const keyActions = graphKeyActions(envelope, scale);
  useWheel(graph, scale);
  useEffect(() => () => drag.current?.release(), []);

  const endDrag = (how: 'release' | 'cancel'): void => {
    drag.current?.[how]();
    drag.current = null;
    setBox(null);
  };
  const onPointerDown = (event: PointerEvent<HTMLElement>): void => {
    if (drag.current) return;
    // Taking the focus commits a half-typed field, while its key is still the selected one.
    event.currentTarget.focus();
    event.currentTarget.setPointerCapture(event.pointerId);
    const start = inputOf(event.nativeEvent, event.currentTarget);
    if (event.button !== 0) drag.current = panGraph(scale, start);
    else drag.current = start.y < 0 ? scrubDrag(scale, start) : pressGraph(requireEnvelope(), scale, start);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!Object.hasOwn(keyActions, event.key)) return;
    if ((event.ctrlKey || event.metaKey || event.altKey) && event.key !== 'a') return;
    event.preventDefault();
    if (!drag.current) attempt(() => keyActions[event.key](event.shiftKey));
    else if (event.key === 'Escape') endDrag('cancel');
  };
  const parts = { envelope, scale };
  const samples = samplesOf(parts);
  return (
    <>
      <div
        ref={graph}
        className="envelope-graph"
        role="application"
        aria-label="Envelope graph"
        tabIndex={0}
        data-own-keys={Object.keys(keyActions).join(' ')}
        onKeyDown={onKeyDown}
        onPointerDown={onPointerDown}
        onPointerMove={({ nativeEvent, currentTarget }) =>
          attempt(() => setBox(drag.current?.move(inputOf(nativeEvent, currentTarget)) ?? null))
        }
        onPointerUp={() => endDrag('release')}
        onPointerCancel={() => endDrag('cancel')}
        onContextMenu={(event) => event.preventDefault()}
        onDoubleClick={({ nativeEvent, currentTarget }) => {
          const at = inputOf(nativeEvent, currentTarget);
          if (at.y >= 0) attempt(() => doubleClickGraph(envelope, scale, at));
        }}
      >
        <svg aria-hidden>
          <g transform={`translate(0 ${RULER_PIXELS})`}>
            <Axes {...parts} />
            <svg width={scale.size.width} height={scale.size.height}>
              <Curves {...parts} samples={samples} />
              <Marks {...parts} />
              {box && <rect className="graph-box" {...box} />}
            </svg>
          </g>
        </svg>
        <Playhead {...parts} />
      </div>
      {envelopeKind(envelope.channels) === 'colour' && <GradientStrip samples={samples} />}
    </>
  );
}
