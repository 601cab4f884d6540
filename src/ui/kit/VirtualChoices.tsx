import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { ListBox, ListLayout, Virtualizer, type ListBoxProps } from 'react-aria-components';
import { rowAt } from './LongList.tsx';

interface VirtualChoicesProps<Item> extends ListBoxProps<Item> {
  /** The usual height of a row. Each is measured once it is built. */
  readonly rowPx: number;
  readonly paddingPx?: number;
  /** A row that is scrolled into view whenever this changes, or -1. */
  readonly revealedIndex: number;
}

/** The list takes a few frames to learn its rows and their heights. */
const MOST_REVEALING_FRAMES = 30;

/** A list to choose one row from, which builds only those in view. */
export function VirtualChoices<Item extends object>({
  rowPx,
  paddingPx = 0,
  revealedIndex,
  ...props
}: VirtualChoicesProps<Item>): ReactElement {
  const list = useRef<HTMLDivElement>(null);
  const layout = useMemo(() => ({ estimatedRowSize: rowPx, padding: paddingPx }), [rowPx, paddingPx]);
  useEffect(() => {
    if (revealedIndex < 0) return undefined;
    let framesLeft = MOST_REVEALING_FRAMES;
    const reveal = (): void => {
      const row = rowAt(list.current, revealedIndex);
      if (row || !list.current || framesLeft-- === 0) return row?.scrollIntoView({ block: 'nearest' });
      // Rows differ in height, so one that is not built is neared from the middle one of those that are.
      const built = list.current.querySelectorAll('[aria-posinset]');
      const middle = built.item(built.length >> 1) as Element | null;
      if (middle) {
        const offsetPx = middle.getBoundingClientRect().top - list.current.getBoundingClientRect().top;
        list.current.scrollTop += offsetPx + (revealedIndex + 1 - Number(middle.ariaPosInSet)) * rowPx;
      }
      frame = requestAnimationFrame(reveal);
    };
    let frame = requestAnimationFrame(reveal);
    return () => cancelAnimationFrame(frame);
  }, [revealedIndex, rowPx]);
  return (
    <Virtualizer layout={ListLayout} layoutOptions={layout} shouldObserveItemSize>
      <ListBox {...props} ref={list} selectionMode="single" selectionBehavior="replace" />
    </Virtualizer>
  );
}
