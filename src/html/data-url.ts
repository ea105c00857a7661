const BASE64_DATA = /^data:[^,]*;base64,/i;
/** A call takes only so many arguments. */
const CHUNK_LENGTH = 0x2000;

export function toDataUrl(bytes: Uint8Array, mediaType: string): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += CHUNK_LENGTH)
    binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + CHUNK_LENGTH));
  return `data:${mediaType};base64,${btoa(binary)}`;
}

/** Returns undefined for any other address, and for data that is broken. */
export function fromDataUrl(address: string): Uint8Array | undefined {
  if (!/^data:/i.test(address)) return undefined;
  try {
    const data = decodeURIComponent(address.slice(address.indexOf(',') + 1));
    if (!BASE64_DATA.test(address)) return new TextEncoder().encode(data);
    const binary = atob(data);
    return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  } catch {
    return undefined;
  }
}
