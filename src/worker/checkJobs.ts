export const checkJobs = {};
