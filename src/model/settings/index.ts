export { checkSettings, storageProblem, subjectOf, type SettingProblem } from './check.ts';
export { completeSetting, type Completion } from './complete.ts';
export {
  linesOfText,
  parseSetting,
  quoteArgument,
  replaceToken,
  type Statement,
  type Token,
} from './parse.ts';
export { MAX_TUNE_VALUE, TUNE_PARAMETERS } from './tuneParameters.ts';
export { tuneZones, withZoneField, type ZoneFields } from './tuneZones.ts';
