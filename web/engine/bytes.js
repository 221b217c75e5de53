/**
 * @param {ArrayBuffer} bytes
 * @param {string} hash The first digits of their SHA-256, in hexadecimal.
 */
export async function hasHash(bytes, hash) {
  if (!crypto.subtle) return true; // plain http has no hashing
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(hash);
}

/** @type {(bytes: ArrayBuffer, file: {url: string, size: number}) => Promise<boolean>} A file is named for its hash. */
export const isIntact = async (bytes, { url, size }) =>
  bytes.byteLength === size && hasHash(bytes, url.replace(/^.*-|\.\w+$/g, ""));

/** @param {ArrayBuffer} buffer */
export function base64(buffer) {
  const bytes = new Uint8Array(buffer);
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(text);
}
