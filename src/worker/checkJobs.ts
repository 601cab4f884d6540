import { answerRequest } from '../review/checks/request.ts';

export const checkJobs = { runChecks: answerRequest };
