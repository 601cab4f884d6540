import type { FollowUp } from '../followUps.ts';

export const liveGameTiles: FollowUp = () => undefined;
