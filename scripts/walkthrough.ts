// From a guest list to an answer, through the API of the built product, on a throwaway database.
import { startThrowawayCluster } from '@dawat/cluster';
import { startDawat } from './support/throwaway-dawat.ts';
import { walkThrough } from './support/walk-through.ts';

const cluster = await startThrowawayCluster();
try {
  const dawat = await startDawat({ DATABASE_URL: cluster.url });
  await walkThrough(dawat).finally(dawat.stop);
} finally {
  await cluster.discard();
}
