import type { FollowUp } from '../followUps.ts';

export const automaticMode: FollowUp = () => undefined;
