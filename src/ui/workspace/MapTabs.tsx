import { X } from 'lucide-react';
import { useDeferredValue, useEffect, useRef, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { closeMap } from '../../editor/files/saving.ts';
import { activateTab, isUnsaved, tabStore } from '../../editor/tabs/tabs.ts';
import { IconButton, TextButton } from '../kit/Buttons.tsx';
import { CommandButton } from '../kit/CommandControls.tsx';
import { Slot } from '../kit/Slot.tsx';
import { keepInSight, markHiddenEnds } from './strips.ts';

function MapTabButton({ tabId }: { readonly tabId: string }): ReactElement {
  const { name, unsaved, isActive } = useStore(
    tabStore,
    useShallow(({ tabs, active }) => {
      const tab = tabs.find(({ id }) => id === tabId);
      return { name: tab?.name, unsaved: tab && isUnsaved(tab), isActive: active?.id === tabId };
    }),
  );
  return (
    <div className="map-tab" data-active={isActive || undefined}>
      <TextButton className="quiet" tip={name} aria-current={isActive} onPress={() => activateTab(tabId)}>
        <span className="clip">{name}</span>
        {unsaved && <span className="unsaved-mark" role="img" aria-label="unsaved" />}
      </TextButton>
      <IconButton icon={X} label={`Close ${name}`} onPress={() => closeMap(tabId)} />
    </div>
  );
}

export function MapTabs(): ReactElement {
  const openIds = useStore(
    tabStore,
    useShallow(({ tabs }) => tabs.map((tab) => tab.id)),
  );
  // Deferred, to keep a new tab's buttons out of the task that shows its map.
  const tabIds = useDeferredValue(openIds);
  const activeId = useStore(tabStore, ({ active }) => active?.id);
  const strip = useRef<HTMLDivElement>(null);
  useEffect(
    () => (strip.current ? keepInSight(strip.current, '[data-active]') : undefined),
    [tabIds, activeId],
  );
  useEffect(() => markHiddenEnds(strip.current), []);
  return (
    <nav className="map-tabs" aria-label="Open maps">
      <div
        ref={strip}
        className="strip map-tab-strip"
        onWheel={({ currentTarget, deltaY }) => currentTarget.scrollBy(deltaY, 0)}
      >
        {tabIds.map((tabId) => (
          <MapTabButton key={tabId} tabId={tabId} />
        ))}
      </div>
      <CommandButton id="file.new" />
      <Slot id="afterTabs" />
    </nav>
  );
}
