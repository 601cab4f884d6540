import { Fragment, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { ENVELOPE_PRESETS, PRESET_IDS } from '../../../edit/envelopes/presets.ts';
import { FARTHEST_WORLD } from '../../../edit/quads/quadList.ts';
import { CORNER_NUMBERS, cornerKey } from '../cornerSelection.ts';
import { changeSelectedQuads, quadStore } from '../quadSelection.ts';
import { sameValue } from '../../../model/equality.ts';
import { boundsOf, mapCorners, scalingAbout, transformed } from '../../../model/quadGeometry.ts';
import type { Quad, QuadCorner } from '../../../model/records.ts';
import { Select } from '../../../ui/kit/Choices.tsx';
import { ColorField } from '../../../ui/kit/ColorField.tsx';
import { CommandButton } from '../../../ui/kit/CommandControls.tsx';
import { Section } from '../../../ui/kit/Containers.tsx';
import { EnvelopeField, LONGEST_OFFSET_MS } from '../../envelopes/ui/EnvelopeField.tsx';
import { FieldRow, NumberField } from '../../../ui/kit/Fields.tsx';
import { staggerMsOf, staggerSelectedQuads } from '../staggering.ts';

interface Props {
  readonly quads: readonly Quad[];
}

const RANGE = { bare: true, min: -FARTHEST_WORLD, max: FARTHEST_WORLD, decimals: 3 };
const CORNERS = [
  { value: null, label: 'All four' },
  ...['Top left', 'Top right', 'Bottom left', 'Bottom right'].map((label, value) => ({ value, label })),
];

function common<Item, Value>(items: readonly Item[], read: (item: Item) => Value): Value | null {
  const first = read(items[0]);
  return items.every((item) => sameValue(read(item), first)) ? first : null;
}

function movedTo(quad: Quad, axis: 'x' | 'y', value: number): Quad {
  return transformed(quad, (point) => ({
    x: point.x,
    y: point.y,
    [axis]: point[axis] + value - quad.pivot[axis],
  }));
}

function resized(quad: Quad, side: 'width' | 'height', value: number): Quad {
  const factor = value / (boundsOf(quad.corners)[side] || value);
  return transformed(
    quad,
    scalingAbout(quad.pivot, side === 'width' ? { x: factor, y: 1 } : { x: 1, y: factor }),
  );
}

export function PlacementFields({ quads }: Props): ReactElement {
  return (
    <>
      <FieldRow label="Position">
        {(['x', 'y'] as const).map((axis) => (
          <NumberField
            key={axis}
            {...RANGE}
            label={`Position ${axis.toUpperCase()}`}
            value={common(quads, ({ pivot }) => pivot[axis])}
            onCommit={(value) => changeSelectedQuads('Move quads', (quad) => movedTo(quad, axis, value))}
          />
        ))}
      </FieldRow>
      <FieldRow label="Size">
        {(['width', 'height'] as const).map((side) => (
          <NumberField
            key={side}
            {...RANGE}
            min={0.01}
            label={side === 'width' ? 'Width' : 'Height'}
            value={common(quads, ({ corners }) => boundsOf(corners)[side])}
            onCommit={(value) => changeSelectedQuads('Scale quads', (quad) => resized(quad, side, value))}
          />
        ))}
      </FieldRow>
    </>
  );
}

export function CornerFields({ quads }: Props): ReactElement {
  const keys = useStore(quadStore, (state) => state.corners);
  const selectedOf = (quad: Quad): number[] => CORNER_NUMBERS.filter((at) => keys.has(cornerKey(quad, at)));
  const editsAll = quads.every((quad) => selectedOf(quad).length === 0);
  const isEdited = (quad: Quad, at: number): boolean => editsAll || keys.has(cornerKey(quad, at));
  const corners = quads.flatMap((quad) => quad.corners.filter((_, at) => isEdited(quad, at)));
  const shared = common(quads, selectedOf);
  const chosen = editsAll ? null : shared?.length === 1 ? shared[0] : undefined;
  const change = (fieldsFor: (corner: QuadCorner) => Partial<QuadCorner>, mergeKey?: string): void =>
    changeSelectedQuads(
      'Change corners',
      (quad) => mapCorners(quad, (corner, at) => (isEdited(quad, at) ? fieldsFor(corner) : {})),
      mergeKey,
    );
  const row = (label: string, names: readonly ('x' | 'y' | 'u' | 'v')[], step: number): ReactElement => (
    <FieldRow label={label}>
      {names.map((name) => (
        <NumberField
          key={`${chosen}${name}`}
          {...RANGE}
          step={step}
          label={`Corner ${name.toUpperCase()}`}
          value={common(corners, (corner) => corner[name])}
          onCommit={(value) => change(() => ({ [name]: value }))}
        />
      ))}
    </FieldRow>
  );
  return (
    <Section title="Corners">
      <Select<number | null | undefined>
        label="Corner"
        value={chosen}
        options={CORNERS}
        placeholder={`${corners.length} selected`}
        onChange={(at) =>
          quadStore.setState({
            corners: new Set(typeof at === 'number' ? quads.map((quad) => cornerKey(quad, at)) : []),
          })
        }
      />
      <ColorField
        label="Colour"
        colors={corners.map(({ color }) => color)}
        onChange={(channels, mergeKey) =>
          change(({ color }) => ({ color: { ...color, ...channels } }), mergeKey)
        }
      />
      {chosen !== null && row('X, Y', ['x', 'y'], 1)}
      {chosen !== null && row('Texture U, V', ['u', 'v'], 0.0625)}
    </Section>
  );
}

const USES = [
  { use: 'positionEnvelope', name: 'Position', channels: 3 },
  { use: 'colorEnvelope', name: 'Colour', channels: 4 },
] as const;

export function AnimationFields({ quads }: Props): ReactElement {
  return (
    <Section title="Animation">
      <div className="quad-presets" role="group" aria-label="Presets">
        {PRESET_IDS.map((id) => (
          <CommandButton key={id} id={`quad.${id}`}>
            {ENVELOPE_PRESETS[id].title}
          </CommandButton>
        ))}
      </div>
      {USES.map(({ use, name, channels }) => (
        <Fragment key={use}>
          <EnvelopeField
            label={`${name} envelope`}
            offsetLabel={`${name} offset (ms)`}
            channels={channels}
            uses={quads.map((quad) => quad[use])}
            onChange={(fields) =>
              changeSelectedQuads('Animate quads', (quad) => ({
                ...quad,
                [use]: { ...quad[use], ...fields },
              }))
            }
          />
          {quads.length > 1 && quads.every((quad) => quad[use].envelope !== null) && (
            <NumberField
              label={`${name} stagger (ms)`}
              value={staggerMsOf(quads, use)}
              min={-LONGEST_OFFSET_MS}
              max={LONGEST_OFFSET_MS}
              step={100}
              onCommit={(stepMs) => staggerSelectedQuads(use, stepMs)}
            />
          )}
        </Fragment>
      ))}
    </Section>
  );
}
