export { type Cluster, freePort, joinCluster } from './cluster.ts';
export { ClusterError } from './error.ts';
export { findPgDump } from './pg-dump.ts';
export { findPostgres, installWithMicromamba, systemInstallCommand } from './programs.ts';
export { startThrowawayCluster, type ThrowawayCluster } from './throwaway.ts';
