export const imageJobs = {};
