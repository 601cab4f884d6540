import type { ReactElement, ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';

interface PanelTabsProps<Id extends string> {
  readonly label: string;
  readonly tabs: readonly { readonly id: Id; readonly title: string }[];
  readonly shownId: Id;
  readonly onChange: (id: Id) => void;
  /** The content of the shown tab. */
  readonly children: ReactNode;
}

export function PanelTabs<Id extends string>({
  label,
  tabs,
  shownId,
  onChange,
  children,
}: PanelTabsProps<Id>): ReactElement {
  return (
    <Tabs
      className="panel-tabs"
      data-subject={`panel:${shownId}`}
      selectedKey={shownId}
      onSelectionChange={(id) => onChange(id as Id)}
    >
      <TabList aria-label={label} className="panel-tab-list">
        {tabs.map(({ id, title }) => (
          <Tab key={id} id={id} className="panel-tab">
            {title}
          </Tab>
        ))}
      </TabList>
      <TabPanel key={shownId} id={shownId} className="panel-tab-body">
        {children}
      </TabPanel>
    </Tabs>
  );
}
