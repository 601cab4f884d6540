/** Calls to `teesmith serve`, which stands between the page and game servers. */

const isOnLoopback = (): boolean => ['127.0.0.1', 'localhost'].includes(location.hostname);
const markerCookie = (): string => `teesmith-bridge-${location.port}`;

let token = '';

/** Whether to ask for the bridge unprompted. A static host leaves neither of these signs. */
export function expectsBridge(): boolean {
  const hasMarker = (): boolean => document.cookie.split('; ').includes(`${markerCookie()}=1`);
  return isOnLoopback() && (new URLSearchParams(location.search).has('watch') || hasMarker());
}

/** Fetches this run's token. Gives the bridge's status, or null where no bridge answers. */
export async function openBridge<Status>(): Promise<Status | null> {
  if (!isOnLoopback()) return null;
  const session = await fetch('/bridge/session', { method: 'POST' })
    .then((response) => response.json() as Promise<{ token?: string; status: Status } | null>)
    .catch(() => null);
  if (!session?.token) {
    document.cookie = `${markerCookie()}=; Path=/; Max-Age=0`;
    return null;
  }
  token = session.token;
  return session.status;
}

export async function callBridge(
  path: string,
  options: Pick<RequestInit, 'body' | 'signal'> = {},
): Promise<Response> {
  const request = { ...options, method: 'POST', headers: { 'X-Teesmith-Token': token } };
  const response = await fetch(`/bridge/${path}`, request).catch((error: unknown) => {
    options.signal?.throwIfAborted();
    throw new Error('"teesmith serve" does not answer. Is it still running?', { cause: error });
  });
  if (!response.ok) throw new Error((await response.text()).trim());
  return response;
}

/** Hands over each line of the bridge's stream, and settles when that ends. */
export async function readBridge<Message>(
  onMessage: (message: Message) => void,
  signal: AbortSignal,
): Promise<void> {
  const { body } = await callBridge('events', { signal });
  if (!body) return;
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (unfinished + part.value).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) if (!signal.aborted) onMessage(JSON.parse(line) as Message);
  }
}
