export const mapJobs = {};
