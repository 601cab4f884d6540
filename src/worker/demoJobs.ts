export const demoJobs = {};
