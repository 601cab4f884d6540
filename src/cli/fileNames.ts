import { fitForFileName } from '../model/words.ts';

const LONGEST_STEM = 60;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** Turns names from a file into file names that stay in their folder, on any system, and differ from each other. */
export function fileNamer(): (name: string, extension: string) => string {
  const taken = new Set<string>();
  return (name, extension) => {
    const plain = Array.from(fitForFileName(name))
      .slice(0, LONGEST_STEM)
      .join('')
      .replace(/^[.\s-]+|[.\s]+$/g, '');
    const stem = WINDOWS_DEVICE.test(plain) ? `_${plain}` : plain || 'unnamed';
    let fileName = stem + extension;
    // Windows and macOS do not tell case apart.
    for (let copy = 2; taken.has(fileName.normalize().toLowerCase()); copy++)
      fileName = `${stem} (${copy})${extension}`;
    taken.add(fileName.normalize().toLowerCase());
    return fileName;
  };
}
