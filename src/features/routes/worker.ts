import type { Order } from './protocol.ts';
import { Searcher } from './searcher.ts';

const searcher = new Searcher((report) => self.postMessage(report));

self.addEventListener('message', ({ data }: MessageEvent<Order>) => searcher.obey(data));
