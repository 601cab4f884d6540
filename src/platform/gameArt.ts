export interface ArtFile {
  /** Relative to the game's data folder, such as `mapres/grass_main.png`. */
  readonly path: string;
  readonly blob: Blob;
}

const MANIFEST_VERSION = 1;

function listedFiles(manifest: unknown): string[] {
  if (typeof manifest !== 'object' || manifest === null) return [];
  const { version, files } = manifest as { version?: unknown; files?: unknown };
  if (version !== MANIFEST_VERSION || !Array.isArray(files)) return [];
  return files.filter((file): file is string => typeof file === 'string');
}

/** `blob()` would go by way of the browser's own process, and wait twice more for this thread. */
async function bodyOf(response: Response): Promise<Blob> {
  return new Blob([await response.arrayBuffer()], { type: response.headers.get('content-type') ?? '' });
}

/** The game's images and rules: those shipped with the site, and those that a person has dropped on it. */
export class GameArt {
  private readonly download: (path: string) => Promise<Response>;
  private readonly dropped = new Map<string, Blob>();
  private readonly downloads = new Map<string, Promise<Blob | null>>();
  private readonly listeners = new Set<() => void>();
  private manifest: Promise<ReadonlySet<string>> | null = null;

  constructor(download: (path: string) => Promise<Response>) {
    this.download = download;
  }

  async list(): Promise<string[]> {
    return [...new Set([...(await this.shipped()), ...this.dropped.keys()])].sort();
  }

  /** Only listed paths are requested, so a name from a map cannot choose an address. */
  async file(path: string): Promise<Blob | null> {
    const dropped = this.dropped.get(path);
    if (dropped) return dropped;
    return (await this.shipped()).has(path) ? this.downloadOnce(path) : null;
  }

  /** These take the place of shipped files with the same path until the page is closed. */
  add(files: readonly ArtFile[]): void {
    if (files.length === 0) return;
    for (const { path, blob } of files) this.dropped.set(path, blob);
    for (const listener of this.listeners) listener();
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  private shipped(): Promise<ReadonlySet<string>> {
    return (this.manifest ??= this.download('manifest.json').then(
      async (response) => new Set(listedFiles(response.ok ? await response.json().catch(() => null) : null)),
      () => {
        // The network may be back next time.
        this.manifest = null;
        return new Set<string>();
      },
    ));
  }

  private downloadOnce(path: string): Promise<Blob | null> {
    let blob = this.downloads.get(path);
    if (!blob) {
      blob = this.download(path)
        .then((response) => (response.ok ? bodyOf(response) : null))
        .catch(() => {
          this.downloads.delete(path);
          return null;
        });
      this.downloads.set(path, blob);
    }
    return blob;
  }
}

export const gameArt = new GameArt((path) =>
  fetch(new URL(`art/${path.split('/').map(encodeURIComponent).join('/')}`, document.baseURI)),
);
