import { importPeer } from './install.ts';

export interface WorkerUtils {
  addJobs(jobs: { identifier: string; payload: object }[]): Promise<unknown>;
  migrate(): Promise<void>;
  release(): Promise<void>;
}

interface GraphileWorker {
  makeWorkerUtils(options: object): Promise<WorkerUtils>;
  run(options: object): Promise<unknown>;
  Logger: new (factory: () => () => void) => object;
}

export async function openGraphile(connectionString: string): Promise<{
  utils: WorkerUtils;
  work<Payload>(mail: (payload: Payload) => Promise<void>): Promise<unknown>;
}> {
  const { makeWorkerUtils, run, Logger } = await importPeer<GraphileWorker>('graphile-worker');
  const logger = new Logger(() => () => {});
  const utils = await makeWorkerUtils({ connectionString, logger });
  await utils.migrate();
  // As its performance page advises: jobs are fetched and completed in batches.
  const worker = {
    connectionString,
    concurrentJobs: 24,
    maxPoolSize: 25,
    localQueue: { size: 500 },
    completeJobBatchDelay: 0,
    failJobBatchDelay: 0,
  };
  return { utils, work: (mail) => run({ logger, taskList: { mail }, preset: { worker } }) };
}
