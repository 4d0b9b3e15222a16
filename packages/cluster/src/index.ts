export { type Cluster, joinCluster } from './cluster.ts';
export { ClusterError } from './error.ts';
export { freePort } from './free-port.ts';
export { clusterDirIn, storedMajor } from './home.ts';
export { findPgDump, NoPgDumpError } from './pg-dump.ts';
export { findPostgres, installWithMicromamba, systemInstallCommand } from './programs.ts';
export { startThrowawayCluster, type ThrowawayCluster } from './throwaway.ts';
