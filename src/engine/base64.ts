/**
 * A chunk is small enough to pass as arguments, and a multiple of three so that it is not padded.
 */
const CHUNK_BYTES = 3 * 4096;

/** Uses letters, digits, `-` and `_` alone, which survive links, chats and editors' filters. */
export function toBase64(bytes: Uint8Array): string {
  let code = '';
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
    code += btoa(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + CHUNK_BYTES)));
  return code.replace(/\+/g, '-').replace(/\//g, '_').replace(/=/g, '');
}

/** Throws if the text is not base64. */
export function fromBase64(code: string): Uint8Array {
  const binary = atob(code.replace(/-/g, '+').replace(/_/g, '/'));
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}
