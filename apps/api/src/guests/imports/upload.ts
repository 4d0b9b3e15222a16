import { invalidFields, LIMITS, Refusal } from '@dawat/domain';
import { fileTooLarge, unreadableFile } from '@dawat/guest-files';
import multipart from '@fastify/multipart';
import type { FastifyRequest } from 'fastify';
import type { Api } from '../../core/http/api.ts';

const JSON_FIELDS = ['mapping', 'defaults', 'review', 'answers'];

export async function acceptUploads(app: Api): Promise<void> {
  await app.register(multipart, {
    limits: { fileSize: LIMITS.fileBytes, files: 1, fields: 10, fieldSize: 1_000_000 },
  });
}

/** Makes a multipart form the request's body, for the route's schema to check like any other. */
export async function readUpload(request: FastifyRequest): Promise<void> {
  const form = request.isMultipart() ? await readParts(request).catch(refuseUpload) : {};
  if (!(form.file instanceof Uint8Array)) {
    throw unreadableFile('no_file', 'Send the list as the file named “file” of a multipart form.');
  }
  request.body = form;
}

async function readParts(request: FastifyRequest): Promise<Record<string, unknown>> {
  const entries: [string, unknown][] = [];
  for await (const part of request.parts()) {
    const value = part.type === 'file' ? await part.toBuffer() : part.value;
    const isJson = typeof value === 'string' && JSON_FIELDS.includes(part.fieldname);
    entries.push([part.fieldname, isJson ? parseJson(part.fieldname, value) : value]);
  }
  return Object.fromEntries(entries);
}

function parseJson(field: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw invalidFields([{ field, message: 'This must be a JSON object.' }]);
  }
}

function refuseUpload(error: Error & { code?: string }): never {
  if (error instanceof Refusal) throw error;
  if (error.code === 'FST_REQ_FILE_TOO_LARGE') throw fileTooLarge();
  if (error.code === 'FST_FILES_LIMIT')
    throw unreadableFile('bad_upload', 'Send one file at a time.');
  throw unreadableFile('bad_upload', `The upload could not be read: ${error.message}.`);
}
