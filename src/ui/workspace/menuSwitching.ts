import { useEffect, useRef, useState, type RefObject } from 'react';

interface MenuSwitching {
  readonly openName: string | null;
  readonly setOpen: (name: string, isOpen: boolean) => void;
  readonly closesOnOutsidePress: () => boolean;
}

/** An open menu makes the page inert, so the titles in the bar are found by position. */
export function useMenuSwitching(bar: RefObject<HTMLElement | null>): MenuSwitching {
  const [open, setOpen] = useState<{ name: string; byHover: boolean } | null>(null);
  const pressOpened = useRef(false);
  useEffect(() => {
    if (!open) return undefined;
    const titleAt = ({ clientX, clientY }: PointerEvent): string | undefined =>
      [...(bar.current?.querySelectorAll<HTMLElement>('[data-menu]') ?? [])].find((title) => {
        const { left, right, top, bottom } = title.getBoundingClientRect();
        return clientX >= left && clientX < right && clientY >= top && clientY < bottom;
      })?.dataset.menu;
    const onMove = (event: PointerEvent): void => {
      const name = titleAt(event);
      if (name && name !== open.name) setOpen({ name, byHover: true });
    };
    const onPress = (event: PointerEvent): void => {
      const name = titleAt(event);
      // Whoever aims at a title and clicks wants that menu, even though the hover has just opened it.
      pressOpened.current = name !== undefined && (name !== open.name || open.byHover);
      if (name && pressOpened.current) setOpen({ name, byHover: false });
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener('pointermove', onMove, options);
    window.addEventListener('pointerdown', onPress, options);
    return () => listening.abort();
  }, [bar, open]);
  return {
    openName: open?.name ?? null,
    setOpen: (name, isOpen) =>
      setOpen((now) => (isOpen ? { name, byHover: false } : now?.name === name ? null : now)),
    closesOnOutsidePress: () => !pressOpened.current,
  };
}
