export const diffJobs = {};
