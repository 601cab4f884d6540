export interface Address {
  /** A name, or an IPv4 or IPv6 address without brackets. */
  readonly host: string;
  readonly port: number;
}

const DEFAULT_PORT = 8303;
const FORM = /^(?:\[([\da-f.]*:[\da-f:.]*)\]|([\w.-]+))(?::(\d{1,5}))?$/i;

/** Reads `HOST:PORT` or `[IPV6]:PORT`. Without a port it is the games' default. */
export function parseAddress(text: string): Address {
  const match = FORM.exec(text.trim());
  const port = Number(match?.[3] ?? DEFAULT_PORT);
  if (!match || port < 1 || port > 65535)
    throw new Error(`"${text}" is not a server address. Write HOST:PORT, such as 127.0.0.1:8303.`);
  return { host: match[1] ?? match[2], port };
}

export function formatAddress({ host, port }: Address): string {
  return host.includes(':') ? `[${host}]:${port}` : `${host}:${port}`;
}
