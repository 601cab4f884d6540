const DOWNLOAD_GRACE_MS = 60_000;

/** Resolves with no files if the person cancels. */
export function pickFiles(accept: string, multiple = false): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple });
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve([...(input.files ?? [])]));
    input.addEventListener('cancel', () => resolve([]));
    input.click();
  });
}

export function download(content: Blob, name: string): void {
  // Without a type, some browsers guess one and append its extension.
  const typed = content.type ? content : new Blob([content], { type: 'application/octet-stream' });
  const href = URL.createObjectURL(typed);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}
