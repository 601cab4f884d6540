import { BellOff } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { LevelIcon } from '../../../ui/kit/LevelIcon.tsx';
import { fixFindings, ruleTitle } from '../problemActions.ts';
import { outsideStore, type NamedRule } from '../outsideRules.ts';
import { isRuleOn, knownRules, problemPreferenceStore, problemStore, toggleMuted } from '../problemState.ts';
import { RULES, type Finding } from '../../../review/checks/index.ts';
import { IconButton, TextButton } from '../../../ui/kit/Buttons.tsx';
import { LongList } from '../../../ui/kit/LongList.tsx';
import { repairActiveMap } from '../../repair/repair.ts';
import { FindingRow } from './FindingRow.tsx';
import './problems.css';

const FIRST_ROWS = 5;
const ROW_PX = 26;
const RULES_OF_DAMAGE = ['ddnet-refuses', 'damaged-asset', 'bad-reference'];

function RuleGroup({ findings }: { readonly findings: readonly Finding[] }): ReactElement {
  const [isExpanded, setExpanded] = useState(false);
  const { rule, level } = findings[0];
  const title = ruleTitle(rule);
  return (
    <section className="problem-group" aria-label={title}>
      <header className="row">
        <LevelIcon level={level} />
        <h2>{title}</h2>
        <span className="soft grow">{findings.length > 1 && findings.length}</span>
        {findings.length > FIRST_ROWS && (
          <TextButton
            className="quiet"
            tip="Change how many are listed"
            onPress={() => setExpanded(!isExpanded)}
          >
            {isExpanded ? 'Show fewer' : 'Show all'}
          </TextButton>
        )}
        {findings.filter(({ fix }) => fix).length > 1 && (
          <TextButton tip="Fix these in one undo step" onPress={() => fixFindings(findings)}>
            Fix all
          </TextButton>
        )}
        {RULES_OF_DAMAGE.includes(rule) && (
          <TextButton tip="Open a repaired copy in a new tab" onPress={repairActiveMap}>
            Repair a copy
          </TextButton>
        )}
        <IconButton icon={BellOff} label="Mute this rule" onPress={() => toggleMuted(rule)} />
      </header>
      <LongList
        className="problem-findings"
        items={isExpanded ? findings : findings.slice(0, FIRST_ROWS)}
        rowPx={ROW_PX}
      >
        {(finding, place, index) => <FindingRow key={index} finding={finding} place={place} />}
      </LongList>
    </section>
  );
}

interface RuleSwitchesProps {
  readonly label: string;
  readonly rules: readonly NamedRule[];
  readonly active: readonly NamedRule[];
}

function RuleSwitches({ label, rules, active }: RuleSwitchesProps): ReactElement | null {
  return rules.length === 0 ? null : (
    <div className="row problem-muted">
      <span className="soft">{label}</span>
      {rules.map((rule) => (
        <TextButton
          key={rule.id}
          aria-pressed={rule.optIn && active.includes(rule)}
          tip={`Switch this rule ${active.includes(rule) ? 'off' : 'on'}`}
          onPress={() => toggleMuted(rule.id)}
        >
          {rule.title}
        </TextButton>
      ))}
    </div>
  );
}

export function ProblemsDrawer(): ReactElement {
  const { findings, isChecking, failure } = useStore(problemStore);
  const [rules, preferences] = [knownRules(useStore(outsideStore)), useStore(problemPreferenceStore)];
  const active = rules.filter((rule) => isRuleOn(rule, preferences));
  const muted = rules.filter((rule) => !rule.optIn && !active.includes(rule));
  const ruleIds = [...new Set(findings.map(({ rule }) => rule))];
  return (
    <div role="group" aria-label="Findings" aria-busy={isChecking}>
      {failure && (
        <p className="empty-note" role="alert">
          The checks failed and will run again after the next edit. {failure}
        </p>
      )}
      {ruleIds.map((id) => (
        <RuleGroup key={id} findings={findings.filter(({ rule }) => rule === id)} />
      ))}
      {!failure && (isChecking || findings.length === 0) && (
        <p className="empty-note">
          {isChecking ? 'Checking…' : 'No problems found. The map is checked again as you edit.'}
        </p>
      )}
      <RuleSwitches label="Muted:" rules={muted} active={active} />
      <RuleSwitches label="Also check:" rules={RULES.filter(({ optIn }) => optIn)} active={active} />
    </div>
  );
}
