/** Returns 16 hexadecimal digits that stand for the content. */
export async function digestOf(content: BlobPart): Promise<string> {
  const digest = new DataView(await crypto.subtle.digest('SHA-256', await new Blob([content]).arrayBuffer()));
  return digest.getBigUint64(0).toString(16).padStart(16, '0');
}
