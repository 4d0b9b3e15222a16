/** A fault whose message tells the person at the terminal what to do. */
export class ClusterError extends Error {}
