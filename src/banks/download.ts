import { LIMITS, tooLarge } from './limits.js';

/** Reads a response's body. It stops at the limit, whatever length the server claimed. */
export async function bytesOf({ body }: Response): Promise<Uint8Array> {
  if (!body) return new Uint8Array();
  const reader = body.getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (;;) {
    const { value: chunk } = await reader.read();
    if (!chunk) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    size += chunk.length;
    if (size > LIMITS.bytes) {
      void reader.cancel();
      throw tooLarge();
    }
    chunks.push(chunk);
  }
}
