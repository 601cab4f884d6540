import {
  useEffect,
  useRef,
  useState,
  type FocusEvent,
  type ReactElement,
  type ReactNode,
  type RefObject,
} from 'react';
import { BLOCK_ROWS, blockOfRow, builtBlocks } from './rowBlocks.ts';

/** To spread on a row's outermost element. */
export interface RowPlace {
  readonly role: 'listitem';
  readonly 'aria-posinset': number;
  readonly 'aria-setsize': number;
}

interface LongListProps<Item> {
  readonly label?: string;
  readonly className?: string;
  readonly items: readonly Item[];
  /** The usual height of a row, which stands in for those that have never been built. */
  readonly rowPx: number;
  /** A row that is scrolled into view whenever this changes. */
  readonly revealedIndex?: number;
  readonly ref?: RefObject<HTMLDivElement | null>;
  readonly children: (item: Item, place: RowPlace, index: number) => ReactNode;
}

export const rowAt = (list: Element | null, index: number): Element | null =>
  list?.querySelector(`[aria-posinset="${index + 1}"]`) ?? null;

const blockOfElement = (element: Element): number =>
  Number(element.closest<HTMLElement>('.row-block')?.dataset.block);

function useBlocksInView(list: RefObject<HTMLElement | null>, blockCount: number): readonly number[] {
  const [blocks, setBlocks] = useState<readonly number[]>([0]);
  useEffect(() => {
    const inView = new Set<number>();
    const observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries)
        inView[isIntersecting ? 'add' : 'delete'](blockOfElement(target));
      // A list that is scrolled out of view keeps some rows, for Tab to arrive at.
      if (inView.size > 0) setBlocks([...inView]);
    });
    for (const block of Array.from(list.current?.children ?? [])) observer.observe(block);
    return () => observer.disconnect();
  }, [list, blockCount]);
  return blocks;
}

/**
 * A list that builds only the rows near the view and the focus. It is for rows of any height with controls in them:
 * React Aria's virtualizer would make those a grid, and still visits every row.
 */
export function LongList<Item>(props: LongListProps<Item>): ReactElement {
  const { label, className, items, rowPx, revealedIndex = -1, children } = props;
  const ownRef = useRef<HTMLDivElement>(null);
  const list = props.ref ?? ownRef;
  const [focusedBlock, setFocusedBlock] = useState<number | null>(null);
  const wanted = [...useBlocksInView(list, Math.ceil(items.length / BLOCK_ROWS))];
  if (focusedBlock !== null) wanted.push(focusedBlock);
  if (revealedIndex >= 0) wanted.push(blockOfRow(revealedIndex));
  useEffect(() => {
    rowAt(list.current, revealedIndex)?.scrollIntoView({ block: 'nearest' });
  }, [list, revealedIndex]);

  const onFocus = ({ target, currentTarget }: FocusEvent): void => {
    // React also passes on the events of a row's popover, which lies elsewhere in the page.
    if (currentTarget.contains(target)) setFocusedBlock(blockOfElement(target));
  };
  const rowsFrom = (first: number): ReactNode[] =>
    items.slice(first, first + BLOCK_ROWS).map((item, at) => {
      const index = first + at;
      return children(
        item,
        { role: 'listitem', 'aria-posinset': index + 1, 'aria-setsize': items.length },
        index,
      );
    });
  return (
    <div ref={list} role="list" aria-label={label} className={className} onFocusCapture={onFocus}>
      {builtBlocks(items.length, wanted).map((isBuilt, block) => {
        const first = block * BLOCK_ROWS;
        const heightPx = Math.min(BLOCK_ROWS, items.length - first) * rowPx;
        return (
          <div
            key={block}
            role="presentation"
            className="row-block"
            data-block={block}
            style={{ containIntrinsicHeight: `auto ${heightPx}px` }}
          >
            {isBuilt && rowsFrom(first)}
          </div>
        );
      })}
    </div>
  );
}
