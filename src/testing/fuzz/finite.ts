import { ok } from 'node:assert';

/** Throws if anything within `data` is undefined, NaN or infinite. */
export function expectFinite(data: unknown): void {
  JSON.stringify(data, (key, value: unknown) => {
    ok(value !== undefined && (typeof value !== 'number' || Number.isFinite(value)), key);
    return value;
  });
}
