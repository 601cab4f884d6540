import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { MAX_SEED, NO_AUTOMAPPER, randomSeed } from '../../../edit/automap/automapLayer.ts';
import { firstError, type RuleSet } from '../../../edit/automap/rules.ts';
import { changeAutomapper, changeReference } from '../automapActions.ts';
import { REFERENCES } from '../references.ts';
import { ruleSetOf } from '../rulesLibrary.ts';
import { showDrawer } from '../../../editor/shell/panels.ts';
import type { TileLayer } from '../../../model/records.ts';
import { IconButton, TextButton } from '../../../ui/kit/Buttons.tsx';
import { Checkbox, Select } from '../../../ui/kit/Choices.tsx';
import { CommandButton } from '../../../ui/kit/CommandControls.tsx';
import { Section } from '../../../ui/kit/Containers.tsx';
import { NumberField } from '../../../ui/kit/Fields.tsx';
import { useTab } from '../../../ui/kit/hooks.ts';
import { useLayerRules } from './useLayerRules.ts';

interface ControlsProps {
  readonly layer: TileLayer;
  readonly ruleSet: RuleSet;
  readonly referenceId: number | undefined;
}

function Controls({ layer, ruleSet, referenceId }: ControlsProps): ReactElement {
  const { config, seed, automatic } = layer.automapper ?? NO_AUTOMAPPER;
  const sections = ruleSet.configs.map(({ name }, value) => ({ value, label: name }));
  const error = firstError(ruleSet, config);
  const hasSelection = useTab((tab) => tab.selectedTiles.size > 0);
  return (
    <>
      <Select
        label="Rules"
        value={config}
        options={[{ value: -1, label: 'None' }, ...sections]}
        placeholder={`Section ${config + 1} (missing)`}
        onChange={(value) =>
          changeAutomapper(layer, value < 0 ? { config: value, automatic: false } : { config: value })
        }
      />
      <Select
        label="Reference"
        value={referenceId}
        options={REFERENCES}
        onChange={(value) => changeReference(layer, value)}
      />
      <NumberField
        label="Seed"
        value={seed}
        min={0}
        max={MAX_SEED}
        onCommit={(value) => changeAutomapper(layer, { seed: value })}
      >
        <IconButton
          icon={Dices}
          label="Roll the dice"
          onPress={() => changeAutomapper(layer, { seed: randomSeed() })}
        />
      </NumberField>
      <div className="row">
        <Checkbox
          isSelected={automatic}
          onChange={(isOn) =>
            changeAutomapper(
              layer,
              isOn ? { automatic: true, config: Math.max(config, 0) } : { automatic: false },
            )
          }
        >
          Automatic
        </Checkbox>
        <span className="grow" />
        <CommandButton id="layer.automap">Automap</CommandButton>
      </div>
      {hasSelection && <CommandButton id="layer.automapSelection">Only the selection…</CommandButton>}
      {automatic && seed === 0 && <p className="soft">Automatic mode needs a seed other than 0.</p>}
      {error && <p className="field-error">{`Line ${error.line}: ${error.message}`}</p>}
    </>
  );
}

export function AutomapSection(): ReactElement | null {
  const { layer, name, text, referenceId } = useLayerRules();
  if (!layer) return null;
  const ruleSet = name === undefined ? undefined : ruleSetOf(name);
  const edit = name !== undefined && (
    <TextButton className="quiet" tip="Open the rules editor" onPress={() => showDrawer('rules')}>
      {text === null ? 'Write…' : 'Edit…'}
    </TextButton>
  );
  return (
    <Section title="Automapper" subject="section:automapper" actions={edit}>
      {ruleSet && <Controls layer={layer} ruleSet={ruleSet} referenceId={referenceId} />}
      {text === null && (
        <p className="soft">
          {name === undefined
            ? 'Choose an image first: rules belong to an image.'
            : `${name} has no rules. Drop ${name}.rules on this page, or write your own.`}
        </p>
      )}
    </Section>
  );
}
