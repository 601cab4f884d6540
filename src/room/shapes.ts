import { isJsonObject } from '../model/json.ts';

// Tests of what JSON from someone else holds. Each gives the type of what passes it.

export type Shape<Value> = (value: unknown) => value is Value;
export type Shaped<Test> = Test extends Shape<infer Value> ? Value : never;

export const flag = (value: unknown): value is boolean => typeof value === 'boolean';
export const amount = (value: unknown): value is number => Number.isFinite(value);
export const integer = (value: unknown): value is number => Number.isSafeInteger(value);
export const natural = (value: unknown): value is number => integer(value) && value >= 0;

export const text =
  (maxLength: number): Shape<string> =>
  (value): value is string =>
    typeof value === 'string' && value.length <= maxLength;

export const prefixed =
  <Prefix extends string>(...prefixes: Prefix[]): Shape<`${Prefix}:${string}`> =>
  (value): value is `${Prefix}:${string}` =>
    typeof value === 'string' && value.length <= 80 && prefixes.some((each) => value.startsWith(`${each}:`));

export const oneOf =
  <const Value>(...values: readonly Value[]): Shape<Value> =>
  (value): value is Value =>
    values.includes(value as Value);

export const either =
  <Tests extends Shape<unknown>[]>(...tests: Tests): Shape<Shaped<Tests[number]>> =>
  (value): value is Shaped<Tests[number]> =>
    tests.some((test) => test(value));

export const nullable = <Value>(test: Shape<Value>): Shape<Value | null> => either(oneOf(null), test);

export const listOf =
  <Value>(test: Shape<Value>, maxLength = Infinity): Shape<readonly Value[]> =>
  (value): value is readonly Value[] =>
    Array.isArray(value) && value.length <= maxLength && value.every((item) => test(item));

export const tuple =
  <Tests extends Shape<unknown>[]>(
    ...tests: Tests
  ): Shape<{ readonly [At in keyof Tests]: Shaped<Tests[At]> }> =>
  (value): value is { readonly [At in keyof Tests]: Shaped<Tests[At]> } =>
    Array.isArray(value) && value.length === tests.length && tests.every((test, at) => test(value[at]));

type Tests = Record<string, Shape<unknown>>;
type Fields<Of extends Tests> = { readonly [Key in keyof Of]: Shaped<Of[Key]> };

/** An object with these fields and no others. */
export function fields<Needed extends Tests, Optional extends Tests = Record<never, never>>(
  needed: Needed,
  optional?: Optional,
): Shape<Fields<Needed> & Partial<Fields<Optional>>> {
  const [names, tests] = [Object.keys(needed), new Map(Object.entries({ ...needed, ...optional }))];
  return (value): value is Fields<Needed> & Partial<Fields<Optional>> =>
    isJsonObject(value) &&
    names.every((name) => name in value) &&
    Object.keys(value).every((name) => tests.get(name)?.(value[name]));
}

/** An object with these fields. It may have more, as a `Point` that was taken from a quad's corner does. */
export function atLeast<Needed extends Tests>(needed: Needed): Shape<Fields<Needed>> {
  const tests = Object.entries(needed);
  return (value): value is Fields<Needed> =>
    isJsonObject(value) && tests.every(([name, test]) => test(value[name]));
}

function isWithinDepth(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((item) => isWithinDepth(item, depth - 1));
}

/** Any value that is no deeper than a record. How deep a browser can recurse must not decide a fold. */
export const anything = (value: unknown): value is unknown => isWithinDepth(value, 8);
