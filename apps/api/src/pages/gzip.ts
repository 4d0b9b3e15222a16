import { constants, crc32, deflateRawSync, type ZlibOptions } from 'node:zlib';
import type { Page, SharedPart } from '@dawat/render';

const HEADER = Buffer.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 255);
const LAST_BLOCK = Buffer.of(3, 0);
/** Below this, starting the compressor costs more time than the few bytes that it saves. */
const SMALL_BYTES = 2_000;
/** For a form, which repeats itself closely: 5% more bytes than zlib's defaults, in less time. */
const QUICK = { level: 3, memLevel: 5, windowBits: 13, chunkSize: 4_000 };

interface Piece {
  plain: Buffer;
  blocks: Buffer[];
}

const sharedPieces = new WeakMap<SharedPart, Piece>();

/**
 * A page as one gzip stream. Flushed deflate blocks may be joined (RFC 1951), so the parts that
 * guests share are compressed once, and never together with a guest's token. Compressing each page
 * whole measures 0.07 ms, a fifth of a request, which the page's target cannot spare.
 */
export function gzipPage(page: Page): Buffer {
  const blocks: Buffer[] = [HEADER];
  let checksum = 0;
  let size = 0;
  for (const part of page) {
    const piece = typeof part === 'string' ? ownPiece(part) : sharedPiece(part);
    // Given no bytes, zlib starts its checksum afresh.
    if (piece.plain.length === 0) continue;
    blocks.push(...piece.blocks);
    checksum = crc32(piece.plain, checksum);
    size += piece.plain.length;
  }
  const trailer = Buffer.allocUnsafe(8);
  trailer.writeUInt32LE(checksum, 0);
  trailer.writeUInt32LE(size, 4);
  return Buffer.concat([...blocks, LAST_BLOCK, trailer]);
}

function sharedPiece(part: SharedPart): Piece {
  const piece = sharedPieces.get(part) ?? deflated(Buffer.from(part.markup), { level: 9 });
  sharedPieces.set(part, piece);
  return piece;
}

function ownPiece(markup: string): Piece {
  const plain = Buffer.from(markup);
  if (plain.length > SMALL_BYTES) return deflated(plain, QUICK);
  const storedHeader = Buffer.allocUnsafe(5);
  storedHeader.writeUInt8(0, 0);
  storedHeader.writeUInt16LE(plain.length, 1);
  storedHeader.writeUInt16LE(0xffff - plain.length, 3);
  return { plain, blocks: [storedHeader, plain] };
}

function deflated(plain: Buffer, options: ZlibOptions): Piece {
  return {
    plain,
    blocks: [deflateRawSync(plain, { ...options, finishFlush: constants.Z_SYNC_FLUSH })],
  };
}
