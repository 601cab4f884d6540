/** Works without the clipboard API too, which a page served over plain http lacks. */
export async function writeClipboard(text: string): Promise<void> {
  const supply = (event: ClipboardEvent): void => {
    event.preventDefault();
    event.clipboardData?.setData('text/plain', text);
  };
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    document.addEventListener('copy', supply, { once: true });
    const isCopied = document.execCommand('copy');
    document.removeEventListener('copy', supply);
    if (!isCopied) throw new Error('The browser did not allow copying. Click on the map and try again.');
  }
}

/** The browser may ask the person first. */
export async function readClipboard(): Promise<{ text: string; files: File[] }> {
  try {
    const [item] = await navigator.clipboard.read();
    if (item?.types.includes('image/png'))
      return { text: '', files: [new File([await item.getType('image/png')], 'image.png')] };
    return {
      text: item?.types.includes('text/plain') ? await (await item.getType('text/plain')).text() : '',
      files: [],
    };
  } catch {
    throw new Error('The browser did not allow reading the clipboard. Press Ctrl+V instead.');
  }
}
