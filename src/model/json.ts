// For JSON from a file or another person. An error names the cause.

export const isJsonObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function fieldsOfObject(value: unknown, name: string): Partial<Record<string, unknown>> {
  if (isJsonObject(value)) return value;
  throw new Error(`${name} must be an object.`);
}

/** `subject` begins the sentence of a refusal, as in "A run is". */
export function parseJsonFile(text: string, subject: string): unknown {
  if (text.trim() === '') throw new Error('The file is empty.');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`${subject} JSON, and this is not: ${(error as Error).message}.`, { cause: error });
  }
}
