export const toolkitJobs = {};
