import { NoPgDumpError } from '@dawat/cluster';

/** For a screen, which names no setting and no path. The log has the rest. */
export function explainFailure(error: unknown): string {
  if (error instanceof NoPgDumpError) {
    return `The server lacks PostgreSQL's backup program. Install pg_dump ${error.major} or later on it.`;
  }
  const { code = '', cause } = error as NodeJS.ErrnoException;
  if (['ENOSPC', 'EDQUOT'].includes(code)) return "The server's disk is full. Make room on it.";
  if (['EACCES', 'EPERM', 'EROFS', 'ENOTDIR', 'ENOENT'].includes(code)) {
    return 'Dawat cannot write in its data folder on the server. Give it one that it can write in.';
  }
  return cause ? explainFailure(cause) : "The server's log says why.";
}
