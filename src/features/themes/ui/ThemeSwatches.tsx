import type { ReactElement } from 'react';
import { LOOKS } from '../../../edit/dress/themes/looks.ts';
import type { Theme } from '../../../edit/dress/themes/theme.ts';
import type { Rgba } from '../../../model/records.ts';
import { CommandButton } from '../../../ui/kit/CommandControls.tsx';
import { Section } from '../../../ui/kit/Containers.tsx';
import './themes.css';

const css = ({ r, g, b }: Rgba): string => `rgb(${r} ${g} ${b})`;

export function Swatch({ theme }: { readonly theme: Theme }): ReactElement {
  const [top, bottom] = theme.skyColors.map(css);
  const [cover, earth] = theme.swatch.map(css);
  const background = `linear-gradient(${top}, ${bottom} 60%, ${cover} 60% 74%, ${earth} 74%)`;
  return <span className="theme-swatch" style={{ background }} />;
}

export function ThemeSwatches(): ReactElement {
  return (
    <Section title="Theme" subject="section:themes">
      <div className="theme-choices theme-panel">
        {LOOKS.map((theme) => (
          <CommandButton key={theme.id} id={`theme.${theme.id}`} className="theme-choice">
            <Swatch theme={theme} />
            {theme.title}
          </CommandButton>
        ))}
      </div>
    </Section>
  );
}
