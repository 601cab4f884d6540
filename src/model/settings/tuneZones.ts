import { subjectOf } from './check.ts';
import { parseSetting, quoteArgument, replaceToken } from './parse.ts';

/** `enter` and `leave` name the messages; any other field is a tune parameter. */
export type ZoneFields = ReadonlyMap<string, string>;

const isMessage = (field: string): boolean => field === 'enter' || field === 'leave';

/** The zones that the lines describe. A later line overrides an earlier one. */
export function tuneZones(lines: readonly string[]): Map<number, ZoneFields> {
  const zones = new Map<number, ZoneFields>();
  for (const { command, args } of lines.flatMap(parseSetting)) {
    if (!command?.name.startsWith('tune_zone') || args.length < command.parameters.length) continue;
    const zone = Number(args[0].text);
    if (!/^\+?\d+$/.test(args[0].text) || zone > 255) continue;
    const field =
      command.name === 'tune_zone' ? args[1].text.toLowerCase() : command.name.slice('tune_zone_'.length);
    zones.set(zone, new Map(zones.get(zone)).set(field, args[command.subjectCount].text));
  }
  return zones;
}

function withoutSubject(line: string, subject: string): string[] {
  const statement = parseSetting(line).find((candidate) => subjectOf(candidate) === subject);
  if (!statement) return [line];
  const head = line.slice(0, statement.name.start);
  const tail = line.slice((statement.args.at(-1) ?? statement.name).end).trimStart();
  const rest = (
    tail.startsWith(';') ? head + tail.slice(1).trimStart() : head.replace(/;\s*$/, ' ') + tail
  ).trim();
  return rest === '' ? [] : withoutSubject(rest, subject);
}

/** Sets a field where it stands, adds it after the zone's other lines, or with null removes it. */
export function withZoneField(
  lines: readonly string[],
  zone: number,
  field: string,
  value: string | null,
): string[] {
  const subject = isMessage(field) ? `tune_zone_${field} ${zone}` : `tune_zone ${zone} ${field}`;
  if (value === null) return lines.flatMap((line) => withoutSubject(line, subject));
  const text = isMessage(field) ? quoteArgument(value) : value;
  const result = [...lines];
  let insertAt: number | undefined;
  for (let index = lines.length - 1; index >= 0; index--) {
    for (const statement of parseSetting(lines[index]).reverse()) {
      const token = statement.args.at(isMessage(field) ? 1 : 2);
      if (token && subjectOf(statement) === subject) {
        result[index] = replaceToken(lines[index], token, text);
        return result;
      }
    }
    if (tuneZones([lines[index]]).has(zone)) insertAt ??= index + 1;
  }
  result.splice(insertAt ?? lines.length, 0, `${subject} ${text}`);
  return result;
}
