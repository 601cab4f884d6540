/**
 * Records are immutable, so what is worked out from one holds for as long as it lives. Only the first argument is the
 * key, so the others must follow from it.
 */
export function cached<Key extends object, Others extends unknown[], Value>(
  compute: (key: Key, ...others: Others) => Value,
): (key: Key, ...others: Others) => Value {
  const values = new WeakMap<Key, Value>();
  return (key, ...others) => {
    if (!values.has(key)) values.set(key, compute(key, ...others));
    return values.get(key) as Value;
  };
}
