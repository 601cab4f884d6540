import type { Writable } from 'node:stream';
import type { BridgeMessage } from '../../replay/bridgeMessages.ts';

const MOST_WAITING_BYTES = 2 ** 20;

const lineOf = (message: BridgeMessage): string => `${JSON.stringify(message)}\n`;

/** Streams messages to every page that listens, as lines of JSON. */
export class Feed {
  private readonly pages = new Set<Writable>();

  get hasPages(): boolean {
    return this.pages.size > 0;
  }

  add(page: Writable, first: BridgeMessage): void {
    this.pages.add(page);
    page.on('close', () => this.pages.delete(page));
    page.write(lineOf(first));
  }

  /** A slow page misses worlds, as the next replaces them. One that has stopped reading is cut off. */
  send(message: BridgeMessage): void {
    const line = lineOf(message);
    for (const page of this.pages) {
      if (page.writableLength > MOST_WAITING_BYTES) page.destroy();
      else if (message.type !== 'world' || !page.writableNeedDrain) page.write(line);
    }
  }
}
