// Loaded when the camera is first used, since the reader is large.
import decodeQR from 'qr/decode.js';
import type { Reading } from './queries.ts';

const PAUSE_MS = 120;
/** A code held in view is read once. It is read again after this many frames without it. */
const FRAMES_TO_FORGET = 10;

/** Runs the back camera until the signal stops it. */
export async function readCodes(
  video: HTMLVideoElement,
  onRead: (reading: Reading) => void,
  signal: AbortSignal,
): Promise<void> {
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: 'environment', width: 1280, height: 720 },
  });
  try {
    signal.throwIfAborted();
    video.srcObject = stream;
    await video.play();
    const canvas = document.createElement('canvas');
    let inView: string | undefined;
    let misses = 0;
    while (!signal.aborted) {
      const code = readFrame(video, canvas);
      misses = code ? 0 : misses + 1;
      if (code && code !== inView) onRead({ code, at: Date.now() });
      if (code || misses >= FRAMES_TO_FORGET) inView = code;
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}

function readFrame(video: HTMLVideoElement, canvas: HTMLCanvasElement): string | undefined {
  canvas.width = video.videoWidth;
  canvas.height = video.videoHeight;
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.drawImage(video, 0, 0);
  try {
    return decodeQR(pen.getImageData(0, 0, canvas.width, canvas.height));
  } catch {
    // How the reader says that a frame holds no code.
    return undefined;
  }
}
