export { checkSettings, storageProblem, type SettingProblem } from './check.ts';
export { completeSetting } from './complete.ts';
export { linesOfText, parseSetting } from './parse.ts';
export { MAX_TUNE_VALUE, TUNE_PARAMETERS } from './tuneParameters.ts';
export { tuneZones, withZoneField, type ZoneFields } from './tuneZones.ts';
