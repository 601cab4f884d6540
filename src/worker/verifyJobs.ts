export const verifyJobs = {};
